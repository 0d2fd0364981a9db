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
func findDoorways(c *step.Context) *doorways {
	fits := make([]bool, len(c.Graph.Joins))
	d := &doorways{fits: fits}
	for _, gates := range [2]bool{true, false} {
		if gates && c.Course.Wings == 0 && c.Orders.Doors == nil {
			continue
		}
		for i, join := range c.Graph.Joins {
			if join.Door == build.NoDoor || gates != (c.Course.Gate(int32(i)) || c.Orders.Door(int32(i)).Asked) {
				continue
			}
			door := &c.Map.Doors[join.Door]
			inside, side := c.Cell(door.A.X, door.A.Y), door.Side()
			if c.Map.Thick {
				fits[i] = takeTile(c, c.Next(inside, side), side)
			} else {
				fits[i] = hasPost(c, inside, side, side.Left()) && hasPost(c, inside, side, side.Right())
			}
		}
	}
	if c.Course.Planned() || c.ToDress.Any() {
		d.tailor(c)
	}
	return d
}

// takeTile takes a corridor cell that runs straight between two walls, and is next to no door.
func takeTile(c *step.Context, tile int, heading grid.Side) bool {
	if c.Is(c.Next(tile, heading.Left()), build.Floor) || c.Is(c.Next(tile, heading.Right()), build.Floor) || !tileIsFree(c, tile, heading) {
		return false
	}
	c.Take(tile)
	return true
}

// tileIsFree reports whether a corridor cell has floor ahead, and no door on, before or behind it.
func tileIsFree(c *step.Context, tile int, heading grid.Side) bool {
	isDoor := func(cell int) bool { return c.Is(cell, level.CorridorFloor) && c.Is(cell, build.Taken) }
	ahead, behind := c.Next(tile, heading), c.Next(tile, heading.Opposite())
	return c.Is(ahead, build.Floor) && !c.Is(tile, build.Taken) && !isDoor(ahead) && !isDoor(behind)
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
		if _, passage := passageOf(c, int32(i)); passage.Purpose == step.WayRound {
			goals = append(goals, c.Graph.Joins[i].From, c.Graph.Joins[i].To)
		}
	}
	for _, space := range goals {
		for ; t.nodes[space].parent != 0 && !needed[t.nodes[space].join]; space = t.nodes[space].parent {
			needed[t.nodes[space].join] = true
		}
	}
	if t.tailored != nil {
		hangTailoredDoors(c, t.doorways, stream, needed)
	}
	doors, secrets := c.Options.Int(Doors), c.Options.Int(Secrets)
	for i, join := range c.Graph.Joins {
		if !t.fits[i] || t.tailored != nil && t.tailored[i] {
			continue
		}
		// Both are rolled every time, so that moving one slider leaves the other's doors alone.
		plain, secret := c.Dice.Percent(doors), c.Dice.Percent(secrets)
		switch door := &c.Map.Doors[join.Door]; {
		case door.Kind == level.Locked:
		case secret && !needed[i] && !frontDoor(c, join):
			door.Kind = level.Secret
		case plain:
			door.Kind = level.Plain
		}
	}
	return needed
}
