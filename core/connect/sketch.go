package connect

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// pen draws a trial path, and stops at its first fault. Copying a pen saves its place.
type pen struct {
	d            *Digger
	source, goal int32
	from, cell   int
	steps        int // how much of d.steps is drawn
	heading      grid.Side
	owed         int
	arrived      bool
}

// leg is a straight run.
type leg struct {
	side   grid.Side
	length int
}

// legs returns the two runs that lead from p to q, the longer first.
func legs(p, q grid.Point) (long, short leg) {
	long, short = leg{grid.East, q.X - p.X}, leg{grid.South, q.Y - p.Y}
	if long.length < 0 {
		long = leg{grid.West, -long.length}
	}
	if short.length < 0 {
		short = leg{grid.North, -short.length}
	}
	if short.length > long.length {
		return short, long
	}
	return long, short
}

// A sketch has this many tries, and a join this long looks better for sharing a corridor.
const tries, triesWithOneTurn, longJoin = 8, 6, 16

// sketch tries a few paths of the right kind between the ends' aims, and keeps the first tidy one.
func (d *Digger) sketch(from, to end, curve string) bool {
	if from.side != 0 {
		return d.sketchFromGate(from, to, curve)
	}
	for try := range tries {
		start, stop := d.pickEnds(from, to, try)
		cell := d.b.Cell(start.X, start.Y)
		if d.b.SpaceAt(cell) != from.space || d.b.Is(cell, build.Forbidden) {
			continue
		}
		p := pen{d: d, source: from.space, goal: to.space, from: cell, cell: cell}
		long, short := legs(start, stop)
		switch {
		case curve != Straight:
			p.meander(long, short, curve)
		case try >= triesWithOneTurn:
			half := long.length/3 + d.dice.Below(long.length/3+1)
			_ = p.run(long.side, half) && p.run(short.side, short.length) && p.run(long.side, long.length-half)
		case try%2 == 0:
			_ = p.run(long.side, long.length) && p.run(short.side, short.length)
		default:
			_ = p.run(short.side, short.length) && p.run(long.side, long.length)
		}
		if p.arrived {
			d.from, d.steps = p.from, d.steps[:p.steps]
			return true
		}
	}
	return false
}

// pickEnds picks a cell at each end, in line with each other where the two face.
func (d *Digger) pickEnds(from, to end, try int) (start, stop grid.Point) {
	a, b := from.aim, to.aim
	if !facing(a, b) && try == 0 && facing(from.near, to.near) {
		a, b = from.near, to.near
	}
	if try < triesWithOneTurn/2 && a.Distance(b) > longJoin {
		a, b = d.byDoorway(from.space, a, b), d.byDoorway(to.space, b, a)
	}
	start.X, stop.X = d.pickAlong(a.X, a.Right(), b.X, b.Right())
	start.Y, stop.Y = d.pickAlong(a.Y, a.Bottom(), b.Y, b.Bottom())
	return start, stop
}

// byDoorway narrows a room's aim to a doorway that it already has towards the other, if there is
// one. Long paths then share a trunk, where they would have run side by side.
func (d *Digger) byDoorway(space int32, aim, other grid.Rect) grid.Rect {
	b, left := d.b, 6 // the newest will do
	for way := range b.Graph.Ways(space) {
		if left--; left < 0 || d.sealed {
			break
		}
		beyond := int(way.Arrive)
		p, q := b.Point(int(way.Leave)), b.Point(beyond)
		door := grid.Spot(p)
		if b.Is(beyond, level.CorridorFloor) && grid.Spot(q).Distance(other) < door.Distance(other) &&
			facing(door, other) == facing(aim, other) {
			return door
		}
	}
	return aim
}

func facing(a, b grid.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() || a.Y < b.Bottom() && b.Y < a.Bottom()
}

func (d *Digger) pickAlong(start, end, otherStart, otherEnd int) (int, int) {
	if low, high := max(start, otherStart), min(end, otherEnd); low < high {
		shared := low + d.dice.Below(high-low)
		return shared, shared
	}
	return start + d.dice.Below(end-start), otherStart + d.dice.Below(otherEnd-otherStart)
}

// run draws on in one direction, and reports whether there is any point in drawing further.
func (p *pen) run(side grid.Side, length int) bool {
	d := p.d
	b, blocks := d.b, d.blocks()
	for range length {
		next := b.Next(p.cell, side)
		space := b.SpaceAt(next)
		if space == p.source && !b.Is(next, build.Forbidden) {
			p.from, p.cell, p.steps, p.owed = next, next, 0, 0
			continue
		}
		if p.steps > 0 {
			if p.owed += d.toll(p.cell, p.heading, side); p.owed > tidyAtMost {
				return false
			}
		}
		d.steps = append(d.steps[:p.steps], side)
		p.cell, p.heading = next, side
		p.steps++
		if b.Is(next, blocks) || space == p.goal {
			p.arrived = space == p.goal && !b.Is(next, build.Forbidden)
			return false
		}
	}
	return true
}

// meander advances along the long leg while swinging from side to side. It never turns back on
// that axis, so it cannot cross itself and it always gets there.
func (p *pen) meander(long, short leg, curve string) {
	roll := p.d.dice
	aside := short.side
	if short.length == 0 {
		aside = long.side.Left()
	}
	drift := 1 - 2*roll.Below(2) // which way it is swinging
	across, swing := 0, 0
	for along := 0; along < long.length; {
		stride := min(roll.Between(2, 3), long.length-along)
		if !p.run(long.side, stride) {
			return
		}
		along += stride
		left := long.length - along
		if curve == Curved {
			drift = -drift
			swing = drift * roll.Between(1, 2)
		} else {
			if roll.Percent(100/p.d.swing) || swing*drift >= p.d.swing {
				drift = -drift
			}
			swing += drift * roll.Between(1, (p.d.swing+4)/4)
		}
		leeway := left * max(p.d.swing/4, 1)
		swing = min(max(swing, -leeway), leeway)
		if p.steps == 0 && left > 0 {
			continue
		}
		// A swing that meets something is skipped, and made up for later.
		shift, saved := short.length*along/long.length+swing-across, *p
		if shift >= 0 && p.run(aside, shift) || shift < 0 && p.run(aside.Opposite(), -shift) {
			across += shift
		} else if p.arrived {
			return
		} else if p.from != saved.from {
			return // it came back into its room, and the saved steps are gone
		} else {
			*p = saved
		}
	}
}
