package draw

import "github.com/undercroft-maps/undercroft/core/grid"

// RoomOutline returns the path round as much of a room as a window shows.
func (d *Drawing) RoomOutline(room int, options Options, window Window) Path {
	p := d.painter(options, window)
	if room < 1 || room > len(p.m.Rooms) || !p.shows(p.m.Rooms[room-1].Bounds) {
		return nil
	}
	bounds, pen := p.m.Rooms[room-1].Bounds.Intersect(p.shown), p.crispPen(0)
	if p.distant() {
		pen.rect(bounds)
		return pen.path
	}
	s := p.copyPatch(bounds, p.Theme)
	s.choose(func(at grid.Point, _ int) bool { return roomOf(s.m, at) == &s.m.Rooms[room-1] })
	return pen.lines(s.rings(isChosen)...)
}

// Haunt draws the map's walls faintly over a scene of the level below. The window is that scene's,
// in this map's cells.
func (d *Drawing) Haunt(below *Scene, options Options, window Window) {
	const blue, leastStep = 0x2f8fe0ff, 2 * Subpixels
	if d.ghost == nil {
		rings, partitions := d.copyPatch(d.m.Bounds(), Themes[0]).walls(d.m.Outdoors)
		d.ghost = append(rings, partitions...)
	}
	p := d.painter(options, window)
	var path Path
	for _, step := range p.pen().lines(d.ghost...) {
		// From afar most steps are too short to see.
		if last := len(path) - 1; step.Verb != Line || max(grid.Abs(int(step.X-path[last].X)), grid.Abs(int(step.Y-path[last].Y))) >= leastStep {
			path = append(path, step)
		}
	}
	p.scene = below
	p.roundStroke(path, p.Theme.Ink.Mix(blue, 0.8).withAlpha(0xa0), p.width(1.0/6, 1))
}
