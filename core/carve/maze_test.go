package carve

import (
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

func digMaze(t *testing.T, seed, deadEnds, loops int) *build.Builder {
	t.Helper()
	return runFill(t, Maze, build.New(61, 41, true, false), seed, RoomSize.Is(param.Between(3, 7)),
		RoomsCount.Is(param.Number(8)), DeadEnds.Is(param.Number(deadEnds)), FillLoops.Is(param.Number(loops)))
}

// mazeCounts counts the dead ends, and the ways round: the sides that could be walled up with all
// still connected.
func mazeCounts(b *build.Builder) (deadEnds, loops int) {
	ways := 0
	for cell := range spaces(b) {
		if !b.Is(cell, level.CorridorFloor) {
			continue
		}
		open := 0
		for _, side := range grid.Sides {
			if beside := b.Next(cell, side); b.Is(beside, build.Floor) {
				open++
				ways += 1 + min(b.RoomAt(beside), 1)
			}
		}
		if loops--; open == 1 {
			deadEnds++
		}
	}
	return deadEnds, loops + ways/2 - len(b.Map.Rooms) + 1
}

func TestAMazeGoesRoundWhatIsOutsideItsRegion(t *testing.T) {
	b := inDrawnRegion(`
		........
		........
		....--..
		....--..
		------..
		------..`)
	runFill(t, Maze, b, 1, RoomSize.Is(param.Between(3, 3)), RoomsCount.Is(param.Number(2)), DeadEnds.Is(param.Number(100)))
	wantRooms(t, b, `
		AAA....-
		AAA---.-
		AAA---.-
		------.-
		------.-
		--------`)
	if !slices.Equal(b.Map.Notes, []string{"placed 1 of 2 rooms in here"}) {
		t.Errorf("notes are %q", b.Map.Notes)
	}
}

func TestAnUnprunedMazeWithoutLoopsIsATreeOverTheWholeLattice(t *testing.T) {
	for seed := range 50 {
		b := digMaze(t, seed, 100, 0)
		if _, loops := mazeCounts(b); loops != 0 || b.Graph.Suites != 1 {
			t.Fatalf("seed %d: %d loops and %d suites\n%s", seed, loops, b.Graph.Suites, drawRooms(b))
		}
		for node := range 30 * 20 {
			if b.SpaceAt(b.Cell(1+node%30*2, 1+node/30*2)) == 0 {
				t.Fatalf("seed %d: node %d is rock\n%s", seed, node, drawRooms(b))
			}
		}
	}
}

func TestDeadEndsAndLoopsFollowTheirPercentages(t *testing.T) {
	fewerEnds, fewerLoops := -1, -1
	for _, percent := range []int{0, 30, 60, 100} {
		ends, loops := 0, 0
		for seed := range 20 {
			deadEnds, _ := mazeCounts(digMaze(t, seed, percent, 0))
			_, ways := mazeCounts(digMaze(t, seed, 50, percent))
			ends, loops = ends+deadEnds, loops+ways
		}
		if ends <= fewerEnds || loops <= fewerLoops || percent == 0 && ends+loops != 0 {
			t.Errorf("%d%% gives %d dead ends and %d loops, after %d and %d", percent, ends, loops, fewerEnds, fewerLoops)
		}
		fewerEnds, fewerLoops = ends, loops
	}
}

func TestMazeRoomsOfEvenSizeAreAsAsked(t *testing.T) {
	for seed := range 50 {
		b := runFill(t, Maze, build.New(40, 30, true, false), seed, RoomSize.Is(param.Between(4, 4)), RoomsCount.Is(param.Number(6)))
		for _, room := range b.Map.Rooms {
			if room.Bounds.Width != 4 || room.Area != 16 || len(b.Map.Rooms) != 6 || b.Graph.Suites != 1 {
				t.Fatalf("seed %d:\n%s", seed, drawRooms(b))
			}
		}
	}
}
