package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// site holds the built files by their slash-separated paths.
type site map[string][]byte

// marker is a file that every built site has. It also tells Node that the scripts are modules.
const marker, markerText = "package.json", `{ "description": "The Undercroft site", "type": "module" }` + "\n"

// build makes the whole site in memory, and fails if its first load or the library is too large.
// A build that keeps Go's function names is for profiling, and has no limit.
func build(names bool) (site, error) {
	s := site{marker: []byte(markerText)}
	b, err := newBundler(s, names)
	if err != nil {
		return nil, err
	}
	if err := b.addModules(); err != nil {
		return nil, err
	}
	if err := s.addLicences("./wasm", "./wasm/export"); err != nil {
		return nil, err
	}
	firstLoad, err := b.addPages()
	if err != nil {
		return nil, err
	}
	if err := s.finishWidget(); err != nil || names {
		return s, err
	}
	return s, errors.Join(
		s.checkSize("the first load", firstLoadLimit, append(firstLoad, b.mainBinary, b.heaviestOpening())...),
		s.checkSize("the library", libraryLimit, "undercroft.js", b.libraryBinary))
}

// addHashed stores a file under a name that changes with its content, so that no cache can
// pair a new page with an old file.
func (s site) addHashed(stem, extension string, content []byte) string {
	sum := sha256.Sum256(content)
	name := fmt.Sprintf("%s-%x%s", stem, sum[:5], extension)
	s[name] = content
	return name
}

// write replaces the folder with the site. It refuses a folder that holds anything else.
func (s site) write(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if found, _ := os.ReadFile(filepath.Join(dir, marker)); len(entries) > 0 && string(found) != markerText {
		return fmt.Errorf("%s holds something other than a built site: remove it, or choose another folder", dir)
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	// The marker goes first, so that a build which is cut short can still be replaced.
	if err := writeFile(filepath.Join(dir, marker), s[marker]); err != nil {
		return err
	}
	for name, content := range s {
		if err := writeFile(filepath.Join(dir, name), content); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, content, 0o644)
}

// stem returns a file's name without its folder and extension.
func stem(name string) string {
	return strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
}
