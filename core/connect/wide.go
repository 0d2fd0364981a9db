package connect

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// JoinWide digs a corridor of that width between two rectangular rooms: straight where they face
// each other, else with one bend or, if it is narrow, by any way. It reports whether it could.
func (d *Digger) JoinWide(room, other, width int) bool {
	var bands [2]band
	count := layBands(&bands, d.b.Room(room).Bounds, d.b.Room(other).Bounds, width, d.dice)
	for i := range count {
		if !d.isClear(&bands[i], width) {
			count = 0
		}
	}
	if count == 0 {
		return width == 1 && d.Join(room, other)
	}
	d.digBands(bands[:count], width)
	return true
}

// isClear reports whether a band meets nothing. A wide one has no other way to go, so it may run along
// the region's edge, and merge with a corridor.
func (d *Digger) isClear(b *band, width int) bool {
	if width == 1 {
		return d.b.Clear(b.withWalls(), build.Floor|build.Forbidden)
	}
	return d.b.Clear(b.Rect, build.Forbidden) && d.b.Clear(b.withWalls(), level.RoomFloor)
}

// FitsWide reports whether a corridor of that width could join two rectangles on open ground.
func FitsWide(from, to grid.Rect, width int) bool {
	return layBands(&[2]band{}, from, to, width, &dice.Dice{}) > 0
}

// band is a straight stretch of a wide corridor.
type band struct {
	grid.Rect
	heading grid.Side
	bends   bool // it ends in a bend, not at a room
}

// layBands lays out a corridor of that width from one rectangle to another, clear of both but for
// its ends.
func layBands(bands *[2]band, from, to grid.Rect, width int, roll *dice.Dice) (count int) {
	switch {
	case straightBand(&bands[0], from, to, width, roll):
		return 1
	case straightBand(&bands[0], from.Transpose(), to.Transpose(), width, roll):
		bands[0].transpose()
		return 1
	case bentBands(bands, from, to, width):
		return 2
	case bentBands(bands, from.Transpose(), to.Transpose(), width):
		bands[0].transpose()
		bands[1].transpose()
		return 2
	}
	return 0
}

func (b *band) transpose() {
	b.Rect = b.Transpose()
	if b.heading.Sideways() {
		b.heading = b.heading.Right()
	} else {
		b.heading = b.heading.Left()
	}
}

// straightBand runs east or west.
func straightBand(b *band, from, to grid.Rect, width int, roll *dice.Dice) bool {
	top, bottom := max(from.Y, to.Y), min(from.Bottom(), to.Bottom())
	if bottom-top < width {
		return false
	}
	if bottom-top >= width+2 {
		top, bottom = top+1, bottom-1
	}
	b.Y, b.Height = top+roll.Below(bottom-top-width+1), width
	if from.X < to.X {
		b.X, b.Width, b.heading = from.Right(), to.X-from.Right(), grid.East
	} else {
		b.X, b.Width, b.heading = to.Right(), from.X-to.Right(), grid.West
	}
	return true
}

// bentBands runs east or west, then north or south. Each band keeps to the far side of its room.
func bentBands(bands *[2]band, from, to grid.Rect, width int) bool {
	*bands = [2]band{{bends: true}}
	first, second := &bands[0], &bands[1]
	first.Height, second.Width = width, width
	if to.Right()-width > from.Right() {
		second.X, first.heading = to.Right()-width, grid.East
		first.X, first.Width = from.Right(), to.Right()-from.Right()
	} else if to.X+width < from.X {
		second.X, first.heading = to.X, grid.West
		first.X, first.Width = to.X, from.X-to.X
	}
	if from.Y+width < to.Y {
		first.Y, second.heading = from.Y, grid.South
		second.Y, second.Height = from.Y+width, to.Y-from.Y-width
	} else if from.Bottom()-width > to.Bottom() {
		first.Y, second.heading = from.Bottom()-width, grid.North
		second.Y, second.Height = to.Bottom(), from.Bottom()-width-to.Bottom()
	}
	return first.heading != 0 && second.heading != 0 && from.Height >= width && to.Width >= width
}

// withWalls adds the rock that a band needs along its sides, and past its bend.
func (b *band) withWalls() grid.Rect {
	return b.Stretch(b.heading.Left()|b.heading.Right(), 1).Stretch(b.heading, grid.OneIf(b.bends))
}

func (d *Digger) digBands(bands []band, width int) {
	b := d.b
	first, last := &bands[0], &bands[len(bands)-1]
	entry, exit := first.Edge(first.heading.Opposite()), last.Edge(last.heading)
	start, stop := entry.Centre().Step(first.heading.Opposite()), exit.Centre().Step(last.heading)
	long, short := legs(start, stop)
	if long.side != first.heading {
		long, short = short, long
	}
	d.steps = short.side.Repeat(long.side.Repeat(d.steps[:0], long.length), short.length)
	if width == 1 {
		b.Tunnel(b.Cell(start.X, start.Y), d.steps)
		return
	}
	corridor := b.Dig(b.Cell(start.X, start.Y), d.steps)
	for _, band := range bands {
		corridor.Pave(band.Rect)
	}
	corridor.Widen(entry, first.heading.Opposite())
	corridor.Widen(exit, last.heading)
}
