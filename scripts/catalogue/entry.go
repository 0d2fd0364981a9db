package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/undercroft-maps/undercroft/core/link"
)

// entry is a link, the digest of its map and, for some, the map as text. In a file it is the link
// after a ?, the digest on the next line, then any rows of text, each after a |.
type entry struct{ link, digest, text string }

func (e entry) String() string {
	var rows strings.Builder
	for row := range strings.Lines(e.text) {
		rows.WriteString("|" + row)
	}
	return "?" + e.link + "\n" + e.digest + "\n" + rows.String() + "\n"
}

func readEntries(path string) (entries []entry, err error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for block := range strings.SplitSeq(strings.TrimSpace(string(content)), "\n\n") {
		lines := strings.Split(block, "\n")
		if len(lines) < 2 {
			return nil, errors.Join(err, fmt.Errorf("%s: an entry has no digest: %s", path, block))
		}
		e := entry{link: strings.TrimPrefix(lines[0], "?"), digest: lines[1]}
		for _, row := range lines[2:] {
			e.text += row[1:] + "\n"
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// record makes a link's map, and returns its entry.
func record(query string, withText bool) (entry, error) {
	settings, err := link.Open(query)
	if err != nil {
		return entry{}, err
	}
	d, err := settings.Generate()
	if err != nil {
		return entry{}, err
	}
	digest, text := wholeDigest, wholeText
	if strings.HasPrefix(query, "v=1&") {
		digest, text = layoutDigest, layoutText
	}
	e := entry{link: query, digest: digest(d)}
	if withText {
		e.text = text(d)
	}
	return e, nil
}

// difference says how an entry has changed, by its first row of text that has if there is one.
func difference(was, now entry) string {
	before, after := strings.Split(was.text, "\n"), strings.Split(now.text, "\n")
	for i := range min(len(before), len(after)) {
		if before[i] != after[i] {
			return fmt.Sprintf("row %d of its text was\n|%s\nand is now\n|%s", i+1, before[i], after[i])
		}
	}
	return "its digest was " + was.digest + " and is now " + now.digest
}
