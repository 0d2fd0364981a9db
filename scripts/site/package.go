package main

import (
	"archive/tar"
	"bytes"
	"log"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/scripts/derive"
)

// pack writes the site's archive and the npm tarball to build/.
func pack(built site) error {
	library, err := npmPackage(built)
	if err != nil {
		return err
	}
	if err := built.archive("undercroft-site", "build/undercroft-site-"+core.Version+".tar.gz"); err != nil {
		return err
	}
	return library.archive("package", "build/undercroft-"+core.Version+".tgz")
}

// npmPackage gathers the library, the widget and their types.
func npmPackage(built site) (site, error) {
	library := site{"params.d.ts": paramTypes(), "map.d.ts": derive.Types()}
	// In dev mode, Vite up to 7 moves a package's .js files away from their binaries. It leaves
	// alone a package whose entry is .jsx, so the manifest gives these to dev servers.
	library["undercroft.jsx"] = []byte("export * from './undercroft.js';\n")
	library["widget.jsx"] = []byte("import './widget.js';\n")
	for name, content := range built {
		named := slices.Contains([]string{"undercroft.js", "widget.js", licenceFile, noticesFile}, name)
		if named || strings.HasPrefix(name, "part-") || path.Ext(name) == ".wasm" {
			library[name] = content
		}
	}
	for name, source := range map[string]string{
		"package.json":    "web/package/manifest.json",
		"undercroft.d.ts": "web/package/undercroft.d.ts",
		"widget.d.ts":     "web/package/widget.d.ts",
		"types.d.ts":      "web/src/types.d.ts",
		"map.md":          "docs/map.md",
		"README.md":       "docs/javascript.md",
	} {
		var err error
		if library[name], err = os.ReadFile(source); err != nil {
			return nil, err
		}
	}
	return library, nil
}

// archive writes the files, under one folder, as a gzipped tar. They are dated now, since
// static hosts tell a new page from a cached one by its date.
func (s site) archive(folder, file string) error {
	var packed bytes.Buffer
	writer := tar.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(s)) {
		header := tar.Header{Name: path.Join(folder, name), Mode: 0o644, Size: int64(len(s[name])), ModTime: time.Now()}
		if err := writer.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := writer.Write(s[name]); err != nil {
			return err
		}
	}
	if err := writer.Close(); err != nil {
		return err
	}
	log.Print("Writing ", file)
	return writeFile(file, gzipped(packed.Bytes()))
}
