package populate_test

import (
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/plan/plantest"
)

var layouts = map[string]string{
	"route":   "size 120 60\nregion a rect 0 0 55 60\nregion b rect 65 0 55 60\nin a\nrooms count=14 room_size=4,7\nin b\nrooms count=14 room_size=4,7\nroute a b\n",
	"thick":   "walls thick\nbsp loops_percent=30\n",
	"loopy":   "grow\nconnect loops_percent=100\n",
	"portals": "size 140 80\nwalls thick\nrooms count=40 room_size=4,7\nconnect base_connecting=closest transitions_type=both portals_percent=20\n",
}

func TestEveryLockAskedForIsSetEvenAmongLoops(t *testing.T) {
	for name, layout := range layouts {
		for _, locks := range []int{1, 6} {
			for seed, m := range plantest.Maps(t, layout+"populate contents_percent=0 secret_percent=100 locks="+strconv.Itoa(locks), 60) {
				if len(m.Items) != locks || len(m.Notes) > 0 {
					t.Fatalf("%s, seed %d: %d of %d keys, notes %q", name, seed, len(m.Items), locks, m.Notes)
				}
			}
		}
	}
}

func TestTooManyLocksAreNoted(t *testing.T) {
	for _, m := range plantest.Maps(t, "rooms count=3\nconnect\npopulate locks=20 contents_percent=0", 20) {
		if want := "set " + strconv.Itoa(len(m.Items)) + " of 20 locks: too few doors part the map"; len(m.Notes) != 1 || m.Notes[0] != want {
			t.Fatalf("got %q, want %q", m.Notes, want)
		}
	}
}

func TestDoorsFollowTheirPercentage(t *testing.T) {
	for _, percent := range []int{0, 50, 100} {
		doors, doorways := 0, 0
		for _, m := range plantest.Maps(t, "grow\nconnect\npopulate secret_percent=0 doors_percent="+strconv.Itoa(percent), 20) {
			doorways += len(m.Doors)
			for _, door := range m.Doors {
				if door.Kind == level.Plain {
					doors++
				}
			}
		}
		if got := 100 * doors / doorways; got < percent-3 || got > percent+3 {
			t.Errorf("asked for %d%%, got %d%%", percent, got)
		}
	}
}

func TestLaddersStandFarApart(t *testing.T) {
	for name, layout := range layouts {
		total, longest := 0, 0
		for _, m := range plantest.Maps(t, layout, 40) {
			distances, farthest := measure.Distances(m)
			total, longest = total+int(distances[m.Index(m.Exits[1])]), longest+farthest
		}
		if share := 100 * total / longest; share < 80 {
			t.Errorf("%s: the down ladder is %d%% of the way to the farthest cell", name, share)
		}
	}
}

func TestContentsMakeSense(t *testing.T) {
	var rooms, dangers [2]int   // near the entrance, and far from it
	var kinds, treasures [2]int // rooms on the way, and dead ends
	for seed, m := range plantest.Maps(t, "walls thick\nbsp\npopulate secret_percent=0", 200) {
		distances, _ := measure.Distances(m)
		half := distances[m.Index(m.Exits[1])] / 2
		ways := make([]int, len(m.Rooms)+1)
		for _, door := range m.Doors {
			ways[m.Room[m.Index(door.A)]]++
		}
		sort := func(id uint32) (far, deadEnd int) {
			if distances[m.Index(m.Rooms[id-1].Bounds.Centre())] > half {
				far = 1
			}
			return far, max(0, 2-ways[id])
		}
		for _, room := range m.Rooms {
			far, deadEnd := sort(uint32(room.ID))
			rooms[far]++
			kinds[deadEnd]++
		}
		for _, item := range m.Items {
			room := m.Room[m.Index(item.At)]
			if room == m.Room[m.Index(m.Exits[0])] || item.Kind == level.Boss && room != m.Room[m.Index(m.Exits[1])] {
				t.Fatalf("seed %d: %v in room %d", seed, item, room)
			}
			if room == 0 {
				continue
			}
			if far, deadEnd := sort(room); item.Kind == level.Treasure {
				treasures[deadEnd]++
			} else {
				dangers[far]++
			}
		}
	}
	if 100*dangers[1]/rooms[1] < 140*dangers[0]/rooms[0] {
		t.Errorf("dangers %v in rooms %v do not rise with distance", dangers, rooms)
	}
	if 100*treasures[1]/kinds[1] < 300*treasures[0]/kinds[0] {
		t.Errorf("treasures %v in rooms %v do not favour dead ends", treasures, kinds)
	}
}

func TestAVillageHidesNoHouseAndIsNotAllTreasure(t *testing.T) {
	for seed, m := range plantest.Maps(t, "village\npopulate secret_percent=100", 30) {
		for _, door := range m.Doors {
			if door.Kind == level.Secret && m.Room[m.Index(door.B)] == 0 {
				t.Fatalf("seed %d has a secret front door at %v", seed, door.B)
			}
		}
	}
	for seed, m := range plantest.Maps(t, "village\npopulate secret_percent=0", 30) {
		treasures := 0
		for _, item := range m.Items {
			if item.Kind == level.Treasure {
				treasures++
			}
		}
		if 2*treasures > len(m.Rooms) {
			t.Fatalf("seed %d has %d treasures in %d rooms", seed, treasures, len(m.Rooms))
		}
	}
}

func TestTheWayDownLeadsInNoFixedDirection(t *testing.T) {
	for _, layout := range []string{"grow", "polyomino", "walls thick\ncellular", "walls thick\nmaze", "rooms shape=cave"} {
		westwards, inTheFirstRoom := 0, 0
		for _, m := range plantest.Maps(t, layout, 200) {
			if m.Exits[1].X < m.Exits[0].X {
				westwards++
			}
			if m.Room[m.Index(m.Exits[1])] == 1 {
				inTheFirstRoom++
			}
		}
		if westwards < 70 || westwards > 130 || inTheFirstRoom > 60 {
			t.Errorf("%s: of 200 down ladders, %d are to the west and %d in room 1", layout, westwards, inTheFirstRoom)
		}
	}
}

func TestContentsPercentIsTheShareOfRoomsStocked(t *testing.T) {
	for _, layout := range []string{"village", "castle", "walls thick\nbsp"} {
		rooms, stocked := 0, 0
		for _, m := range plantest.Maps(t, layout+"\npopulate contents_percent=40 secret_percent=0", 60) {
			holding := map[uint32]bool{0: true}
			for _, item := range m.Items {
				holding[m.Room[m.Index(item.At)]] = true
			}
			rooms, stocked = rooms+len(m.Rooms), stocked+len(holding)-1
		}
		if share := 100 * stocked / rooms; share < 34 || share > 48 {
			t.Errorf("%s: %d%% of rooms hold something", layout, share)
		}
	}
}
