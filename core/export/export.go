// Package export writes a dungeon in the formats that tabletops, game engines and people read.
package export

import (
	"bufio"
	"io"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/filename"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

// Format is one kind of file.
type Format struct {
	Name      string
	Extension string // without its dot
	MIME      string
	// GMOnly is set if the format cannot leave the secrets out, and so has no other view.
	GMOnly bool
	// limits, if set, refuses options, or a map of that size, that the format cannot take.
	limits func(o Options, width, height int) error
	// write may leave the errors of w unread, for w keeps the first.
	write func(w *bufio.Writer, d *core.Dungeon, o Options) error
}

// Formats lists every format.
var Formats = []*Format{
	{"txt", "txt", "text/plain; charset=utf-8", false, nil, writeText},
	{"json", "json", "application/json", true, nil, writeJSON},
	{"png", "png", "image/png", false, pngLimits, writePNG},
	{"svg", "svg", "image/svg+xml", false, svgLimits, writeSVG},
	{"dd2vtt", "dd2vtt", "application/json", false, dd2vttLimits, writeDD2VTT},
	{"foundry", "json", "application/json", false, foundryLimits, writeFoundry},
	{"tiled", "zip", "application/zip", false, nil, writeTiled},
	{"md", "md", "text/markdown; charset=utf-8", false, nil, writeMarkdown},
}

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

// Check refuses what Write would, given only the size of the map, which Settings.Measure finds
// without making it. The error is a *param.Error.
func (f *Format) Check(options Options, width, height int) error {
	o, err := options.checked()
	switch {
	case err != nil:
		return err
	case f.GMOnly && o.View != GM:
		return &param.Error{Param: viewOption.Name, Message: f.Name + " holds the whole map, secrets and all, and has no " + o.View +
			" view; choose the game master's view (gm), or a format such as tiled or txt"}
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
	if err := f.Check(options, d.Width, d.Height); err != nil {
		return err
	}
	options, _ = options.checked() // Check has passed them
	buffered := bufio.NewWriterSize(w, 32<<10)
	if err := f.write(buffered, d, options); err != nil {
		return err
	}
	return buffered.Flush()
}

// FileName returns a name such as quest-ember-56x56-player.png, which is safe in any folder.
func (f *Format) FileName(d *core.Dungeon, o Options) string {
	name := o.baseName(d)
	if f.Name != f.Extension {
		name += "-" + f.Name
	}
	return name + "." + f.Extension
}

func (o Options) baseName(d *core.Dungeon) string {
	return filename.Stem(d.Settings, d.Width, d.Height, o.Pairs())
}

// linkOf returns the query string that makes the dungeon again. A player's opens in their view.
func (o Options) linkOf(d *core.Dungeon) string {
	pairs := d.Settings.Pairs()
	if o.View == Player {
		pairs = append(pairs, param.Pair{Name: viewOption.Name, Value: Player})
	}
	return link.Format(pairs)
}

func writeText(w *bufio.Writer, d *core.Dungeon, o Options) error {
	_, err := w.Write(o.listed(d).Tiles().Text())
	return err
}
