package build_test

import (
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
)

func TestPavingWidensItsOwnCorridorWhateverWasDugSince(t *testing.T) {
	b := build.New(7, 7, true, false)
	east := []grid.Side{grid.East, grid.East, grid.East, grid.East}
	north := b.Dig(b.Cell(1, 1), east)
	b.Dig(b.Cell(1, 5), east)
	north.Pave(grid.Rect{X: 1, Y: 2, Width: 3, Height: 1})
	if b.SpaceAt(b.Cell(1, 2)) != b.SpaceAt(b.Cell(1, 1)) || b.Graph.Suites != 2 {
		t.Errorf("the new floor is in space %d, of %d suites", b.SpaceAt(b.Cell(1, 2)), b.Graph.Suites)
	}
	leveltest.Want(t, b.Finish(), `
		#######
		#,,,,,#
		#,,,###
		#####
		#######
		#,,,,,#
		#######`)
}

func TestTheSlateIsBlankWhateverTheLastBorrowerLeft(t *testing.T) {
	b := build.New(5, 5, false, false)
	b.Slate().Set(b.Cell(2, 2), 7)
	if slate := b.Slate(); slate.Values[b.Cell(2, 2)] != 0 || len(slate.Written) != 0 {
		t.Errorf("the cell holds %d, and the list is %v", slate.Values[b.Cell(2, 2)], slate.Written)
	}
}
