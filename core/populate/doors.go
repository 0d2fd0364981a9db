package populate

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// doorways describes each join as a place for a door.
type doorways struct {
	fits []bool // a door could hang there
	// The rest are nil where no doorway is tailored.
	tailored []bool
	wide     []bool
	// follows leads from each join of a wide doorway to the one that stands for them all.
	follows []int32
}

func (d *doorways) leader(join int32) int32 {
	if d.follows == nil {
		return join
	}
	return join + d.follows[join]
}

// findDoorways says where doors could hang. On a thick map it takes those doors' tiles, gates
// and those that are asked for first, so that any or all of them can be used together.
func (d *doorways) findDoorways(c *step.Context) {
	*d = doorways{fits: build.Zeroed(d.fits, len(c.Graph.Joins))}
	anyFirst := c.Course.Wings > 0 || c.Orders.Doors != nil
	for _, first := range [2]bool{true, false} {
		if first && !anyFirst {
			continue
		}
		for i, join := range c.Graph.Joins {
			if join.Door == build.NoDoor || anyFirst && first != (c.Course.Gate.At(int32(i)) || c.Orders.Doors.At(int32(i)).Asked) {
				continue
			}
			door := &c.Map.Doors[join.Door]
			inside, beyond := c.Cell(door.A.X, door.A.Y), c.Cell(door.B.X, door.B.Y)
			if !c.Map.Thick {
				side := door.Side()
				d.fits[i] = hasPost(c, inside, side, side.Left()) && hasPost(c, inside, side, side.Right())
				continue
			}
			// A door's tile runs straight between two walls.
			if aside := c.Stride + 1 - grid.Abs(beyond-inside); !c.Is(beyond-aside, build.Floor) && !c.Is(beyond+aside, build.Floor) &&
				tileIsFree(&c.Cells, inside, beyond) {
				d.fits[i] = true
				c.Take(beyond)
			}
		}
	}
	if c.Course.Passage != nil || c.ToDress.Any() {
		d.tailor(c)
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
// ladder or to a key, or on a loop that is meant to be seen. It returns those joins.
func hangDoors(c *step.Context, t *tree, keyRooms []int32, stream dice.Dice) []bool {
	needed, goals := make([]bool, len(c.Graph.Joins)), append(keyRooms, t.exit)
	for i := range t.tailored {
		if _, passage := passageOf(c, int32(i)); passage.Role == step.WayRound {
			goals = append(goals, c.Graph.Joins[i].From, c.Graph.Joins[i].To)
		}
	}
	for _, space := range goals {
		for ; t.nodes[space].parent != 0 && !needed[t.nodes[space].join]; space = t.nodes[space].parent {
			needed[t.nodes[space].join] = true
		}
	}
	if t.tailored != nil {
		hangTailoredDoors(c, &t.doorways, stream, needed)
	}
	doors, secrets, roll := c.Options.Int(Doors), c.Options.Int(Secrets), c.Dice
	for i, join := range c.Graph.Joins {
		if !t.fits[i] || t.tailored != nil && t.tailored[i] {
			continue
		}
		// Both are rolled every time, so that moving one slider leaves the other's doors alone.
		kind := level.Open
		if roll.Percent(doors) {
			kind = level.Plain
		}
		if roll.Percent(secrets) && !needed[i] && !frontDoor(c, join) {
			kind = level.Secret
		}
		door := &c.Map.Doors[join.Door]
		door.Kind = max(door.Kind, kind) // a lock stays
	}
	return needed
}
