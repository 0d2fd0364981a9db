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
	height := max(0.5, min(0.9, 10/p.Scale))
	var numbers []inscription
	for i := range p.m.Rooms {
		room := &p.m.Rooms[i]
		if !p.shows(room.Bounds) {
			continue
		}
		text := strconv.Itoa(room.Label())
		fitted := min(height, (float64(room.Bounds.Width)-0.3)/numeralWidth/float64(len(text)))
		numbers = append(numbers, inscription{text, p.Spot(room.ID), fitted})
	}
	if p.Theme.manner == inked {
		p.inscribe(numbers, p.Theme.Ink, p.Theme.Floor)
		return
	}
	for _, n := range numbers {
		p.label(n.text, n.at, n.height*p.Scale/capitalHeight, p.Theme.Ink.Mix(p.Theme.Floor, 0.12))
	}
}

// Spot returns the place that stands for a room: near its middle, and clear of walls and symbols.
func (d *Drawing) Spot(id int) Vec {
	if d.spots == nil {
		d.spots = make([]Vec, len(d.m.Rooms))
	}
	if d.spots[id-1] == (Vec{}) {
		d.spots[id-1] = d.findSpot(&d.m.Rooms[id-1])
	}
	return d.spots[id-1]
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
	const underneath, beside = 5000, 3
	for y := (at.Y - 2) >> 1; y <= (at.Y+1)>>1 && score < limit; y++ {
		for x := (at.X - 2) >> 1; x <= (at.X+1)>>1; x++ {
			p, cost := grid.Point{X: x, Y: y}, 2*underneath
			if room.Bounds.Contains(p) && d.m.RoomAt(p) == room.ID {
				switch cover := d.coverAt(p); {
				case cover&occupied != 0:
					cost = underneath
				case cover != 0, d.m.Dressed() && d.m.Terrain[d.m.Index(p)] != level.Bare:
					cost = 4 * beside
				default:
					continue
				}
			}
			switch dx, dy := 2*x+1-at.X, 2*y+1-at.Y; {
			case dx*dx <= 1 && dy*dy <= 1:
				score += cost
			case dy*dy <= 1:
				score += beside // numbers are wider than they are tall
			default:
				score += beside / 3
			}
		}
	}
	return score
}
