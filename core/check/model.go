package check

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

func (c *checker) arrays() error {
	size := c.Width * c.Height
	if c.Width <= 0 || c.Height <= 0 || len(c.Cells) != size || len(c.Walls) != size || len(c.Room) != size {
		return broken(Model, grid.Point{}, "the arrays are not width times height long")
	}
	return nil
}

func (c *checker) cells() error {
	for i, kind := range c.Cells {
		switch {
		case kind > level.CorridorFloor || c.Walls[i] > uint8(grid.AllSides) || c.Room[i] > uint32(len(c.Rooms)):
			return broken(Model, c.point(i), "a cell holds a number out of range")
		case (kind == level.RoomFloor) != (c.Room[i] != 0):
			return broken(Model, c.point(i), "a cell's kind and its room disagree")
		case kind == level.Rock && c.Walls[i] != 0:
			return broken(Model, c.point(i), "rock has walls")
		}
	}
	return nil
}

func (c *checker) walls() error {
	for y := range c.Height {
		for x, kind := range c.Cells[y*c.Width:][:c.Width] {
			if kind == level.Rock {
				continue
			}
			for _, side := range grid.Sides {
				if err := c.wall(grid.Point{X: x, Y: y}, side); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (c *checker) wall(p grid.Point, side grid.Side) error {
	cell, q := c.Index(p), p.Step(side)
	open := c.Walls[cell]&uint8(side) == 0
	if !c.floor(q) {
		if open {
			return broken(Model, p, "floor is open to rock")
		}
		return nil
	}
	next := c.Index(q)
	here, beyond := c.Room[cell], c.Room[next]
	switch {
	case open != (c.Walls[next]&uint8(side.Opposite()) == 0):
		return broken(Model, p, "a wall stands on one side of an edge only")
	case open && here != beyond && c.listed[cell]&side == 0:
		return broken(RealDoors, p, "an opening out of a room is not listed")
	case !open && here != 0 && here == beyond:
		return broken(Model, p, "a wall stands inside a room")
	case !open && c.Thick:
		return broken(Model, p, "a thick map has a wall between two floor cells")
	case c.Thick && here != beyond && here != 0 && beyond != 0:
		return broken(Model, p, "a thick map has two rooms side by side")
	}
	return nil
}

func (c *checker) thickness() error {
	if !c.Thick {
		return nil
	}
	inner := c.Bounds().Grow(-1)
	for y := range c.Height {
		for x, kind := range c.Cells[y*c.Width:][:c.Width] {
			if kind == level.Rock {
				continue
			}
			p := grid.Point{X: x, Y: y}
			if !inner.Contains(p) {
				return broken(Model, p, "a thick map has floor on its border")
			}
			cell := c.Index(p)
			for _, dx := range [2]int{-1, 1} {
				if below := cell + c.Width; c.Cells[below+dx] != level.Rock && c.Cells[below]|c.Cells[cell+dx] == level.Rock {
					return broken(Model, p, "a thick map has floor cells that touch only at a corner")
				}
			}
		}
	}
	return nil
}

func (c *checker) rooms() error {
	type found struct {
		bounds grid.Rect
		area   int
		piece  int32
	}
	seen := make([]found, len(c.Rooms))
	piece, _ := c.pieces(c.listed, nil)
	for y := range c.Height {
		for x, id := range c.Room[y*c.Width:][:c.Width] {
			if id == 0 {
				continue
			}
			room, here := &seen[id-1], piece[y*c.Width+x]
			if room.area > 0 && room.piece != here {
				return broken(RoomsAsked, grid.Point{X: x, Y: y}, "a room is in more than one piece")
			}
			*room = found{room.bounds.Union(grid.Spot(grid.Point{X: x, Y: y})), room.area + 1, here}
		}
	}
	for i, room := range c.Rooms {
		at := grid.Point{X: room.Bounds.X, Y: room.Bounds.Y}
		switch {
		case room.ID != i+1 || int(room.Shape) >= len(level.ShapeNames):
			return broken(Model, at, "a room's id or shape is wrong")
		case room.Area == 0 || room.Area != seen[i].area || room.Bounds != seen[i].bounds:
			return broken(RoomsAsked, at, "a room's bounds or area do not count its floor")
		}
	}
	return nil
}

func (c *checker) tree() error {
	for i, node := range c.Tree {
		at := grid.Point{X: node.Bounds.X, Y: node.Bounds.Y}
		for _, child := range node.Children {
			if child == -1 {
				continue
			}
			if child <= i || child >= len(c.Tree) || c.Tree[child].Parent != i ||
				c.Tree[child].Depth != node.Depth+1 || node.Bounds.Union(c.Tree[child].Bounds) != node.Bounds {
				return broken(Model, at, "a node of the tree and its child disagree")
			}
		}
		if node.Room != 0 && (node.Room < 0 || node.Room > len(c.Rooms) || node.Bounds.Union(c.Rooms[node.Room-1].Bounds) != node.Bounds) {
			return broken(Model, at, "a leaf of the tree does not hold its room")
		}
	}
	return nil
}
