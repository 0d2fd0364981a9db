package populate

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// A doorway is tailored where a motif will dress it, or where the layout has said what its passage
// is for. It may then hold a wide door, and it rolls dice of its own. Link format 1 fixes how all
// other doorways are filled.

func dressed(c *step.Context, p grid.Point) bool { return c.ToDress.At(p) != nil }

func anyTailored(c *step.Context) bool { return c.Course.Passage != nil || c.ToDress.Any() }

// tailor marks the tailored doorways, and fits doors to the wide ones.
func (t *tree) tailor(c *step.Context) {
	for i, join := range c.Graph.Joins {
		if join.Door != build.NoDoor {
			_, passage := passageOf(c, int32(i))
			t.doorways[i].tailored = passage.Role != step.Unplanned || dressed(c, c.Map.Doors[join.Door].A)
		}
	}
	t.fitWideDoors(c)
}

// passageOf returns the corridor that a join leads into or out of, or 0, and what it is for.
func passageOf(c *step.Context, join int32) (int32, step.Passage) {
	j := c.Graph.Joins[join]
	for _, space := range [2]int32{j.To, j.From} {
		if c.Graph.Spaces[space].Room == 0 {
			return space, c.Course.Passage.At(space)
		}
	}
	return 0, step.Passage{}
}

// opensPassage reports whether a join is at the end of a passage with that role from which it was dug.
func opensPassage(c *step.Context, join int32, role step.Role) bool {
	return c.Course.Passage.At(c.Graph.Joins[join].To).Role == role
}

func onWayBack(c *step.Context, join int32) bool {
	j := &c.Graph.Joins[join]
	return c.Course.Passage.At(j.From).Role == step.WayBack || c.Course.Passage.At(j.To).Role == step.WayBack
}

// onWayRound reports whether a room is at one end of a passage that closes a loop for all to see.
func onWayRound(c *step.Context, space int32) bool {
	for way := range c.Graph.Ways(space) {
		if c.Course.Passage.At(way.To).Role == step.WayRound {
			return true
		}
	}
	return false
}

// hangTailoredDoors fills the tailored doorways that are not locked. Each rolls by its place, or by
// that of the doorway that it mirrors.
func hangTailoredDoors(c *step.Context, t *tree, stream dice.Dice) {
	const nearEnd, farEnd, secrecy = -1, -2, -3 // beside a cell, these name a passage's rolls
	doors, secrets := c.Options.Int(Doors), c.Options.Int(Secrets)
	overt := overtPassages(c, t)
	for i, join := range c.Graph.Joins {
		i, d := int32(i), t.doorways[i]
		if !d.tailored || !d.fits || c.Map.Doors[join.Door].Kind == level.Locked {
			continue
		}
		door, leader := &c.Map.Doors[join.Door], &c.Map.Doors[c.Graph.Joins[d.leader].Door]
		if door != leader {
			door.Kind = leader.Kind
			continue
		}
		roll := stream.At(c.Cell(door.A.X, door.A.Y), c.Cell(door.B.X, door.B.Y))
		plain, secret := roll.Percent(doors), roll.Percent(secrets) && !mustShow(c, d, join)
		if space, passage := passageOf(c, i); passage.Role != step.Unplanned || hasTwoDoorways(c, space) {
			end, original := farEnd, originalOf(c, space)
			if join.To == space {
				end = nearEnd
			}
			cell := int(c.Graph.Spaces[original].Cell)
			own, both := stream.At(cell, end), stream.At(cell, secrecy)
			plain = own.Percent(doors) && passage.Role != step.Breach
			secret = !overt[original] && (both.Percent(secrets) || passage.Role == step.WayBack && secrets > 0)
		}
		if secret {
			door.Kind = level.Secret
		} else if plain {
			door.Kind = level.Plain
		}
	}
}

func originalOf(c *step.Context, space int32) int32 {
	if original := c.Course.Passage.At(space).Mirrors; original != 0 {
		return original
	}
	return space
}

// hasTwoDoorways reports whether a space is a corridor that leads from one doorway to another, and
// nowhere else.
func hasTwoDoorways(c *step.Context, space int32) bool {
	for way := range c.Graph.Ways(space) {
		if c.Graph.Spaces[space].Ways != 2 || c.Graph.Joins[way.Join].Door == build.NoDoor {
			return false
		}
	}
	return space != 0
}

func mustShow(c *step.Context, d doorway, join build.Join) bool {
	return d.needed || d.wide || c.Map.Doors[join.Door].Kind == level.Locked || frontDoor(c, join)
}

// overtPassages marks, by the original of each mirrored pair, the corridors that cannot be secret
// at both ends.
func overtPassages(c *step.Context, t *tree) []bool {
	overt := make([]bool, len(c.Graph.Spaces))
	for i, join := range c.Graph.Joins {
		space, passage := passageOf(c, int32(i))
		if space == 0 || join.Door == build.NoDoor {
			continue
		}
		// A corridor of one cell has one door for both its ends.
		tile, d := c.Map.Doors[join.Door].B, t.doorways[i]
		hangs := d.tailored && (d.fits || c.Map.Thick && c.Is(c.Cell(tile.X, tile.Y), build.Taken))
		mayHide := passage.Role == step.Unplanned || passage.Role == step.Ordinary || passage.Role == step.WayBack
		if mustShow(c, d, join) || !hangs || !mayHide {
			overt[originalOf(c, space)] = true
		}
	}
	return overt
}

// keySpot picks a key's cell. In a dressed room it is one in a corner, if there is any, which leaves
// the floor to the furniture.
func keySpot(c *step.Context, room int, stream dice.Dice) int {
	spans := c.Spans(room)
	if !dressed(c, c.Point(int(spans[0].Start))) {
		return c.Spot(room, c.Dice)
	}
	roll := stream.At(int(spans[0].Start), 0)
	best, corners := c.Spot(room, &roll), 0
	for _, span := range spans {
		for _, end := range [2]struct {
			cell int
			side grid.Side
		}{{int(span.Start), grid.West}, {int(span.Start + span.Length - 1), grid.East}} {
			if c.Walled(end.cell, end.side) && c.Walled(end.cell, grid.North) != c.Walled(end.cell, grid.South) && !c.Is(end.cell, build.Taken) {
				corners++
				if roll.Below(corners) == 0 {
					best = end.cell
				}
			}
		}
	}
	return best
}
