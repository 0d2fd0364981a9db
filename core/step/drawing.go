package step

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Drawing is a room that a plan draws as text. Its floor is in one piece, with bounds that start at 0, 0.
type Drawing struct {
	Floor grid.Mask
	Marks Marks
}

// Mark is something that a drawing puts in its room.
type Mark struct {
	Sort MarkSort
	// Value is the level.DoorKind, the index into Map.Exits, the level.ItemKind or the level.Terrain.
	Value   uint8
	Feature *feature.Kind
	// A door's Bounds are the floor cell inside it, and it faces out.
	Bounds grid.Rect
	Facing grid.Side
}

// MarkSort says what a Mark stands for.
type MarkSort uint8

// The sorts of mark. Those from ItemMark on furnish a room.
const (
	DoorMark MarkSort = iota
	LadderMark
	ItemMark
	GroundMark
	FeatureMark
)

// At returns the cell of a mark that has only one.
func (m *Mark) At() grid.Point { return m.Bounds.Corner() }

// Blocks reports whether nobody can stand on the mark.
func (m *Mark) Blocks() bool {
	return m.Sort == FeatureMark && m.Feature.Solid || m.Sort == GroundMark && level.IsGap(m.Value)
}

// Marks lists those of one room.
type Marks []Mark

// Moved returns the marks as they lie once each cell has been shifted, turned or mirrored.
func (marks Marks) Moved(to func(grid.Point) grid.Point) Marks {
	moved := slices.Clone(marks)
	for i := range moved {
		m := &moved[i]
		first, last := m.At(), grid.Point{X: m.Bounds.Right() - 1, Y: m.Bounds.Bottom() - 1}
		m.Bounds, m.Facing = grid.Spot(to(first)).Union(grid.Spot(to(last))), to(first).Facing(to(first.Step(m.Facing)))
	}
	return moved
}

// Doors lists the marks of doorways.
func (marks Marks) Doors() Marks {
	return slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool { return m.Sort != DoorMark })
}

// Furnish reports whether the marks say what the room holds, so that nothing is to be added.
func (marks Marks) Furnish() bool {
	return slices.ContainsFunc(marks, func(m Mark) bool { return m.Sort >= ItemMark })
}

// SetMarks gives a new room its marks, which lie on the map. It must have rock all round it. No
// path will open on a mark nor, if the room has doors, anywhere but at one of them.
func (c *Context) SetMarks(room int, marks Marks) {
	c.Orders.Marks.Set(int32(room), marks)
	// Reach is 1 for the rock at the sides, and 2 for that at the corners as well.
	seal := func(r grid.Rect, reach int) {
		for p := range r.Grow(1).Cells {
			if cell := c.Cell(p.X, p.Y); r.Contains(p) || !c.Is(cell, build.Floor) && p.Distance(r.Nearest(p)) <= reach {
				c.Seal(cell, true)
			}
		}
	}
	for _, mark := range marks {
		if mark.Sort == DoorMark {
			continue
		}
		seal(mark.Bounds, 1)
		for p := range mark.Bounds.Cells {
			if cell := c.Cell(p.X, p.Y); !c.Is(cell, build.Taken) {
				c.Take(cell)
			}
		}
		if mark.Sort == LadderMark && c.Orders.Ladders[mark.Value].Line == 0 {
			c.Orders.Ladders[mark.Value] = Ladder{Fixed: true, At: mark.At(), Line: c.Line}
		}
	}
	doors := marks.Doors()
	if len(doors) == 0 {
		return
	}
	for _, span := range c.Spans(room) {
		start := c.Point(int(span.Start))
		seal(grid.Rect{X: start.X, Y: start.Y, Width: int(span.Length), Height: 1}, 2)
	}
	// A secret door stays shut until the map is joined up without it, if the room has another.
	overt := func(door Mark) bool { return level.DoorKind(door.Value) != level.Secret }
	hidden := !slices.ContainsFunc(doors, overt)
	for _, door := range doors {
		cell := c.Cell(door.Bounds.X, door.Bounds.Y)
		if c.Seal(c.Next(cell, door.Facing), false); hidden || overt(door) {
			c.Seal(cell, false)
		}
	}
	if len(doors) == 1 && hidden {
		c.Orders.Optional.Set(c.SpaceOf(room), true)
	}
}
