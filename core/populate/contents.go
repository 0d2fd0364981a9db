package populate

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// CellsPerThing is how much floor a large room has for each thing in it.
const CellsPerThing = 70

// mostLeftEmpty is the size, in things, past which a room always has one.
const mostLeftEmpty = 10

// stock places the boss by the down ladder, treasure where only the curious go, and dangers that
// grow with the distance from the entrance. The entrance is safe. What a motif dresses is left to it.
func stock(c *step.Context, t *tree, usual int) {
	roll := c.Dice
	put := func(kind level.ItemKind, room int) {
		if c.Vacancies(room) > 0 {
			place(c, kind, c.Spot(room, roll), 0)
		}
	}
	c.Map.Items = slices.Grow(c.Map.Items, len(c.Map.Rooms)*usual/64+4)
	last := int(c.Graph.Spaces[t.exit].Room)
	if !dressed(c, c.Map.Exits[1]) && !c.Orders.HasBoss && c.Orders.Percent(last, c.Map.Exits[1], usual) > 0 {
		placeBoss(c, last)
	}

	deepest, depths, deadEnds := 1, int64(0), 1
	for id := 1; id <= len(c.Map.Rooms); id++ {
		space := c.SpaceOf(id)
		deepest, depths = max(deepest, int(t.nodes[space].depth)), depths+int64(t.nodes[space].depth)
		if c.Graph.Spaces[space].Ways <= 1 {
			deadEnds++
		}
	}
	usualDanger := int(100 * depths / int64(len(c.Map.Rooms)) / int64(deepest))
	// Where most rooms are dead ends, treasure in all of them would be no find.
	findPercent := min(90, 100*len(c.Map.Rooms)/(4*deadEnds))
	for id := 1; id <= len(c.Map.Rooms); id++ {
		space, percent := c.SpaceOf(id), usual
		if c.Orders.Stocks != nil || c.Orders.Marks != nil {
			percent = c.Orders.Percent(id, c.Point(int(c.Graph.Spaces[space].Cell)), usual)
		}
		entrance := space == t.order[0] && len(c.Map.Rooms) > 1
		if percent == 0 || entrance || c.ToDress != nil && dressed(c, c.Point(int(c.Graph.Spaces[space].Cell))) {
			continue
		}
		// Far rooms are stocked more often than near ones, as far as 0 and 100 allow.
		danger, things := 100*int(t.nodes[space].depth)/deepest, 1+c.Room(id).Area/CellsPerThing
		hoard := space == t.exit || behindSecret(c, t, space)
		if !hoard && things <= mostLeftEmpty && !roll.Percent(percent+min(percent, 100-percent)*(danger-usualDanger)/100) {
			continue
		}
		if hoard || c.Graph.Spaces[space].Ways <= 1 && roll.Percent(findPercent) {
			put(level.Treasure, id)
		} else {
			put(encounter(roll, danger), id)
		}
		for range things - 1 {
			if roll.Percent(percent) {
				put(encounter(roll, danger), id)
			}
		}
	}
	stockCorridors(c, usual)
}

// encounter picks what a room holds, where danger runs from 0 at the entrance to 100.
func encounter(roll *dice.Dice, danger int) level.ItemKind {
	switch pick := roll.Below(100 + 2*danger); {
	case pick < 30:
		return level.Treasure
	case pick%4 == 0:
		return level.Trap
	}
	return level.Monster
}

// placeBoss stands the boss near the middle of the down ladder's room, but not on top of the ladder.
func placeBoss(c *step.Context, room int) {
	const tries, elbowRoom = 10, 4
	if c.Vacancies(room) == 0 {
		c.Note("placed no boss: the down ladder's room has no cell to spare")
		return
	}
	middle, best, least := c.Room(room).Bounds.Centre(), 0, 1<<30
	for range tries {
		cell := c.Spot(room, c.Dice)
		p := c.Point(cell)
		if miss := p.Distance(middle) + 3*max(elbowRoom-p.Distance(c.Map.Exits[1]), 0); miss < least {
			best, least = cell, miss
		}
	}
	place(c, level.Boss, best, 0)
}

// behindSecret reports whether a secret door leads to a room, or to the corridor that does.
func behindSecret(c *step.Context, t *tree, space int32) bool {
	for range 2 {
		n := t.nodes[space]
		if n.parent == 0 {
			break
		}
		if door := c.Graph.Joins[n.join].Door; door != build.NoDoor && c.Map.Doors[door].Kind == level.Secret {
			return true
		}
		space = n.parent
		if c.Graph.Spaces[space].Room != 0 {
			break
		}
	}
	return false
}

// stockCorridors leaves treasure at some dead ends, and a trap midway along perilous corridors
// and some long ones.
func stockCorridors(c *step.Context, usual int) {
	const long = 8
	for i := range c.Map.Corridors {
		corridor := &c.Map.Corridors[i]
		kind, steps := level.Trap, corridor.Steps[:len(corridor.Steps)/2]
		if corridor.Rooms[1] == 0 {
			kind, steps = level.Treasure, corridor.Steps
		}
		if !corridor.Perilous && len(corridor.Steps) < long {
			continue
		}
		if percent := c.Orders.Percent(0, corridor.Start, usual); percent == 0 || !corridor.Perilous && !c.Dice.Percent(percent/4) {
			continue
		}
		cell := c.Cell(corridor.Start.X, corridor.Start.Y)
		for _, side := range steps {
			cell = c.Next(cell, side)
		}
		walls, byRoom := 0, false
		for _, side := range grid.Sides {
			byRoom = byRoom || c.Is(c.Next(cell, side), level.RoomFloor)
			if c.Walled(cell, side) {
				walls++
			}
		}
		if !c.Is(cell, build.Taken) && !dressed(c, c.Point(cell)) && !byRoom && (kind == level.Trap || walls == 3) {
			place(c, kind, cell, 0)
		}
	}
}
