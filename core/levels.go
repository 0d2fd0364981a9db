package core

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/stack"
)

// Level returns the same dungeon with another of its Levels as its Map. They count from 1 at the
// top, and a number past either end gives the level at that end.
func (d *Dungeon) Level(number int) *Dungeon {
	at, above := *d, min(max(number, 1), len(d.Levels))-1
	if above != d.Above || d.reframed {
		at.Map, at.reframed = d.Levels[above], false
	}
	return &at
}

// Reframed returns the same dungeon with rock added to its Map until that fills the Extent.
func (d *Dungeon) Reframed() *Dungeon {
	at := *d
	at.Map, at.reframed = stack.Reframed(d.Map, d.Extent()), true
	return &at
}

// Stairs lists the stairs and shafts between the levels, from the top down.
func (d *Dungeon) Stairs() []level.Stair { return stack.Stairs(d.Levels) }

// Extent returns the rectangle round all the levels, in the frame of their origins.
func (d *Dungeon) Extent() grid.Rect { return stack.Extent(d.Levels) }

// gatherNotes adds each level's notes to the dungeon's.
func (d *Dungeon) gatherNotes() {
	for _, m := range d.Levels {
		for _, note := range m.Notes {
			if len(d.Levels) > 1 {
				note = "level " + strconv.Itoa(m.LevelNumber()) + ": " + note
			}
			d.Notes = append(d.Notes, note)
		}
	}
}
