package populate

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// doorway describes a join as a place for a door.
type doorway struct {
	fits, tailored, wide bool
	// needed ones may not be secret.
	needed bool
	// leader is the join that stands for all those of a wide doorway, or else its own.
	leader int32
}

// findDoorways says where doors could hang. On a thick map it takes those doors' tiles, gates
// and those that are asked for first, so that any or all of them can be used together.
func (t *tree) findDoorways(c *step.Context) {
	t.doorways = build.Zeroed(t.doorways, len(c.Graph.Joins))
	anyFirst := c.Course.Wings > 0 || c.Orders.Doors != nil
	for _, first := range [2]bool{true, false} {
		if first && !anyFirst {
			continue
		}
		for i, join := range c.Graph.Joins {
			d := &t.doorways[i]
			if d.leader = int32(i); join.Door == build.NoDoor || anyFirst && first != (c.Course.Gate.At(int32(i)) || c.Orders.Doors.At(int32(i)).Asked) {
				continue
			}
			door := &c.Map.Doors[join.Door]
			inside, beyond := c.Cell(door.A.X, door.A.Y), c.Cell(door.B.X, door.B.Y)
			if !c.Map.Thick {
				side := door.Side()
				d.fits = hasPost(c, inside, side, side.Left()) && hasPost(c, inside, side, side.Right())
				continue
			}
			// A door's tile runs straight between two walls.
			if aside := c.Stride + 1 - grid.Abs(beyond-inside); !c.Is(beyond-aside, build.Floor) && !c.Is(beyond+aside, build.Floor) &&
				tileIsFree(&c.Cells, inside, beyond) {
				d.fits = true
				c.Take(beyond)
			}
		}
	}
	if anyTailored(c) {
		t.tailor(c)
	}
}

// tileIsFree reports whether the corridor cell beyond a doorway has floor ahead, and no door on, before or behind it.
func tileIsFree(c *build.Cells, inside, tile int) bool {
	isDoor := func(cell int) bool { return c.Is(cell, build.Taken) && c.Is(cell, level.CorridorFloor) }
	ahead := 2*tile - inside
	return c.Is(ahead, build.Floor) && !c.Is(tile, build.Taken) && !isDoor(ahead) && !isDoor(inside)
}

// hasPost reports whether a wall meets one end of the doorway on that side of a cell.
func hasPost(c *step.Context, cell int, side, end grid.Side) bool {
	return c.Walled(cell, end) || c.Walled(c.Next(cell, side), end) || c.Walled(c.Next(cell, end), side)
}

// frontDoor reports whether a doorway opens on a lane, where no house could hide it.
func frontDoor(c *step.Context, join build.Join) bool {
	return c.Map.Outdoors && (c.Graph.Spaces[join.From].Room == 0 || c.Graph.Spaces[join.To].Room == 0)
}

// hangDoors fills the doorways that are not locked. No secret door goes on the way to the down
// ladder or to a key, or on a loop that is meant to be seen.
func hangDoors(c *step.Context, t *tree, keyRooms []int32, stream dice.Dice) {
	need := func(space int32) {
		for ; t.nodes[space].parent != 0 && !t.doorways[t.nodes[space].join].needed; space = t.nodes[space].parent {
			t.doorways[t.nodes[space].join].needed = true
		}
	}
	need(t.exit)
	for _, space := range keyRooms {
		need(space)
	}
	if anyTailored(c) {
		for i, join := range c.Graph.Joins {
			if _, passage := passageOf(c, int32(i)); passage.Role == step.WayRound {
				need(join.From)
				need(join.To)
			}
		}
		hangTailoredDoors(c, t, stream)
	}
	doors, secrets, roll := c.Options.Int(Doors), c.Options.Int(Secrets), c.Dice
	for i, join := range c.Graph.Joins {
		d := t.doorways[i]
		if !d.fits || d.tailored {
			continue
		}
		// Both are rolled every time, so that moving one slider leaves the other's doors alone.
		kind := level.Open
		if roll.Percent(doors) {
			kind = level.Plain
		}
		if roll.Percent(secrets) && !d.needed && !frontDoor(c, join) {
			kind = level.Secret
		}
		door := &c.Map.Doors[join.Door]
		door.Kind = max(door.Kind, kind) // a lock stays
	}
}
