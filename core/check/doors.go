package check

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

func (c *checker) listDoors() error {
	c.listed, c.barred = make([]grid.Side, len(c.Cells)), make([]grid.Side, len(c.Cells))
	for _, door := range c.Doors {
		if !c.floor(door.A) || !c.floor(door.B) || door.A.Distance(door.B) != 1 {
			return broken(RealDoors, door.A, "a door is not between two floor cells side by side")
		}
		a, b, side := c.Index(door.A), c.Index(door.B), door.A.Facing(door.B)
		switch {
		case !c.open(door.A, side):
			return broken(RealDoors, door.A, "a door is walled up")
		case c.listed[a]&side != 0:
			return broken(RealDoors, door.A, "a door is listed twice")
		case door.Kind > level.Locked || door.Key < 0 || (door.Kind == level.Locked) != (door.Key != 0):
			return broken(Model, door.A, "a door's kind and its key disagree")
		case c.Room[a] != 0 && c.Room[a] == c.Room[b]:
			return broken(RoomsAsked, door.A, "a door links a room to itself")
		case c.Thick && c.Cells[b] != level.CorridorFloor:
			return broken(RealDoors, door.B, "a door's tile is not a corridor cell")
		}
		c.listed[a] |= side
		c.listed[b] |= side.Opposite()
		if door.Kind == level.Secret || door.Kind == level.Locked {
			c.barred[a] |= side
			c.barred[b] |= side.Opposite()
		}
	}
	return nil
}

// wider reports whether a doorway goes on, with no wall between, towards one side.
func (c *checker) wider(door level.Door, along grid.Side) bool {
	return c.open(door.A, along) && c.open(door.B, along) && c.open(door.A.Step(along), door.A.Facing(door.B))
}

func (c *checker) doorways() error {
	joined, wide := map[[2]int]bool{}, map[[2]grid.Point]level.Door{}
	for _, door := range c.Doors {
		if along := door.A.Facing(door.B).Left(); c.wider(door, along) || c.wider(door, along.Opposite()) {
			wide[[2]grid.Point{door.A, door.B}] = door
		}
	}
	for _, door := range c.Doors {
		along := grid.West
		if door.A.Y == door.B.Y {
			along = grid.North
		}
		for _, end := range [2]grid.Side{along, along.Opposite()} {
			if door.Kind == level.Open || !c.wider(door, end) {
				continue
			}
			next := wide[[2]grid.Point{door.A.Step(end), door.B.Step(end)}]
			if next.Kind != door.Kind || next.Key != door.Key || next.Look != door.Look {
				return broken(RealDoors, door.A, "a door does not fill its wide doorway, all alike")
			}
		}
		a, b := c.roomAt(door.A), c.roomAt(door.B)
		if a == 0 || b == 0 ||
			c.wider(door, along) && c.roomAt(door.A.Step(along)) == a && c.roomAt(door.B.Step(along)) == b {
			continue
		}
		pair := [2]int{min(a, b), max(a, b)}
		if joined[pair] {
			return broken(RealDoors, door.A, "two rooms share more than one doorway")
		}
		joined[pair] = true
	}
	return nil
}

func (c *checker) doorTiles() error {
	tiles := c.Tiles()
	hung := make([]bool, len(tiles.Codes))
	for _, door := range c.Doors {
		if door.Kind == level.Open {
			continue
		}
		at, through := c.TileOfDoor(door), door.A.Facing(door.B)
		if hung[at.Y*tiles.Width+at.X] {
			return broken(RealDoors, door.B, "two doors share a tile")
		}
		hung[at.Y*tiles.Width+at.X] = true
		for _, side := range grid.Sides {
			tile, passage := tiles.At(at.Step(side)), side == through || side == through.Opposite()
			switch {
			case !passage && c.wider(door, side):
				if tile != level.DoorTile {
					return broken(RealDoors, door.B, "a wide door's tiles have a gap")
				}
			case tile == level.DoorTile:
				return broken(RealDoors, door.B, "two door tiles are side by side")
			case passage && !level.Walkable(tile):
				return broken(RealDoors, door.B, "a door's tile lacks floor on two opposite sides")
			case !passage && tile != level.WallTile:
				return broken(RealDoors, door.B, "a door's tile lacks wall on the other two sides")
			}
		}
	}
	return nil
}
