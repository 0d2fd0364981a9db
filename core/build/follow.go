package build

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Follow walks from a corridor's cell for as long as an open side leads along a way, to a corridor
// that is not Forbidden. Of two such cells it takes the lower in number. It appends at most that
// many steps, and returns the cell where they end.
func (c *Cells) Follow(cell int, way grid.Point, most int, steps []grid.Side) (int, []grid.Side) {
	const shut = Forbidden | level.RoomFloor
	first, firsts, second, seconds := grid.East, way.X, grid.South, way.Y
	if way.X < 0 {
		first, firsts = grid.West, -way.X
	}
	if way.Y < 0 {
		first, firsts, second, seconds = grid.North, -way.Y, first, firsts
	}
	flags, walls, toFirst, toSecond := c.flags, c.walls, c.Next(0, first), c.Next(0, second)
	taken := len(steps)
	for steps = slices.Grow(steps, most)[:taken+most]; taken < len(steps); taken++ {
		switch walled := grid.Side(walls[cell]); {
		case walled&first == 0 && firsts > 0 && flags[cell+toFirst]&shut == 0:
			cell, firsts, steps[taken] = cell+toFirst, firsts-1, first
		case walled&second == 0 && seconds > 0 && flags[cell+toSecond]&shut == 0:
			cell, seconds, steps[taken] = cell+toSecond, seconds-1, second
		default:
			return cell, steps[:taken]
		}
	}
	return cell, steps
}
