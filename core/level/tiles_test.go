package level_test

import (
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
)

func TestTilesOfAThickMap(t *testing.T) {
	const drawing = `
		####   ####
		#<.#####..#
		#..+,,,,.>#
		###########`
	m := leveltest.Parse(t, drawing)
	leveltest.Want(t, m, drawing)
	if got, want := m.Tiles().Row(2), []level.Tile{2, 1, 1, 3, 5, 5, 5, 5, 1, 9, 2}; !slices.Equal(got, want) {
		t.Errorf("got the row %v, want %v", got, want)
	}
}

func TestTilesOfAThinMap(t *testing.T) {
	const drawing = `
		#########
		#<..#...#
		#...#...#
		#...+...#
		#'#######
		#,#
		#,#####
		#,,,,,#
		#,,,###
		#,,,#
		#####`
	leveltest.Want(t, leveltest.ParseThin(t, drawing), drawing)
}

func TestABuilderFromADrawing(t *testing.T) {
	b := leveltest.Builder(t, `
		AAB
		-AB`, false)
	b.Doorway(b.Cell(1, 1), grid.East)
	leveltest.Want(t, b.Finish(), `
		#######
		#...#.#
		###.#.#
		  #.'.#
		  #####`)
}
