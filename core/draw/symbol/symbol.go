// Package symbol holds the small drawings that stand for furniture, doors, marks and numerals.
// They are data: docs/drawing.md gives the format of the text files beside this one.
package symbol

import (
	_ "embed"
	"sync"
)

// Symbol is one drawing. It faces south, about the origin, and is measured in cells.
type Symbol struct {
	// Across and Deep are the cells that it was drawn for. Given more, a Scaled symbol is
	// enlarged, and any other is cut along both axes and drawn apart.
	Across, Deep int
	Scaled       bool
	// From place to place, a Loose symbol is a little askew, and a Wild one lies any way round.
	Loose, Wild bool
	Parts       []Part
}

// Part is some shapes in one paint.
type Part struct {
	Paint  Paint
	Shapes []Shape
	// Tier says what covers what. No part hides another of its own tier.
	Tier int
	// A Raised part casts a shadow, and a Sunk one holds one. A Bare wash has no outline.
	Raised, Sunk, Bare bool
	// A Fixed part is not drawn apart. Along and Down repeat it across and from back to front.
	Fixed       bool
	Along, Down Repeat
}

// Repeat sets copies about Gap apart, from Inset within one end to Inset within the other.
// The zero value does not repeat.
type Repeat struct{ Gap, Inset float64 }

// Shape is a line or an outline.
type Shape struct {
	Nodes  []Node
	Closed bool
	// Size is the longer side of its bounds.
	Size float64
}

// Node is a point that a shape passes through or, if it is a Pull, curves towards. Between two
// pulls the shape passes halfway, as in a TrueType glyph.
type Node struct {
	X, Y float64
	Pull bool
}

// Paint is what a part is drawn with. A theme gives each its colour.
type Paint uint8

// The paints, in the order that those of one tier are laid.
const (
	// Washes are filled and outlined.
	Paper Paint = iota
	Stone
	Wood
	Hay
	Cloth
	Metal
	Leaf
	Water
	Fire
	// These are only filled.
	Shade
	Void
	Pale
	Ink
	Accent
	// These are lines.
	Faint
	Fine
	Bold
	Gleam
	Mark
	Paints
)

var paintNames = []string{
	"paper", "stone", "wood", "hay", "cloth", "metal", "leaf", "water", "fire",
	"shade", "void", "pale", "ink", "accent", "faint", "fine", "bold", "gleam", "mark",
}

// IsWash reports whether shapes in the paint are filled and outlined.
func (p Paint) IsWash() bool { return p < Shade }

// Tiers is how many tiers a symbol may have.
const Tiers = 8

var (
	//go:embed features.txt
	features string
	//go:embed fabric.txt
	fabric string
	//go:embed marks.txt
	marks string
)

// Set holds the drawings of each name, from the smallest to the largest.
type Set map[string][]*Symbol

var builtIn struct {
	once sync.Once
	set  Set
}

// All returns the built-in symbols, which are shared and must not be changed. They are read on
// first use, and are left out of a program that never asks for them.
func All() Set {
	builtIn.once.Do(func() {
		var err error
		if builtIn.set, err = Parse(features + fabric + marks); err != nil {
			panic(err)
		}
	})
	return builtIn.set
}

// Pick returns the largest drawing of a name that fits so many cells, or nil if the name has none.
// Among several of that size it takes the one at a share, from 0 up to 1, of the way through them.
func (s Set) Pick(name string, across, deep int, share float64) *Symbol {
	all := s[name]
	if len(all) == 0 {
		return nil
	}
	last := len(all) - 1
	for last > 0 && (all[last].Across > across || all[last].Deep > deep) {
		last--
	}
	first := last
	for first > 0 && all[first-1].Across == all[last].Across && all[first-1].Deep == all[last].Deep {
		first--
	}
	return all[first+int(share*float64(last-first+1))]
}
