package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
)

const pagesDir = "web/site"

// reference matches a tag that makes the browser fetch a file: what leads up to the address,
// and the address.
var reference = regexp.MustCompile(`(<(?:script|link|img)\b[^>]*?\s(?:src|href)=")([^":]+)"`)

// addPages copies web/site into the site, and returns the files that index.html loads.
func (b *bundler) addPages() (firstLoad []string, err error) {
	pages := os.DirFS(pagesDir)
	err = fs.WalkDir(pages, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if b.site[name], err = fs.ReadFile(pages, name); err != nil || path.Ext(name) != ".html" {
			return err
		}
		loads, err := b.link(name)
		if name == "index.html" {
			firstLoad = append([]string{name}, loads...)
		}
		return err
	})
	return firstLoad, err
}

// link points a page at built files, and returns every file that the page loads.
func (b *bundler) link(page string) (loads []string, err error) {
	toTop := strings.Repeat("../", strings.Count(page, "/"))
	for _, match := range reference.FindAllStringSubmatch(string(b.site[page]), -1) {
		built, err := b.resolve(path.Join(path.Dir(page), match[2]))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", page, err)
		}
		loads = append(loads, built)
		b.site[page] = bytes.ReplaceAll(b.site[page], []byte(match[0]), []byte(match[1]+toTop+built+`"`))
	}
	return loads, nil
}

// resolve gives the built name of a file that a page refers to. Sources under web/src are
// bundled.
func (b *bundler) resolve(name string) (string, error) {
	if !strings.HasPrefix(name, "../src/") {
		return name, nil
	}
	built, err := b.add(b.options(path.Join(pagesDir, name)))
	if err != nil {
		return "", err
	}
	return built[0], nil
}
