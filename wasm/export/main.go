//go:build js

// Command export is the exporters' own binary. It is fetched on first use, which keeps PNG, zip
// and JSON out of the first load.
package main

import (
	"cmp"
	"strconv"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

func main() {
	bridge.Handle("render", render)
	bridge.Handle("linkIn", linkIn)
	select {} // JavaScript calls in from here on
}

// render's request is the format, the number of options, those options, and the map's settings.
// It returns the file's name.
func render(request []param.Pair) (any, error) {
	format, err := export.Named(request[0].Value)
	if err != nil {
		return nil, err
	}
	count, _ := strconv.Atoi(request[1].Value) // the loader counted them
	given, source := request[2:2+count], request[2+count:]
	options := view.Default()
	if link, isLink := bridge.LinkIn(source); isLink {
		options.Take(link) // as on the page, a bad one is passed over
	}
	if err = options.Apply(given); err != nil {
		return nil, err
	}
	settings, err := bridge.ReadSettings(source)
	if err != nil {
		return nil, err
	}
	width, height, _, err := settings.Measure()
	if err == nil {
		err = cmp.Or(format.Check(options, width, height), format.CheckLevel(options, settings.LevelCount()))
	}
	if err != nil {
		return nil, err
	}
	dungeon, err := settings.Generate()
	if err != nil {
		return nil, err
	}
	for _, note := range format.Notes(dungeon, options) {
		bridge.Host.Call("note", note)
	}
	return format.FileName(dungeon, options), format.Write(pieces{}, dungeon, options, reportProgress())
}

// linkIn returns the link in the host's `file`, which may be too large for a request.
func linkIn([]param.Pair) (any, error) {
	given := bridge.Host.Get("file")
	file := make([]byte, given.Length())
	js.CopyBytesToGo(file, given)
	return export.LinkIn(file), nil
}

// reportProgress tells JavaScript of each hundredth that is done.
func reportProgress() func(done, total int) {
	told := -1
	return func(done, total int) {
		if percent := 100 * done / max(total, 1); percent > told {
			told = percent
			bridge.Host.Call("progress", float64(percent)/100)
		}
	}
}

// pieces hands a file to JavaScript as it is written.
type pieces struct{}

func (pieces) Write(piece []byte) (int, error) {
	bridge.Host.Call("write", bridge.Bytes(piece))
	return len(piece), nil
}
