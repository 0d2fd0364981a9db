package carve

import (
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

func TestTheSquareIsPavedRoundAWell(t *testing.T) {
	b := build.New(11, 9, false, false)
	v := village{plots: newPlots(b)}
	v.digSquare(grid.Rect{X: 1, Y: 1, Width: 9, Height: 7})
	wantRooms(t, b, `
		-----------
		-.........-
		-.........-
		-.........-
		-....-....-
		-.........-
		-.........-
		-.........-
		-----------`)
}

func TestHousesStandApartWithOneToThreeRoomsAndOneFrontDoor(t *testing.T) {
	for seed := range 200 {
		b := runFill(t, Village, build.New(80, 50, false, false), seed)
		houses := grid.NewSets(len(b.Map.Rooms) + 1)
		for cell := range spaces(b) {
			for _, offset := range [4]int{1, b.Stride - 1, b.Stride, b.Stride + 1} {
				if b.RoomAt(cell) != 0 && b.RoomAt(cell+offset) != 0 {
					houses.Join(b.RoomAt(cell), b.RoomAt(cell+offset))
				}
			}
		}
		rooms, fronts := map[int]int{}, map[int]int{}
		for _, room := range b.Map.Rooms {
			rooms[houses.Find(room.ID)]++
		}
		for _, door := range b.Map.Doors {
			if b.RoomAt(b.Cell(door.B.X, door.B.Y)) == 0 {
				fronts[houses.Find(b.RoomAt(b.Cell(door.A.X, door.A.Y)))]++
			}
		}
		for house, count := range rooms {
			if count > 3 || fronts[house] != 1 || len(rooms) < 10 {
				t.Fatalf("seed %d: of %d houses, one has %d rooms and %d front doors\n%s", seed, len(rooms), count, fronts[house], drawRooms(b))
			}
		}
	}
}

func TestHousesPercentThinsTheVillage(t *testing.T) {
	rooms := func(percent int) int {
		return len(runFill(t, Village, build.New(200, 200, false, false), 1, Houses.Is(param.Number(percent))).Map.Rooms)
	}
	if half, all := rooms(50), rooms(100); half*100/all < 40 || half*100/all > 60 {
		t.Errorf("50%% gives %d rooms and 100%% gives %d", half, all)
	}
}

func TestOnlyAVillageOverTheWholeMapIsOutdoors(t *testing.T) {
	whole, part := build.New(80, 50, false, false), build.New(80, 50, false, false)
	part.Enter(&level.Region{Name: "west", Mask: grid.Full(grid.Rect{Width: 40, Height: 50})})
	if !runFill(t, Village, whole, 1).Map.Outdoors || runFill(t, Village, part, 1).Map.Outdoors {
		t.Errorf("outdoors is %v for the whole map and %v for a region", whole.Map.Outdoors, part.Map.Outdoors)
	}
}
