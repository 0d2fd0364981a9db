// Package export writes a dungeon in the formats that tabletops, game engines and people read.
package export

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Options say how a map is shown. A format ignores those that it has no use for.
type Options = view.Settings

// Format is one kind of file.
type Format struct {
	Name      string
	Extension string // without its dot
	MIME      string
	// GMOnly is set if the format cannot leave the secrets out, and so has no other view.
	GMOnly bool
	kind   kind
	// heeds names the options that change its file, besides the view.
	heeds string
	// limits, if set, refuses options, or a map of that size, that the format cannot take.
	limits func(o Options, width, height int) error
	// write may leave the errors of w unread, for w keeps the first.
	write func(w *bufio.Writer, j job) error
}

// kind says what a format does with the tabletop view, and with a stack.
type kind uint8

const (
	data     kind = iota + 1 // it holds one level
	stacked                  // it holds every level
	picture                  // one level, with the floor that fog will hide
	tabletop                 // one level, and it keeps the secrets itself
)

// The options that formats heed, besides the view. A tabletop has no overlays, which players would see.
const (
	pictureOptions  = "theme grid cell level overlays margins units"
	tabletopOptions = "theme grid cell level"
)

// The formats. A program that uses these, and not Formats, Named or Write, links only those that it names.
var (
	Text     = &Format{"txt", "txt", "text/plain; charset=utf-8", false, data, "level", nil, writeText}
	JSON     = &Format{"json", "json", "application/json", true, stacked, "", nil, writeJSON}
	PNG      = &Format{"png", "png", "image/png", false, picture, pictureOptions, pngLimits, writePNG}
	SVG      = &Format{"svg", "svg", "image/svg+xml", false, picture, pictureOptions, svgLimits, writeSVG}
	DD2VTT   = &Format{"dd2vtt", "dd2vtt", "application/json", false, tabletop, tabletopOptions, dd2vttLimits, writeDD2VTT}
	Foundry  = &Format{"foundry", "json", "application/json", false, tabletop, tabletopOptions + " units", foundryLimits, writeFoundry}
	Tiled    = &Format{"tiled", "zip", "application/zip", false, data, "level", nil, writeTiled}
	Markdown = &Format{"md", "md", "text/markdown; charset=utf-8", false, stacked, "units", nil, writeMarkdown}
	HTML     = &Format{"html", "html", "text/html; charset=utf-8", false, stacked, "theme grid units battle", htmlLimits, writeHTML}
)

// Formats lists every format.
var Formats = []*Format{Text, JSON, PNG, SVG, DD2VTT, Foundry, Tiled, Markdown, HTML}

// Named returns the format of that name. The error is a *param.Error that lists the formats.
func Named(name string) (*Format, error) {
	choice := param.Spec{Name: "format", Type: param.Choice}
	for _, format := range Formats {
		if format.Name == param.Fold(name) {
			return format, nil
		}
		choice.Choices = append(choice.Choices, format.Name)
	}
	_, err := choice.Parse(name)
	return nil, err
}

// Heeded returns the options that change the format's file, spelt as a link spells them, with the
// rest at their defaults.
func (f *Format) Heeded(o Options) Options {
	heeded, names := view.Default(), strings.Fields(f.heeds)
	heeded.Take(slices.DeleteFunc(o.Changes(), func(pair param.Pair) bool {
		return pair.Name != view.View.Name && !slices.Contains(names, pair.Name)
	}))
	if heeded.Battle {
		heeded.View, heeded.Theme, heeded.Grid = view.Player, printTheme, true
	}
	return heeded
}

// Check refuses what Write would, given only the size of the map, which Settings.Measure finds
// without making it. The error is a *param.Error.
func (f *Format) Check(o Options, width, height int) error {
	if err := new(Options).Apply(o.ForFile().Changes()); err != nil {
		return err
	}
	o = f.Heeded(o)
	switch {
	case f.GMOnly && o.ForPlayers():
		return &param.Error{Param: view.View.Name, Message: f.Name + " holds the whole map, secrets and all, and has no " + o.View +
			" view; choose the game master's view, or a format such as tiled or txt"}
	case f.limits != nil:
		return f.limits(o, width, height)
	}
	return nil
}

// Write writes the dungeon in the named format. A bad format or option is a *param.Error, and
// then nothing has been written.
func Write(w io.Writer, d *core.Dungeon, format string, options Options) error {
	f, err := Named(format)
	if err != nil {
		return err
	}
	return f.Write(w, d, options, nil)
}

// Write is the function Write, and from time to time tells progress, unless that is nil.
func (f *Format) Write(w io.Writer, d *core.Dungeon, o Options, progress func(done, total int)) error {
	if err := f.checkDungeon(d, o); err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(w, 32<<10)
	return cmp.Or(f.write(buffered, f.job(d, o, progress)), buffered.Flush())
}

// FileName returns a name such as quest-ember-56x56-player.png, which is safe in any folder.
func (f *Format) FileName(d *core.Dungeon, o Options) string {
	name := job{Dungeon: d, Options: f.Heeded(o)}.stem()
	if f.Name != f.Extension {
		name += "-" + f.Name
	}
	return name + "." + f.Extension
}

func writeText(w *bufio.Writer, j job) error {
	_, err := w.Write(j.Tiles().Text())
	return err
}
