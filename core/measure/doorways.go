package measure

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Doorways finds the Doors that make up a wide doorway. It gives them as indexes into the map's list.
type Doorways struct {
	m      *level.Map
	byEdge map[int]int // each door's index plus one
}

// NewDoorways knows of the doors that leave a cell of the area.
func NewDoorways(m *level.Map, area grid.Rect) Doorways {
	w := Doorways{m, map[int]int{}}
	for i := range m.Doors {
		if door := &m.Doors[i]; area.Contains(door.A) {
			w.byEdge[w.edge(door.A, door.B)] = i + 1
		}
	}
	return w
}

func (w Doorways) edge(a, b grid.Point) int {
	return 2*min(w.m.Index(a), w.m.Index(b)) + grid.Abs(a.X-b.X)
}

// Between returns the door between two cells that are side by side, or -1.
func (w Doorways) Between(a, b grid.Point) int { return w.byEdge[w.edge(a, b)] - 1 }

// Beside returns the next door along the wall, if no wall parts the two, or -1.
func (w Doorways) Beside(i int, along grid.Side) int {
	door := &w.m.Doors[i]
	if !w.m.IsOpen(door.A, along) || !w.m.IsOpen(door.B, along) {
		return -1
	}
	return w.Between(door.A.Step(along), door.B.Step(along))
}

// Across lists a door with all that stand Beside it and face the same way, from left to right.
func (w Doorways) Across(i int) []int {
	row, side := []int{i}, w.m.Doors[i].Side()
	for _, along := range [2]grid.Side{side.Left(), side.Right()} {
		slices.Reverse(row)
		for next := w.Beside(i, along); next >= 0 && w.m.Doors[next].Side() == side; next = w.Beside(next, along) {
			row = append(row, next)
		}
	}
	return row
}
