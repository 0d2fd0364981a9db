package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// Package embed imports io/fs and time, whose start-up code would be a twentieth of the library.
// So the binaries are compiled with each embedded text written out as a string.

const overlayDir = "build/overlay"

// embeddedString matches a directive, the file that it names, and the variable up to its type.
var embeddedString = regexp.MustCompile(`//go:embed (\S+)\s+((?:var )?\w+) +string`)

// writeOverlay writes those sources, and returns the file that names them for go build -overlay.
func writeOverlay() (string, error) {
	sources := map[string][]byte{}
	var err error
	if sources["core/motif/files.go"], err = motifList(); err != nil {
		return "", err
	}
	shallow, _ := filepath.Glob("core/*/*.go") // the patterns are good ones
	deep, _ := filepath.Glob("core/*/*/*.go")
	for _, name := range append(shallow, deep...) {
		source, err := os.ReadFile(name)
		if err == nil && embeddedString.Match(source) {
			sources[name], err = writeOut(source, filepath.Dir(name))
		}
		if err != nil {
			return "", err
		}
	}
	replace := map[string]string{}
	for name, source := range sources {
		replace[name] = filepath.Join(overlayDir, name+".txt") // so that ./... finds no package there
		if err := writeFile(replace[name], source); err != nil {
			return "", err
		}
	}
	listing, _ := json.Marshal(map[string]any{"Replace": replace}) // it holds only strings
	overlay := filepath.Join(overlayDir, "overlay.json")
	return overlay, writeFile(overlay, listing)
}

// writeOut gives each embedded string of a source in that folder its text.
func writeOut(source []byte, dir string) (_ []byte, err error) {
	source = embeddedString.ReplaceAllFunc(source, func(declaration []byte) []byte {
		match := embeddedString.FindSubmatch(declaration)
		text, failure := os.ReadFile(filepath.Join(dir, string(match[1])))
		err = cmp.Or(err, failure)
		return fmt.Appendf(nil, "\n%s = %q", match[2], text)
	})
	return bytes.Replace(source, []byte(`_ "embed"`), nil, 1), err
}

func motifList() ([]byte, error) {
	source := []byte("package motif\n\nvar files = []file{\n")
	names, _ := filepath.Glob("core/motif/motifs/*.txt")
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		source = fmt.Appendf(source, "{%q, %q},\n", filepath.Base(name), text)
	}
	return append(source, "}\n"...), nil
}
