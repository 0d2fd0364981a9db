package build_test

import (
	"reflect"
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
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

func TestATunnelIsWhatDigWouldMake(t *testing.T) {
	const e, s, w = grid.East, grid.South, grid.West
	made := func(dig func(b *build.Builder, from int, steps []grid.Side)) *build.Builder {
		b := build.New(11, 9, true, false)
		b.AddRect(level.Rect, grid.Rect{X: 1, Y: 1, Width: 2, Height: 3})
		b.AddRect(level.Rect, grid.Rect{X: 8, Y: 1, Width: 2, Height: 3})
		dig(b, b.Cell(2, 1), []grid.Side{e, e, e, e, e, e})       // room to room
		dig(b, b.Cell(5, 1), []grid.Side{s, s, s, s, s, s, w, w}) // corridor to rock
		dig(b, b.Cell(9, 3), []grid.Side{s, s, w, w, w, w})       // room to corridor
		return b
	}
	tunnelled, dug := made((*build.Builder).Tunnel), made(func(b *build.Builder, from int, steps []grid.Side) { b.Dig(from, steps) })
	if !reflect.DeepEqual(tunnelled.Graph, dug.Graph) {
		t.Errorf("the graph is %+v, not %+v", tunnelled.Graph, dug.Graph)
	}
	if got, want := tunnelled.Finish(), dug.Finish(); !reflect.DeepEqual(got, want) {
		t.Errorf("the map is %+v, not %+v", got, want)
	}
}

func TestTheSlateIsBlankWhateverTheLastBorrowerLeft(t *testing.T) {
	b := build.New(5, 5, false, false)
	b.Slate().Set(b.Cell(2, 2), 7)
	if slate := b.Slate(); slate.Values[b.Cell(2, 2)] != 0 || len(slate.Written) != 0 {
		t.Errorf("the cell holds %d, and the list is %v", slate.Values[b.Cell(2, 2)], slate.Written)
	}
}
