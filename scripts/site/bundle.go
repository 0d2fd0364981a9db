package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/scripts/derive"
)

// bundler turns TypeScript and CSS into files of the site.
type bundler struct {
	site                                    site
	mainBinary, libraryBinary, exportBinary string
	wasmExec                                string
	openings                                map[string][]opening
}

// newBundler compiles the binaries and draws the openings first, since the scripts need their names.
func newBundler(s site, names bool) (*bundler, error) {
	wasmExec, err := toolchainFile("lib/wasm/wasm_exec.js")
	if err != nil {
		return nil, err
	}
	b := &bundler{site: s, wasmExec: string(wasmExec)}
	add := func(stem, pkg string) string {
		binary, failure := compileWasm(pkg, names)
		err = cmp.Or(err, failure)
		return s.addHashed(stem, ".wasm", binary)
	}
	b.mainBinary = add("undercroft", "./wasm")
	b.libraryBinary = add("library", "./wasm/library")
	b.exportBinary = add("export", "./wasm/export")
	if err == nil {
		b.openings, err = s.addOpenings()
	}
	return b, err
}

// addModules bundles the scripts that other people's pages name, whose names never change.
func (b *bundler) addModules() error {
	for _, source := range []string{"web/src/undercroft.ts", "web/src/widget.ts"} {
		options := b.options(source)
		// Only these are split at each import(). A page's script is one file, to save it a round trip.
		options.EntryNames, options.Splitting = "[name]", true
		if stem(source) == "undercroft" {
			// The library stays readable, and keeps the comments that steer other bundlers.
			options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = false, false, false
		}
		if _, err := b.add(options); err != nil {
			return err
		}
	}
	return nil
}

// add runs a build into the site, and returns the names of its files.
func (b *bundler) add(options api.BuildOptions) (names []string, err error) {
	files, err := bundle(options)
	for _, file := range files {
		name := filepath.Base(file.Path)
		b.site[name], names = file.Contents, append(names, name)
	}
	return names, err
}

func (b *bundler) options(source string) api.BuildOptions {
	loaders := map[string]api.Loader{".html": api.LoaderText, ".plan": api.LoaderText, ".svg": api.LoaderDataURL}
	openings, _ := json.Marshal(b.openings) // they hold only strings
	return api.BuildOptions{
		EntryPoints: []string{source},
		// Every file lands beside the binaries, so that one relative address finds them from all.
		Outdir: "dist", EntryNames: "[name]-[hash]", ChunkNames: "part-[hash]",
		Bundle: true, Format: api.FormatESModule, Target: api.ES2022,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Loader: loaders,
		Define: map[string]string{
			"MAIN_BINARY":    strconv.Quote("./" + b.mainBinary),
			"LIBRARY_BINARY": strconv.Quote("./" + b.libraryBinary),
			"EXPORT_BINARY":  strconv.Quote("./" + b.exportBinary),

			"MAIN_BINARY_BYTES": strconv.Itoa(len(b.site[b.mainBinary])),
			"OPENINGS":          string(openings),
			"TRACKER":           strconv.Quote("^(utm_.*|" + strings.Join(link.Trackers, "|") + ")$"),
		},
		Plugins: []api.Plugin{b.goPlugin(), b.inlinePlugin()},
	}
}

// goPlugin serves two imports. "go:fields" reads a map's fields, and "go:wasm_exec" is the
// toolchain's script as a function of the global object that it may write to. It also names fs bare.
func (b *bundler) goPlugin() api.Plugin {
	return virtualModules("go", func(name string) (string, api.Loader, error) {
		if name == "fields" {
			return derive.Readers(), api.LoaderJS, nil
		}
		return "export default function (globalThis, fs) {\n" + b.wasmExec + "\n}", api.LoaderJS, nil
	})
}

// inlinePlugin serves imports such as "inline:worker.ts" and "inline:page.css": that file of
// web/src, bundled, as a string. Scripts come out classic, as a worker from a blob must be.
func (b *bundler) inlinePlugin() api.Plugin {
	return virtualModules("inline", func(name string) (string, api.Loader, error) {
		options := b.options(filepath.Join("web/src", name))
		options.Format = api.FormatIIFE
		files, err := bundle(options)
		if err != nil {
			return "", api.LoaderNone, err
		}
		return string(files[0].Contents), api.LoaderText, nil
	})
}

// virtualModules makes a plugin that answers each import of "scheme:name" with load(name).
func virtualModules(scheme string, load func(name string) (string, api.Loader, error)) api.Plugin {
	return api.Plugin{Name: scheme, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^" + scheme + ":"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: strings.TrimPrefix(args.Path, scheme+":"), Namespace: scheme}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: scheme}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			contents, loader, err := load(args.Path)
			return api.OnLoadResult{Contents: &contents, Loader: loader}, err
		})
	}}
}

// bundle runs esbuild, and takes its warnings for errors.
func bundle(options api.BuildOptions) ([]api.OutputFile, error) {
	result := api.Build(options)
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles, nil
}
