package populate_test

import (
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/plan/plantest"
)

func TestWideDoorwaysHoldDoorsAndLocksOnlyUnderAMotif(t *testing.T) {
	for width := 2; width <= 5; width++ {
		for _, walls := range []string{"thick", "thin"} {
			for _, motif := range []string{"none", "crypt"} {
				text := "walls " + walls + "\nbsp corridor_width=" + strconv.Itoa(width) + "\npopulate locks=2\ndress motif=" + motif
				wide := map[level.DoorKind]int{}
				for _, m := range plantest.Maps(t, text, 8) {
					for _, door := range m.Doors {
						if m.Widens(door) {
							wide[door.Kind]++
						}
					}
				}
				if want := motif != "none"; wide[level.Plain] > 0 != want || wide[level.Locked] > 0 != want || wide[level.Secret] > 0 {
					t.Errorf("wide doors by kind are %v in\n%s", wide, text)
				}
			}
		}
	}
}

// endKinds returns the most that fills a doorway at each end of a corridor one cell wide.
func endKinds(m *level.Map, corridor *level.Corridor) (kinds [2]level.DoorKind) {
	points := corridor.Points()
	for _, door := range m.Doors {
		for end, tile := range [2]grid.Point{points[0], points[len(points)-1]} {
			if door.B == tile {
				kinds[end] = max(kinds[end], door.Kind)
			}
		}
	}
	return kinds
}

func TestASecretPassageIsSecretAtBothEnds(t *testing.T) {
	secret := 0
	for seed, m := range plantest.Maps(t, "size 48 37\nwalls thick\nhalls\npopulate secret_percent=50 locks=2", 150) {
		for i := range m.Corridors {
			kinds := endKinds(m, &m.Corridors[i])
			if kinds[0] == level.Secret != (kinds[1] == level.Secret) {
				t.Fatalf("seed %d: the passage at %v has the doors %v", seed, m.Corridors[i].Start, kinds)
			}
			if kinds[0] == level.Secret && len(m.Corridors[i].Steps) > 0 {
				secret++
			}
		}
	}
	if secret < 100 {
		t.Errorf("only %d passages are secret", secret)
	}
}

func TestTwinsHaveTheSameDoorsAtTheirWaysIn(t *testing.T) {
	pairs := 0
	for seed, m := range plantest.Maps(t, "size 48 37\nwalls thick\nhalls ruin_percent=0 loops_percent=0\npopulate secret_percent=30", 100) {
		waysIn := map[int][2]level.DoorKind{}
		for i, corridor := range m.Corridors {
			waysIn[corridor.Rooms[1]] = endKinds(m, &m.Corridors[i])
		}
		for _, room := range m.Rooms {
			if room.Twin == 0 {
				continue
			}
			if pairs++; waysIn[room.ID] != waysIn[room.Twin] {
				t.Fatalf("seed %d: room %d has %v, and its twin %v", seed, room.ID, waysIn[room.ID], waysIn[room.Twin])
			}
		}
	}
	if pairs < 500 {
		t.Errorf("only %d rooms have twins", pairs)
	}
}

func TestRerollingADressedRegionChangesNoDoorInAnother(t *testing.T) {
	eastDoors := func(roll string) (doors []map[grid.Point]level.DoorKind) {
		text := "size 120 50\nwalls thick\nregion west rect 0 0 55 50\nregion east rect 65 0 55 50\n" +
			"in west seed=" + roll + "\nrooms room_size=4,7\nconnect\nin east\nrooms room_size=4,7\nconnect\n" +
			"in all\npopulate secret_percent=0\ndress"
		for _, m := range plantest.Maps(t, text, 20) {
			kinds := map[grid.Point]level.DoorKind{}
			for _, door := range m.Doors {
				if door.A.X > 90 { // clear of where the wings are joined
					kinds[door.B] = max(kinds[door.B], door.Kind)
				}
			}
			doors = append(doors, kinds)
		}
		return doors
	}
	before, after, compared := eastDoors("1"), eastDoors("2"), 0
	for seed := range before {
		for at, kind := range before[seed] {
			if compared++; after[seed][at] != kind {
				t.Errorf("seed %d: the door at %v goes from %v to %v", seed, at, kind, after[seed][at])
			}
		}
	}
	if compared < 100 {
		t.Errorf("compared only %d doors", compared)
	}
}
