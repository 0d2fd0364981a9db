package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"

	"github.com/undercroft-maps/undercroft/web/share"
)

const edgeDir = "build/edge"

// edge writes the Cloudflare Worker, its Wrangler configuration and the static site that it serves.
func edge(built site) error {
	static := maps.Clone(built)
	static["index.html"], static["embed.html"] = share.Announce(built["index.html"]), share.Announce(built["embed.html"])
	worker, err := buildWorker(static["index.html"])
	if err != nil {
		return err
	}
	if err := worker.checkSize("the Worker", workerLimit, "worker.mjs", "app.wasm"); err != nil {
		return err
	}
	if err := worker.write(edgeDir); err != nil {
		return err
	}
	log.Print("Wrote ", edgeDir)
	return static.write(filepath.Join(edgeDir, "site"))
}

func buildWorker(page []byte) (worker site, err error) {
	worker = site{marker: []byte(markerText)}
	if worker["app.wasm"], err = compileWasm("./wasm/edge", false); err != nil {
		return nil, err
	}
	if worker["wrangler.json"], err = os.ReadFile("wasm/edge/wrangler.json"); err != nil {
		return nil, err
	}
	wasmExec, err := toolchainFile("lib/wasm/wasm_exec.js")
	if err != nil {
		return nil, err
	}
	options := (&bundler{wasmExec: string(wasmExec)}).options("web/src/edge.ts")
	options.Splitting, options.External = false, []string{"*.wasm"}
	pageText, _ := json.Marshal(string(page)) // any string can be written
	options.Define["PAGE"], options.Define["BUILD"] = string(pageText), `"`+buildName(page, worker["app.wasm"])+`"`
	files, err := bundle(options)
	if err != nil {
		return nil, err
	}
	worker["worker.mjs"] = files[0].Contents
	return worker, nil
}

// buildName changes with any of the contents.
func buildName(contents ...[]byte) string {
	sum := sha256.New()
	for _, content := range contents {
		sum.Write(content)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}
