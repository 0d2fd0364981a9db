package export

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/filename"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
)

// job is all that a format's writer is given.
type job struct {
	// Dungeon holds only what the view may see. Its Map is the level that the options name.
	*core.Dungeon
	Options
	// link is the query string, without its ?, that opens the map as this file shows it.
	link     string
	progress func(done, total int)
}

func (f *Format) job(d *core.Dungeon, o Options, progress func(done, total int)) job {
	o = f.Heeded(o)
	if progress == nil {
		progress = func(int, int) {}
	}
	seenIn := o.View
	switch {
	case o.View != view.Tabletop:
	case f.kind == tabletop:
		seenIn = view.GM // a tabletop keeps secret doors from the players itself
	case f.kind == data || f.kind == stacked:
		seenIn = view.Player // there is no fog over a list
	}
	shown := d.Level(o.Level).SeenIn(seenIn)
	if f.framed(d, o) {
		shown = shown.Reframed()
	}
	return job{shown, o, linkOf(d, o), progress}
}

func linkOf(d *core.Dungeon, o Options) string {
	return link.Format(append(d.SettingsFor(o.View).Pairs(), o.Changes()...))
}

// stem is the file's name without its ending.
func (j job) stem() string {
	width, height := j.Width, j.Height
	if len(j.Levels) > 1 {
		width, height, _, _ = j.Settings.Measure() // the same for every level, framed or not
	}
	return filename.Stem(j.SettingsFor(j.View), width, height, j.Changes())
}

// backgroundView is that of the picture that players see on a tabletop, whose fog does the
// hiding. The players' view stays, for it asks that the secrets be left out of the file.
func (j job) backgroundView() string {
	if j.View == view.Player {
		return view.Player
	}
	return view.Tabletop
}

// background returns the job of that picture.
func (j job) background() job {
	j.View = j.backgroundView()
	return job{j.SeenIn(j.View), j.Options, linkOf(j.Dungeon, j.Options), j.progress}
}

// backgroundName returns the name of that picture's file, without making the players' map.
func (j job) backgroundName() string {
	j.View = j.backgroundView()
	return j.stem() + ".png"
}
