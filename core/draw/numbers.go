package draw

import (
	"math"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

func (p *painter) paintNumbers() {
	if p.Unnumbered || p.Scale < smallestDetail {
		return
	}
	size := max(0.7*p.Scale, min(1.25*p.Scale, 13))
	colour := p.theme.Ink.Mix(p.theme.Floor, 0.12)
	for i := range p.m.Rooms {
		room := &p.m.Rooms[i]
		if room.Bounds.Intersect(p.shown).Empty() {
			continue
		}
		text, fitted := strconv.Itoa(room.ID), size
		const digitWidth = 0.6
		if across := (float64(room.Bounds.Width) - 0.3) * p.Scale; across < digitWidth*size*float64(len(text)) {
			fitted = across / digitWidth / float64(len(text))
		}
		p.label(text, p.spot(room.ID), fitted, colour)
	}
}

// spot returns the place that stands for a room: near its middle, and clear of walls and symbols.
func (d *Drawing) spot(id int) Vec {
	if d.spots == nil {
		d.spots = make([]Vec, len(d.m.Rooms))
		d.findOccupied()
	}
	if d.spots[id-1] == (Vec{}) {
		d.spots[id-1] = d.findSpot(&d.m.Rooms[id-1])
	}
	return d.spots[id-1]
}

func (d *Drawing) findOccupied() {
	m := d.m
	d.occupied = newCellSet(m)
	occupy := func(cells ...grid.Point) {
		for _, p := range cells {
			d.occupied.add(m.Index(p))
		}
	}
	occupy(m.Exits...)
	for _, item := range m.Items {
		occupy(item.At)
	}
	for _, portal := range m.Portals {
		occupy(portal.A, portal.B)
	}
	for _, door := range m.Doors {
		if door.Kind == level.Secret || door.Kind == level.Locked {
			occupy(door.A, door.B)
		}
	}
}

// findSpot tries the middles, sides and corners of cells, in widening squares round the room's
// middle, until no farther one could do better.
func (d *Drawing) findSpot(room *level.Room) Vec {
	b := room.Bounds
	// Places are counted in half cells.
	middle := grid.Point{X: 2*b.X + b.Width, Y: 2*b.Y + b.Height}
	best, least := middle, math.MaxInt32
	for ring := 0; ring < max(b.Width, b.Height) && ring < least; ring++ {
		for dy := -ring; dy <= ring; dy++ {
			step := 2 * ring
			if dy == -ring || dy == ring {
				step = 1
			}
			for dx := -ring; dx <= ring; dx += step {
				at := grid.Point{X: middle.X + dx, Y: middle.Y + dy}
				if cost := middle.Distance(at); cost < least {
					if cost += d.crowding(room, at, least-cost); cost < least {
						best, least = at, cost
					}
				}
			}
		}
	}
	return cornerOf(best).times(0.5)
}

// crowding scores how badly a number would sit at a place given in half cells. It gives up
// once the score reaches a limit.
func (d *Drawing) crowding(room *level.Room, at grid.Point, limit int) (score int) {
	const underneath, beside = 5000, 6
	for y := (at.Y - 2) >> 1; y <= (at.Y+1)>>1 && score < limit; y++ {
		for x := (at.X - 2) >> 1; x <= (at.X+1)>>1; x++ {
			p, cost := grid.Point{X: x, Y: y}, 2
			if room.Bounds.Contains(p) && int(d.m.Room[d.m.Index(p)]) == room.ID {
				if !d.occupied.has(d.m.Index(p)) {
					continue
				}
				cost = 1
			}
			switch dx, dy := 2*x+1-at.X, 2*y+1-at.Y; {
			case dx*dx <= 1 && dy*dy <= 1:
				score += cost * underneath
			case dy*dy <= 1:
				score += beside // numbers are wider than they are tall
			default:
				score += beside / 3
			}
		}
	}
	return score
}
