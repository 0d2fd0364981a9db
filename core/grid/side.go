package grid

import "math/bits"

// Side is one side of a cell, or a set of sides.
type Side uint8

// The four sides, clockwise.
const (
	North Side = 1 << iota
	East
	South
	West

	AllSides = North | East | South | West
)

// Sides lists the four sides, clockwise from the north.
var Sides = [4]Side{North, East, South, West}

// Opposite returns the side across the cell.
func (s Side) Opposite() Side { return (s<<2 | s>>2) & AllSides }

// Right returns the next side clockwise.
func (s Side) Right() Side { return (s<<1 | s>>3) & AllSides }

// Left returns the next side anticlockwise.
func (s Side) Left() Side { return (s<<3 | s>>1) & AllSides }

// Upright reports whether the side is north or south.
func (s Side) Upright() bool { return s&(North|South) != 0 }

// Sideways reports whether the side is east or west.
func (s Side) Sideways() bool { return s&(East|West) != 0 }

// Repeat appends that many steps across the side.
func (s Side) Repeat(steps []Side, count int) []Side {
	for range count {
		steps = append(steps, s)
	}
	return steps
}

// Index returns the side's place in Sides. With no side it is 0.
func (s Side) Index() int { return bits.TrailingZeros8(uint8(s)) & 3 }

// SideNames spells each of Sides.
var SideNames = [4]string{"north", "east", "south", "west"}

// Name spells one side.
func (s Side) Name() string { return SideNames[s.Index()] }

// SideNamed returns the side of that Name, or 0.
func SideNamed(name string) Side {
	for _, side := range Sides {
		if side.Name() == name {
			return side
		}
	}
	return 0
}
