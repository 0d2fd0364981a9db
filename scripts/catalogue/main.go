// Command catalogue adds to the record of what links draw, in scripts/catalogue/maps. It adds
// entries for new styles, parameters, motifs, places and example plans, and never changes one that is there.
//
//	go run ./scripts/catalogue
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
)

func main() {
	log.SetFlags(0)
	for _, page := range pages() {
		path := filepath.Join("scripts/catalogue/maps", page.name+".txt")
		added, err := extend(path, page.wishes)
		if err != nil {
			log.Fatalln("catalogue:", err)
		}
		if added > 0 {
			fmt.Println("added", added, "to", path)
		}
	}
}

func extend(path string, wishes []wish) (added int, err error) {
	entries, err := readEntries(path)
	if err != nil {
		return 0, err
	}
	missing := unmet(wishes, entries)
	for _, w := range missing {
		e, err := grant(w)
		if err != nil {
			return 0, fmt.Errorf("%s, seed %s: %w", path, w.seed, err)
		}
		entries = append(entries, e)
	}
	var text []byte
	for _, e := range entries {
		text = append(text, e.String()...)
	}
	return len(missing), os.WriteFile(path, text, 0o666)
}

// grant records a wish under the link that this release writes for it.
func grant(w wish) (entry, error) {
	settings, err := core.FromPairs(append(w.pairs(), core.Seed(w.seed)...))
	if err != nil {
		return entry{}, err
	}
	return record(link.Format(settings.Pairs()), w.withText)
}

// unmet returns the wishes that no entry answers. Each wish has a seed of its own.
func unmet(wishes []wish, entries []entry) []wish {
	var seeds []string
	for _, e := range entries {
		seeds = append(seeds, seedOf(e.link))
	}
	return slices.DeleteFunc(slices.Clone(wishes), func(w wish) bool { return slices.Contains(seeds, w.seed) })
}

func seedOf(query string) string {
	for _, pair := range link.Parse(query) {
		if pair.Name == "seed" {
			return pair.Value
		}
	}
	return ""
}
