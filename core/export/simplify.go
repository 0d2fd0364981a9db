package export

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// stray is how far, in cells, a tabletop's wall may lie from the drawn one: about its own width.
const stray = 0.17

// simplified returns the walls with no more points than play needs. Wherever a door or another
// wall ends on a wall, that stays just where it was, so no gap opens.
func simplified(outline draw.Outline) [][]draw.Vec {
	ends := joints{}
	for _, wall := range outline.Walls {
		ends.add(wall[0], wall[len(wall)-1])
	}
	for _, leaf := range outline.Doors {
		ends.add(leaf.From, leaf.To)
	}
	walls := make([][]draw.Vec, len(outline.Walls))
	for w, wall := range outline.Walls {
		kept, first := []draw.Vec{wall[0]}, 0
		for i, pinned := range ends.pins(wall) {
			if pinned && i > 0 {
				kept, first = straighten(kept, wall[first:i+1]), i
			}
		}
		walls[w] = kept
	}
	return walls
}

// straighten is the Douglas-Peucker algorithm. It appends what it keeps of a line, but its first point.
func straighten(kept, line []draw.Vec) []draw.Vec {
	last := len(line) - 1
	farthest, most := 0, 1.0
	for i := 1; i < last; i++ {
		if away := distanceTo(line[0], line[last], line[i]) / leeway(line[i]); away > most {
			farthest, most = i, away
		}
	}
	if farthest == 0 {
		return append(kept, line[last])
	}
	return straighten(straighten(kept, line[:farthest+1]), line[farthest:])
}

// leeway is stray, but less near the middle of a cell, where a token stands.
func leeway(v draw.Vec) float64 {
	x, y := v.X-math.Floor(v.X)-0.5, v.Y-math.Floor(v.Y)-0.5
	return min(stray, max(math.Sqrt(x*x+y*y)-0.12, 0.01))
}

// distanceTo measures from the segment a, b to v.
func distanceTo(a, b, v draw.Vec) float64 {
	dx, dy, x, y := b.X-a.X, b.Y-a.Y, v.X-a.X, v.Y-a.Y
	along := min(max((x*dx+y*dy)/max(dx*dx+dy*dy, 1e-12), 0), 1)
	x, y = x-along*dx, y-along*dy
	return math.Sqrt(x*x + y*y)
}

// joints holds the ends of walls and doors, by the nearest corner of a cell.
type joints map[grid.Point][]draw.Vec

func nearestCorner(v draw.Vec) grid.Point {
	return grid.Point{X: int(math.Floor(v.X + 0.5)), Y: int(math.Floor(v.Y + 0.5))}
}

func (j joints) add(ends ...draw.Vec) {
	for _, end := range ends {
		j[nearestCorner(end)] = append(j[nearestCorner(end)], end)
	}
}

// pins marks each point of a wall that is a joint, and both ends of a segment that has one along it.
func (j joints) pins(wall []draw.Vec) []bool {
	const touching = 1e-3
	pinned := make([]bool, len(wall))
	for i, to := range wall[1:] {
		from := wall[i]
		a, b := nearestCorner(from), nearestCorner(to)
		for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
			for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
				for _, end := range j[grid.Point{X: x, Y: y}] {
					if distanceTo(from, to, end) < touching {
						pinned[i], pinned[i+1] = pinned[i] || end != to, pinned[i+1] || end != from
					}
				}
			}
		}
	}
	pinned[len(wall)-1] = true
	return pinned
}
