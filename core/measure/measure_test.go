package measure_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
	"github.com/undercroft-maps/undercroft/core/measure"
)

const secretWing = `
	#########
	#<.S,,..#
	#..####0#
	#A### ###
	#..>#
	#####
	######
	#0..$#
	######`

func TestStats(t *testing.T) {
	for name, c := range map[string]struct {
		drawing string
		want    measure.Stats
	}{
		"a wide corridor is no loop": {`
			##########
			#<.,,,,..#
			#..,,,,.>#
			##########`, measure.Stats{Rooms: 2, DeadEnds: 2, FloorPercent: 40, Route: 8}},
		"a ring and a stub": {`
			##########
			#<.,,,,.>#
			#..####..#
			#..S,,,..#
			#####,####
			##########`, measure.Stats{Rooms: 2, Loops: 1, DeadEnds: 1, FloorPercent: 35, Route: 7}},
		"a portal closes a loop": {`
			###########
			#<.0+..0.>#
			###########`, measure.Stats{Rooms: 2, Loops: 1, FloorPercent: 27, Route: 5}},
		"a frame before the ladders": {`
			#######
			#..#..#
			#..#..#
			#######`, measure.Stats{Rooms: 2, FloorPercent: 29}},
		"solid rock": {"###", measure.Stats{}},
	} {
		if got := measure.Of(leveltest.Parse(t, c.drawing)); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestRouteFetchesOnlyTheKeysThatItNeeds(t *testing.T) {
	for name, c := range map[string]struct {
		row   string
		turns []int // the columns where the route starts, turns and ends
	}{
		"no lock on the way":       {"#$.A..a.<..+.>#", []int{8, 13}},
		"back for a key":           {"#a..<..A.>#", []int{4, 1, 9}},
		"a key behind a lock":      {"#b.A..<.a..B.>#", []int{6, 8, 1, 13}},
		"two keys before any lock": {"#b.a.<..A...B.>#", []int{5, 1, 14}},
		"a key that is not needed": {"#$.B..b.<.a.A.>#", []int{8, 14}},
	} {
		wall := strings.Repeat("#", len(c.row))
		route := measure.Route(leveltest.Parse(t, wall+"\n"+c.row+"\n"+wall))
		var turns []int
		for i, p := range route {
			if i == 0 || i == len(route)-1 || route[i-1] == route[i+1] {
				turns = append(turns, p.X)
			}
		}
		if !slices.Equal(turns, c.turns) {
			t.Errorf("%s: the route turns at %v, want %v", name, turns, c.turns)
		}
	}
}

func TestDistancesAndSuites(t *testing.T) {
	m := leveltest.Parse(t, secretWing+"\n#..#\n####")
	treasure, lone := m.Index(m.Items[0].At), m.Index(grid.Point{X: 1, Y: 9})
	steps, farthest := measure.Distances(m)
	if steps[treasure] != 11 || farthest != 11 || steps[lone] != -1 || steps[0] != -1 {
		t.Errorf("got %d steps to the treasure, %d at most, %d to the lone room", steps[treasure], farthest, steps[lone])
	}
	if suites, count := measure.Suites(m); count != 2 || suites[treasure] != 1 || suites[lone] != 2 {
		t.Errorf("got %d suites, with the treasure in %d and the lone room in %d", count, suites[treasure], suites[lone])
	}
}

func TestRoomGraph(t *testing.T) {
	want := []measure.Edge{
		{Rooms: [2]int{1, 3}, Via: level.ViaCorridor},
		{Rooms: [2]int{1, 2}, Via: level.ViaCorridor},
		{Rooms: [2]int{2, 4}, Via: level.ViaPortal},
	}
	if got := measure.RoomGraph(leveltest.Parse(t, secretWing)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Each key lies across a vast hall from the last, so the searches run past their budget.
func TestALongRouteDoublesBackButStillFetchesEveryKey(t *testing.T) {
	const side = 900
	row := func(west, east string) string {
		return west + strings.Repeat(".", side-len(west)-len(east)) + east + "\n"
	}
	wall := strings.Repeat("#", side) + "\n"
	m := leveltest.Parse(t, wall+row("#", ".#.c#.e#.>#")+row("#a.", ".#..#..#..#")+row("#", ".#B##D##F##")+
		strings.Repeat(row("#", "#"), side)+
		row("#A##C##E##.", "#")+row("#..#..#..#.", "#")+row("#b.#d.#f.#.", "<.#")+wall)

	route, keys := measure.Route(m), map[grid.Point]int{}
	for _, item := range m.Items {
		keys[item.At] = item.Key
	}
	var fetched []int
	for i, p := range route[1:] {
		if from := route[i]; from.Distance(p) != 1 || m.Walls[m.Index(from)]&uint8(from.Facing(p)) != 0 {
			t.Fatalf("the route jumps from %v to %v", from, p)
		}
		if key := keys[p]; key != 0 {
			fetched = append(fetched, key)
		}
	}
	if !slices.Equal(fetched, []int{1, 2, 3, 4, 5, 6}) || route[len(route)-1] != m.Exits[1] {
		t.Errorf("the route fetches keys %v and ends at %v", fetched, route[len(route)-1])
	}
}

func TestAWalkGoesRoundWhatIsBlocked(t *testing.T) {
	m := leveltest.Parse(t, `
		#######
		#<...>#
		#.....#
		#######`)
	bare, table := measure.Of(m), m.Index(grid.Point{X: 3, Y: 1})
	m.Blocked = make([]uint8, len(m.Cells))
	m.Blocked[table] = 1
	steps, farthest := measure.Distances(m)
	if _, suites := measure.Suites(m); steps[table] != -1 || farthest != 6 || suites != 1 {
		t.Errorf("got %d steps on to the table, %d at most, and %d suites", steps[table], farthest, suites)
	}
	if got := measure.Of(m); got.Route != 6 || got.Loops != bare.Loops || got.FloorPercent != 32 {
		t.Errorf("got %+v, and %+v when bare", got, bare)
	}
}

func TestAKeyDoesNotOpenADoorOnToWhatIsBlocked(t *testing.T) {
	m := leveltest.Parse(t, `
		########
		#<a.A.>#
		########`)
	m.Blocked = make([]uint8, len(m.Cells))
	m.Blocked[m.Index(grid.Point{X: 3, Y: 1})] = 1
	if route := measure.Route(m); len(route) != 0 {
		t.Errorf("the route is %v", route)
	}
}

func TestAWideDoorwayEndsAtAWallOrWhereItsDoorsDo(t *testing.T) {
	m := leveltest.Parse(t, `
		########
		#......#
		#+++#+##
		#,,,,,,#
		########`)
	doorways := measure.NewDoorways(m, m.Bounds())
	for x, want := range map[int][]int{1: {3, 2, 1}, 2: {3, 2, 1}, 5: {5}} {
		var got []int
		for _, i := range doorways.Across(doorways.Between(grid.Point{X: x, Y: 1}, grid.Point{X: x, Y: 2})) {
			got = append(got, m.Doors[i].B.X)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the doorway at column %d has the columns %v, want %v", x, got, want)
		}
	}
}
