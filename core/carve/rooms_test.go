package carve_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/plan/plantest"
	"github.com/undercroft-maps/undercroft/core/replay"
)

func TestShapesHaveTheirStatedSizes(t *testing.T) {
	for seed, m := range plantest.Maps(t, "size 150 100\nrooms shape=rect,round,diamond,cave count=12", 60) {
		counts := map[level.Shape]int{}
		for _, room := range m.Rooms {
			counts[room.Shape]++
			short, long := min(room.Bounds.Width, room.Bounds.Height), max(room.Bounds.Width, room.Bounds.Height)
			if !map[level.Shape]bool{
				level.Rect:    short >= 6 && long <= 12 && room.Area == short*long,
				level.Round:   short == long && short >= 9 && long <= 15,
				level.Diamond: room.Area == 25 || room.Area == 61,
				level.Cave:    room.Area >= 60 && room.Area <= 100,
			}[room.Shape] || counts[room.Shape] > 3 {
				t.Fatalf("seed %d: %+v is number %d of its shape", seed, room, counts[room.Shape])
			}
		}
	}
}

func TestADiamondNestsInARoundRoom(t *testing.T) {
	for _, walls := range []string{"thin", "thick"} {
		for radius := 4; radius <= 20; radius++ {
			for _, m := range plantest.Maps(t, "walls "+walls+"\nrooms shape=diamond_in_round count=1 nest_radius="+strconv.Itoa(radius), 4) {
				round, diamond := m.Rooms[0], m.Rooms[1]
				if round.Bounds.Width != 2*radius+1 || diamond.Shape != level.Diamond || round.Bounds.Centre() != diamond.Bounds.Centre() {
					t.Fatalf("%s: %+v holds %+v", walls, round, diamond)
				}
			}
		}
	}
}

func TestThereAreFewerRoomsOnlyWhenNoSpaceIsLeft(t *testing.T) {
	for seed, m := range plantest.Maps(t, "size 70 40\nwalls thick\nrooms count=500 room_size=4,7", 40) {
		if want := "placed " + strconv.Itoa(len(m.Rooms)) + " of 500 rooms"; !slices.Equal(m.Notes, []string{want}) {
			t.Fatalf("seed %d: notes %q", seed, m.Notes)
		}
		for y := 1; y+4 < m.Height; y++ {
			for x := 1; x+4 < m.Width; x++ {
				plot := grid.Rect{X: x, Y: y, Width: 4, Height: 4}.Grow(1)
				if !slices.ContainsFunc(m.Rooms, func(r level.Room) bool { return !r.Bounds.Intersect(plot).Empty() }) {
					t.Fatalf("seed %d: a room would fit at %d,%d", seed, x, y)
				}
			}
		}
	}
}

func TestThreeRoomsOfAnyShapeFitInAWing(t *testing.T) {
	for _, shape := range []string{"diamond", "round", "cave", "cave,diamond,round"} {
		for seed, m := range plantest.Maps(t, "size 21 21\nrooms count=3 shape="+shape, 1000) {
			if len(m.Notes) > 0 {
				t.Fatalf("%s, seed %d: %q", shape, seed, m.Notes)
			}
		}
	}
}

func TestRoomsConnectedDuringPlacementAreOneSuiteBeforeTheNextIsCarved(t *testing.T) {
	for _, walls := range []string{"thin", "thick"} {
		p, err := plan.Parse("walls " + walls + "\nrooms shape=rect,round,cave count=12 room_size=4,7 round_radius=2,4 connect_when=during")
		if err != nil {
			t.Fatal(err)
		}
		for seed := range 40 {
			m, err := p.Run(strconv.Itoa(seed), true)
			if err != nil || len(m.Rooms) != 12 {
				t.Fatalf("seed %d: %v", seed, err)
			}
			for i := 2; i < replay.Frames(m); i++ {
				before := replay.NewReel(m).Wind(i - 1)
				if _, suites := measure.Suites(before); len(replay.NewReel(m).Wind(i).Rooms) > len(before.Rooms) && suites > 1 {
					t.Fatalf("%s, seed %d: frame %d has rooms apart", walls, seed, i-1)
				}
			}
		}
	}
}

func TestADrawnRoomLiesEightWaysOnlyIfTurned(t *testing.T) {
	for option, want := range map[string]int{"false": 1, "true": 8} {
		ways := map[string]bool{}
		for _, m := range plantest.Maps(t, "draw ell\n###\n#..\nend\nrooms shape=ell count=20 turned="+option, 5) {
			for _, room := range m.Rooms {
				way := strconv.Itoa(room.Bounds.Width)
				for i := range 6 {
					p := grid.Point{X: room.Bounds.X + i%room.Bounds.Width, Y: room.Bounds.Y + i/room.Bounds.Width}
					way += strconv.FormatBool(int(m.Room[m.Index(p)]) == room.ID)
				}
				ways[way] = true
			}
		}
		if len(ways) != want {
			t.Errorf("turned=%s gives %d ways", option, len(ways))
		}
	}
}

func TestNoRoomOfAnAskedSizeIsOneCellThick(t *testing.T) {
	for _, text := range []string{
		"rooms shape=cave count=40 cave_area=4,6", "grow room_area=4,4", "grow room_area=4,9 compactness_percent=0",
		"walls thick\ncastle", "walls thick\ncellular generations=0",
	} {
		for seed, m := range plantest.Maps(t, text, 30) {
			for _, room := range m.Rooms {
				if min(room.Bounds.Width, room.Bounds.Height) < 2 {
					t.Fatalf("%s, seed %d: %+v", text, seed, room)
				}
			}
		}
	}
}

func TestAShapeOfNoWeightIsNeverPlaced(t *testing.T) {
	for _, size := range []string{"80 50", "7 7"} {
		for seed, m := range plantest.Maps(t, "size "+size+"\nrooms shape=rect*0,round count=100", 10) {
			if slices.ContainsFunc(m.Rooms, func(room level.Room) bool { return room.Shape != level.Round }) {
				t.Fatalf("size %s, seed %d: %+v", size, seed, m.Rooms)
			}
		}
	}
}
