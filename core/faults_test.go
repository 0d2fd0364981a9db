package core_test

import (
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/style"
	"golang.org/x/sync/errgroup"
)

// Each test here rules out a kind of fault that other generators are known to have.

// overSeeds makes a link's map for seeds 1 to n, on all cores. Each must keep every guarantee,
// and pass the further test if there is one.
func overSeeds(t *testing.T, n int, query string, further func(*core.Dungeon) error) {
	t.Helper()
	pairs := slices.Clip(link.Parse(query))
	var next atomic.Int32
	workers, failed := errgroup.WithContext(t.Context())
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() error {
			for seed := int(next.Add(1)); seed <= n && failed.Err() == nil; seed = int(next.Add(1)) {
				d, err := trial.Run(append(pairs, core.Seed(strconv.Itoa(seed))...))
				if err == nil && d == nil {
					err = errors.New("the plan is refused")
				}
				if err == nil && further != nil {
					err = further(d)
				}
				if err != nil {
					return fmt.Errorf("?%s&seed=%d: %w", query, seed, err)
				}
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		t.Error(err)
	}
}

func expect(holds bool, format string, args ...any) error {
	if holds {
		return nil
	}
	return fmt.Errorf(format, args...)
}

func leastSize(s *style.Style) (width, height int) {
	for _, spec := range s.Params {
		switch spec.Name {
		case style.Width.Name:
			width = spec.Min
		case style.Height.Name:
			height = spec.Min
		}
	}
	return width, height
}

func TestEverySeedFinishesOnASmallMap(t *testing.T) {
	for _, s := range core.Styles() {
		width, height := leastSize(s)
		overSeeds(t, 10_000, fmt.Sprintf("style=%s&width=%d&height=%d", s.Name, width, height), nil)
		overSeeds(t, 10_000, fmt.Sprintf("style=%s&width=%d&height=%d", s.Name, max(width, 40), max(height, 30)), nil)
	}
}

func TestLaddersFindCellsInRoomsFullOfPortals(t *testing.T) {
	for _, size := range []string{"3,3", "2,3", "2,2"} {
		overSeeds(t, 500, "rooms_count=8&width=80&height=20&transitions_type=portals&room_size="+size, nil)
	}
}

func TestCrowdedRoomsAreConnectedOnTheGrid(t *testing.T) {
	overSeeds(t, 500, "width=60&height=30&rooms_count=40&room_size=3,5&transitions_type=corridors", nil)
}

func TestPruningKeepsATree(t *testing.T) {
	overSeeds(t, 500, "max_connections_delta=-1&base_connecting=closest&transitions_type=both", func(d *core.Dungeon) error {
		links := len(d.Corridors) + len(d.Portals)
		return expect(links == len(d.Rooms)-1, "%d rooms have %d links", len(d.Rooms), links)
	})
}

func TestNoRoomLinksToItself(t *testing.T) { overSeeds(t, 1000, "style=rooms", nil) }

func TestOneRoomHoldsBothLadders(t *testing.T) {
	overSeeds(t, 200, "rooms_count=1&base_connecting=closest", func(d *core.Dungeon) error {
		return expect(len(d.Rooms) == 1, "there are %d rooms", len(d.Rooms))
	})
}

func TestALongMapNeedsNoDeepRecursion(t *testing.T) {
	overSeeds(t, 10, "width=2000&height=30&transitions_type=corridors", nil)
}

func TestTooManyOrTooLargeRoomsGiveAMapAndANote(t *testing.T) {
	for _, asked := range []string{"rooms_count=500", "room_size=30,40"} {
		overSeeds(t, 100, "width=20&height=20&"+asked, func(d *core.Dungeon) error {
			return expect(len(d.Rooms) > 0 && len(d.Notes) > 0, "%d rooms, with the notes %q", len(d.Rooms), d.Notes)
		})
	}
}

func TestSizesCountFloorAndNotWalls(t *testing.T) {
	overSeeds(t, 100, "room_size=4,4", func(d *core.Dungeon) error {
		odd := slices.IndexFunc(d.Rooms, func(r level.Room) bool { return r.Bounds.Width != 4 || r.Bounds.Height != 4 || r.Area != 16 })
		return expect(odd < 0, "room %d is not 4 x 4", odd+1)
	})
}

func TestAWideCorridorEndsWhollyInItsRoomsWall(t *testing.T) {
	for width := 2; width <= 5; width++ {
		query := fmt.Sprint("style=bsp&width=100&height=100&room_width_min=10&room_height_min=10&corridor_width=", width)
		overSeeds(t, 100, query, func(d *core.Dungeon) error {
			for _, corridor := range d.Corridors {
				points := corridor.Points()
				for i, end := range []grid.Point{points[0], points[len(points)-1]} {
					if got := doorwayWidth(d.Map, end, corridor.Rooms[i]); got < width {
						return fmt.Errorf("the corridor at %v opens on room %d by %d cells", end, corridor.Rooms[i], got)
					}
				}
			}
			return nil
		})
	}
}

// doorwayWidth measures the widest opening into a room that a corridor cell is part of.
func doorwayWidth(m *level.Map, end grid.Point, room int) (widest int) {
	for _, side := range grid.Sides {
		opens := func(p grid.Point) bool {
			return m.Cells[m.Index(p)] == level.CorridorFloor && int(m.Room[m.Index(p.Step(side))]) == room
		}
		width := -1 // end is counted both ways
		for _, along := range []grid.Side{side.Left(), side.Right()} {
			for p := end; room != 0 && opens(p); p = p.Step(along) {
				width++
			}
		}
		widest = max(widest, width)
	}
	return widest
}

func TestDoorsKeepOutOfCornersAndApart(t *testing.T) {
	for _, walls := range []string{"thin", "thick"} {
		overSeedsWith(t, level.Plain, 300, "plan=size 60 40%0Awalls "+walls+
			"%0Arooms shape=round,diamond count=20%0Aconnect loops_percent=100%0Apopulate doors_percent=100")
	}
}

func TestNoLoopOrPortalGoesRoundALock(t *testing.T) {
	for _, s := range core.Styles() {
		query := "style=" + s.Name
		for _, spec := range s.Params {
			if slices.Contains([]string{"locks", "loops_percent", "max_connections_delta"}, spec.Name) {
				query += "&" + spec.Name + "=" + strconv.Itoa(spec.Max)
			}
		}
		overSeedsWith(t, level.Locked, 100, query)
	}
	overSeedsWith(t, level.Locked, 100, "locks=20&max_connections_delta=20000&transitions_type=both")
	overSeeds(t, 100, "locks=20&max_connections_delta=20000&transitions_type=portals", nil)
	overSeedsWith(t, level.Locked, 100, "plan=rooms count=30%0Aconnect loops_percent=100 transitions_type=both%0Apopulate locks=20")
}

// overSeedsWith is overSeeds for a test of doors, which proves nothing unless most maps have some.
func overSeedsWith(t *testing.T, kind level.DoorKind, n int, query string) {
	t.Helper()
	var having atomic.Int32
	overSeeds(t, n, query, func(d *core.Dungeon) error {
		if slices.ContainsFunc(d.Doors, func(door level.Door) bool { return door.Kind == kind }) {
			having.Add(1)
		}
		return nil
	})
	if int(having.Load()) < n/2 {
		t.Errorf("?%s: only %d of %d maps have a door of kind %v", query, having.Load(), n, kind)
	}
}

func TestNothingSurvivesACallAndSeedZeroIsASeed(t *testing.T) {
	for _, s := range core.Styles() {
		var made [3]*level.Map
		for i, seed := range []string{"0", "1", "0"} {
			d, err := core.Generate(core.Style(s.Name), core.Seed(seed))
			if err != nil {
				t.Fatal(err)
			}
			made[i] = d.Map
		}
		if !reflect.DeepEqual(made[0], made[2]) || reflect.DeepEqual(made[0], made[1]) {
			t.Errorf("%s: seeds 0, 1 and 0 do not give maps A, B and A", s.Name)
		}
	}
}

func TestNeighbouringSeedsStartUnalike(t *testing.T) {
	const seeds, parts = 2000, 4
	var counts [parts * parts]atomic.Int32
	// A 6 x 6 room has 40 places along each side of this map.
	overSeeds(t, seeds, "width=47&height=47&room_size=6,6&rooms_count=1", func(d *core.Dungeon) error {
		first := d.Rooms[0].Bounds
		counts[(first.Y-1)/10*parts+(first.X-1)/10].Add(1)
		return nil
	})
	const even = seeds / (parts * parts)
	chiSquared := 0.0
	for i := range counts {
		off := float64(counts[i].Load() - even)
		chiSquared += off * off / even
	}
	if chiSquared > 37.7 { // which an even spread passes once in a thousand, with 15 degrees of freedom
		t.Errorf("the first room's place is uneven: chi squared is %.1f", chiSquared)
	}
}

func TestTheLaddersAreFarApart(t *testing.T) {
	for _, s := range core.Styles() {
		overSeeds(t, 100, "style="+s.Name, func(d *core.Dungeon) error {
			steps, farthest := measure.Distances(d.Map)
			down := int(steps[d.Index(d.Exits[1])])
			return expect(3*down >= farthest, "the ladders are %d steps apart, where %d is possible", down, farthest)
		})
	}
}

// A path between two opposite suites parts the other two, so a later path may have to cross it.
func TestFourSuitesThatEachTouchASideAreConnected(t *testing.T) {
	for _, walls := range []string{"thin", "thick"} {
		text := "size 25 25\nwalls " + walls
		for name, place := range []string{"10 0", "20 10", "10 20", "0 10"} {
			text += fmt.Sprintf("\nregion r%d rect %s 5 5\nin r%[1]d\ngrow", name, place)
		}
		for _, curves := range []string{"straight", "curved", "wander"} {
			overSeeds(t, 100, "plan="+url.QueryEscape(text+"\nin all\nconnect loops_percent=100 corridor_curves="+curves), nil)
		}
	}
}

func TestARuinedRoomReachesEachOfItsPassages(t *testing.T) {
	if _, err := trial.Run(link.Parse("style=halls&seed=245360&width=49&height=70&symmetry_percent=64&ruin_percent=100&levels=8")); err != nil {
		t.Error(err)
	}
}
