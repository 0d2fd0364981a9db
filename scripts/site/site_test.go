package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestFirstLoadOverTheLimitFailsTheBuild(t *testing.T) {
	noise := make([]byte, firstLoadLimit/2+1) // which gzip cannot shrink
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	s := site{"a.js": noise, "b.wasm": noise}
	if err := s.checkSize("the first load", firstLoadLimit, "a.js", "a.js"); err != nil {
		t.Errorf("half the limit was refused: %v", err)
	}
	if err := s.checkSize("the first load", firstLoadLimit, "a.js", "b.wasm"); err == nil || !strings.Contains(err.Error(), "b.wasm") {
		t.Errorf("got %v, want a refusal that lists the files", err)
	}
}

func TestAPageInAFolderFindsItsFiles(t *testing.T) {
	page := `<link rel="icon" href="../icon.svg"><img alt="" src="map.png"><a href="../x">`
	b := bundler{site: site{"post/index.html": []byte(page)}}
	loads, err := b.link("post/index.html")
	want := `<link rel="icon" href="../icon.svg"><img alt="" src="../post/map.png"><a href="../x">`
	if got := string(b.site["post/index.html"]); err != nil || got != want || !slices.Equal(loads, []string{"icon.svg", "post/map.png"}) {
		t.Errorf("got %s, which loads %v, and error %v", got, loads, err)
	}
}

func TestWriteReplacesOnlyABuiltSite(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"old.js", "new.js"} {
		if err := (site{marker: []byte(markerText), name: nil}).write(dir); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "old.js")); err == nil {
		t.Error("a file of the earlier build is still there")
	}
	if err := writeFile(filepath.Join(dir, marker), []byte("someone's own package")); err != nil {
		t.Fatal(err)
	}
	if err := (site{}).write(dir); err == nil {
		t.Error("a folder of other files was replaced")
	}
}
