package carve

import (
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/param"
)

func TestGrowMergesWhatIsUnderTheLeastArea(t *testing.T) {
	b := inDrawnRegion(`
		.....
		.....
		-----
		..---`)
	wantRooms(t, runFill(t, Grow, b, 1, RoomArea.Is(param.Between(4, 4)), Compactness.Is(param.Number(100))), `
		AABBB
		AABBB
		-----
		CC---`)
	if len(b.Map.Notes) != 1 {
		t.Errorf("the room that has no neighbour to join needs a note, but the notes are %q", b.Map.Notes)
	}
}

func TestGrowMakesNoRoomUnderTheLeastArea(t *testing.T) {
	for compactness := 0; compactness <= 100; compactness += 5 {
		b := runFill(t, Grow, build.New(60, 40, false, false), compactness,
			RoomArea.Is(param.Between(12, 30)), Compactness.Is(param.Number(compactness)))
		for _, room := range b.Map.Rooms {
			if room.Area < 12 {
				t.Fatalf("room %d has %d cells\n%s", room.ID, room.Area, drawRooms(b))
			}
		}
	}
}

func TestCompactRoomsHaveShorterWalls(t *testing.T) {
	longer := 1 << 30
	for _, compactness := range []int{0, 30, 60, 100} {
		m := runFill(t, Grow, build.New(120, 120, false, false), 1, Compactness.Is(param.Number(compactness))).Finish()
		walled := 0
		for _, sides := range m.Walls {
			walled += int(sides&1 + sides>>1&1)
		}
		if walled >= longer {
			t.Errorf("compactness %d makes %d walls, and less compactness made %d", compactness, walled, longer)
		}
		longer = walled
	}
}
