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

// The limits, in bytes after gzip.
const (
	firstLoadLimit = 1_600_000
	libraryLimit   = 1_200_000
	widgetLimit    = 10_000
	workerLimit    = 3_000_000 // Cloudflare's, on its free plan
)

var errTooLarge = errors.New("over the limit")

// checkSize reports what some files weigh gzipped, and fails if that is over the limit.
func (s site) checkSize(what string, limit int, names ...string) error {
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
	if total > limit {
		return fmt.Errorf("%s is %d bytes gzipped, %w of %d:%s", what, total, errTooLarge, limit, &sizes)
	}
	log.Printf("Size of %s: %.1f of %d KB gzipped", what, float64(total)/1000, limit/1000)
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
