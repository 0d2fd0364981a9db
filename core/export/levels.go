package export

import (
	"fmt"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/view"
)

// framed reports whether a file shows its level in the frame of the whole stack, so that the
// levels lie on each other on a tabletop. The players' view is a handout, and stays snug.
func (f *Format) framed(d *core.Dungeon, o Options) bool {
	return len(d.Levels) > 1 && (f.kind == tabletop && o.View != view.Player || f.kind == picture && o.View == view.Tabletop)
}

// CheckLevel refuses a level past the last of so many, which Settings.LevelCount finds without
// making the map. The error is a *param.Error.
func (f *Format) CheckLevel(o Options, levels int) error {
	if asked := f.Heeded(o).Level; asked > levels {
		return &param.Error{Param: view.Level.Name, Message: fmt.Sprintf("there is no level %d: this dungeon ends at level %d", asked, levels)}
	}
	return nil
}

// Size returns the cells across and down that a file of the dungeon shows, or a *param.Error if
// the dungeon has no such level, or its levels stray too far apart to share a frame.
func (f *Format) Size(d *core.Dungeon, o Options) (width, height int, err error) {
	if err := f.CheckLevel(o, len(d.Levels)); err != nil {
		return 0, 0, err
	}
	o = f.Heeded(o)
	size := d.Level(o.Level).Bounds()
	if f.framed(d, o) {
		size = d.Extent()
	}
	if size.Width*size.Height > plan.MaxCells {
		return 0, 0, &param.Error{Param: view.View.Name, Message: fmt.Sprintf(
			"the frame round all the levels is %d x %d, past the limit of %d cells; the players' view has no such frame", size.Width, size.Height, plan.MaxCells)}
	}
	return size.Width, size.Height, nil
}

// checkDungeon is Check, once the map is made.
func (f *Format) checkDungeon(d *core.Dungeon, o Options) error {
	width, height, err := f.Size(d, o)
	if err != nil {
		return err
	}
	return f.Check(o, width, height)
}
