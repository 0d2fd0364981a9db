package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
)

// budget is in bytes, gzipped. Each build says by how much a target is missed, and fails past the
// ceiling, which stands just above today's size so that nothing grows unnoticed.
type budget struct{ target, ceiling int }

var (
	firstLoadBudget = budget{1_600_000, 2_450_000}
	libraryBudget   = budget{1_200_000, 1_600_000}
	workerBudget    = budget{3_000_000, 3_300_000}
)

var errTooLarge = errors.New("over the limit")

// checkSize reports what some files weigh gzipped, and fails if that is over the ceiling.
func (s site) checkSize(what string, allowed budget, names ...string) error {
	total := 0
	var sizes strings.Builder
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		content, found := s[name]
		if !found {
			return fmt.Errorf("%s needs %s, which the site does not have", what, name)
		}
		size := len(gzipped(content))
		total += size
		fmt.Fprintf(&sizes, "\n%9d %s", size, name)
	}
	if total > allowed.ceiling {
		return fmt.Errorf("%s is %d bytes gzipped, %w of %d:%s", what, total, errTooLarge, allowed.ceiling, &sizes)
	}
	verdict := "within"
	if total > allowed.target {
		verdict = fmt.Sprintf("%d KB OVER", (total-allowed.target+999)/1000)
	}
	log.Printf("Size of %s: %.1f KB gzipped, %s its target of %d", what, float64(total)/1000, verdict, allowed.target/1000)
	return nil
}

// gzipped compresses at the default level, as a web server does.
func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(content) // writing to memory cannot fail
	_ = writer.Close()
	return packed.Bytes()
}
