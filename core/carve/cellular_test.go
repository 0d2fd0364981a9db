package carve

import (
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/param"
)

func TestChambersAreRoomsAndSpecksAndCornersAreFilled(t *testing.T) {
	b := inDrawnRegion(`
		.....-----..
		.....-----..
		.....-------
		-----.....--
		..---.....--
		-----.....--`)
	runFill(t, Cellular, b, 1, Fill.Is(param.Number(0)), Generations.Is(param.Number(0)), ChamberSize.Is(param.Number(99)))
	wantRooms(t, b, `
		AAAAA-------
		AAAAA-------
		AAAAA-------
		------BBBB--
		-----BBBBB--
		-----BBBBB--`)
}

func TestSmoothingByWordsFollowsTheRuleCellByCell(t *testing.T) {
	for _, width := range []int{5, 63, 64, 65, 128, 150} {
		a := newAutomaton(build.New(width, 9, false, false))
		a.scatter(dice.New("noise"), 45)
		before := slices.Clone(a.floor)
		at := func(floor []uint64, x, y int) int { return int(floor[a.rowStart(y)+x>>6] >> (x & 63) & 1) }
		a.smooth()
		for y := range a.height {
			for x := range a.width {
				near := 0
				for i := range 9 {
					near += at(before, x+i%3-1, y+i/3-1)
				}
				if at(a.floor, x, y) != near/5 {
					t.Fatalf("width %d: the cell at %d,%d had %d floor cells round it", width, x, y, near)
				}
			}
		}
	}
}

func TestFillPercentIsTheShareOfRock(t *testing.T) {
	for _, fill := range []int{0, 10, 40, 55, 100} {
		a := newAutomaton(build.New(256, 256, false, false))
		a.scatter(dice.New("noise"), fill)
		floor := 0
		for _, word := range a.floor {
			for ; word != 0; word &= word - 1 {
				floor++
			}
		}
		if rock := 100 - floor*100/(256*256); rock < fill-1 || rock > fill+1 {
			t.Errorf("fill_percent %d made %d%% rock", fill, rock)
		}
	}
}

func TestCavesAreSeveralChambersAndNotOneGiant(t *testing.T) {
	for seed := range 200 {
		b := runFill(t, Cellular, build.New(80, 50, true, false), seed)
		floor, largest := 0, 0
		for _, room := range b.Map.Rooms {
			floor, largest = floor+room.Area, max(largest, room.Area)
		}
		if len(b.Map.Rooms) < 6 || largest > floor*6/10 {
			t.Fatalf("seed %d: %d chambers, the largest with %d of %d cells\n%s", seed, len(b.Map.Rooms), largest, floor, drawRooms(b))
		}
	}
}
