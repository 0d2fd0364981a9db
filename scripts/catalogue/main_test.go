package main

import (
	"path/filepath"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
)

func TestEveryLinkStillDrawsItsMap(t *testing.T) {
	paths, err := filepath.Glob("maps/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("found no catalogue", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			entries, err := readEntries(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, want := range entries {
				got, err := record(want.link, want.text != "")
				if err != nil {
					t.Errorf("a link that people may have stored is refused: %v\n?%s", err, want.link)
				} else if got != want {
					t.Errorf("a link that people may have stored has changed: %s\n?%s", difference(want, got), want.link)
				}
			}
		})
	}
}

func TestTheCatalogueCoversEveryStyleParameterAndExample(t *testing.T) {
	for _, page := range pages() {
		entries, err := readEntries(filepath.Join("maps", page.name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		for _, w := range unmet(page.wishes, entries) {
			t.Errorf("%s has no entry for the seed %s; run: go run ./scripts/catalogue", page.name, w.seed)
		}
	}
}

func TestTheWholeDigestSeesWhatFormat2Added(t *testing.T) {
	made := func(edits string) *core.Dungeon {
		d, err := core.Generate(link.Parse("style=halls&seed=1&levels=2"), core.Edits(edits))
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	want := wholeDigest(made(""))
	if wholeDigest(made("title: A")) == want || wholeDigest(made("story: A")) == want {
		t.Error("the digest misses the title or the story")
	}
	for name, change := range map[string]func(*level.Map){
		"origin":  func(m *level.Map) { m.Origin.X++ },
		"feature": func(m *level.Map) { m.Features[0].Bounds.X++ },
		"terrain": func(m *level.Map) { m.Terrain[0]++ },
		"blocked": func(m *level.Map) { m.Blocked[0]++ },
		"number":  func(m *level.Map) { m.Rooms[0].Number += 100 },
		"purpose": func(m *level.Map) { m.Rooms[0].Purpose += "s" },
		"look":    func(m *level.Map) { m.Doors[0].Look ^= 1 },
	} {
		d := made("")
		if wholeDigest(d) != want { // which also writes the key, so that only the one thing changes
			t.Fatal("one link has two digests")
		}
		if change(d.Levels[1]); wholeDigest(d) == want {
			t.Errorf("the digest misses a lower level's %s", name)
		}
	}
}
