package step

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Orders is what a plan says outright about where things go. Later steps obey it.
type Orders struct {
	// Ladders is indexed as Map.Exits is.
	Ladders [2]Ladder
	Stocks  []Stocking
	Asides  []Aside
	// Marks goes by room, and Doors by join.
	Marks Sparse[Marks]
	Doors Sparse[DoorOrder]
	// Optional is set for each space that may hold no ladder and no key. It leads to none that is needed.
	Optional Sparse[bool]
	// RoadEnds lists the rooms where a road enters a castle.
	RoadEnds []int
	// HasBoss is set once a boss stands where the plan put it.
	HasBoss bool
}

// Ladder says where a ladder goes: at a cell if it is Fixed, else in a region if it has one.
type Ladder struct {
	Fixed  bool
	At     grid.Point
	Region *level.Region
	// Line is the one that says so, or 0.
	Line int
}

// Stocking says what a region holds.
type Stocking struct {
	Region *level.Region // nil for the whole map
	// Percent takes the place of populate's, unless it is negative.
	Percent int
	// Counts is indexed by level.ItemKind.
	Counts [len(level.ItemKindNames)]int
}

// Aside is an optional or a secret region. Only its own steps build in it, and it gets one way in.
type Aside struct {
	*level.Region
	Secret bool
	// From is where the way in starts, or nil for anywhere.
	From *level.Region
	Line int
}

// DoorOrder says how a doorway is to be filled.
type DoorOrder struct {
	// Kind counts if it is Asked for. Line, unless it is 0, is an error if that cannot be.
	Asked bool
	Kind  level.DoorKind
	Line  int
	// Original is one more than the join that this one mirrors, or 0.
	Original int32
}

// Unlocked reports whether a door is drawn as something that a lock would spoil.
func (d DoorOrder) Unlocked() bool { return d.Asked && d.Kind != level.Plain }

// MarksOf returns a room's marks.
func (o *Orders) MarksOf(room int) Marks { return o.Marks.At(int32(room)) }

// Percent returns the contents_percent at a cell of a room, or of room 0 for a corridor.
func (o *Orders) Percent(room int, p grid.Point, usual int) int {
	if o.MarksOf(room).Furnish() {
		return 0
	}
	for _, s := range slices.Backward(o.Stocks) {
		if s.Percent >= 0 && (s.Region == nil || s.Region.Mask.Has(p)) {
			return s.Percent
		}
	}
	return usual
}
