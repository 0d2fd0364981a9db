package walk_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/core/walk"
)

// everyPlace makes each style in each motif, with from one to three levels.
func everyPlace(t *testing.T, visit func(t *testing.T, d *core.Dungeon)) {
	for i, style := range core.Styles() {
		for j, name := range motif.Names {
			t.Run(style.Name+"/"+name, func(t *testing.T) {
				d, err := core.Generate(core.Style(style.Name), core.Seed(fmt.Sprint("walk", i, j)), core.Size(44, 36),
					core.Text("motif", name), core.Int("levels", 1+(i+j)%3))
				if err != nil {
					t.Fatal(err)
				}
				visit(t, d)
			})
		}
	}
}

// explorer knows only what a player would: it goes depth first, and starts afresh with each key.
type explorer struct {
	*walk.Walk
	met       map[level.Landing]bool
	afterMove func()
}

func (e *explorer) finish() bool {
	for keys := -1; e.Ended() == 0 && keys < len(e.Keys()); {
		keys, e.met = len(e.Keys()), map[level.Landing]bool{}
		e.explore(keys)
	}
	return e.Ended() > 0
}

func (e *explorer) explore(keys int) (done bool) {
	e.met[e.At()] = true
	e.Do(walk.Search)
	e.afterMove()
	for _, move := range []walk.Move{walk.Take, walk.North, walk.East, walk.South, walk.West} {
		next, back := e.At(), move
		if move != walk.Take {
			next.At, back = next.At.Step(grid.Side(move)), walk.Move(grid.Side(move).Opposite())
		}
		if move != walk.Take && e.met[next] || !e.Do(move).Moved {
			continue
		}
		if e.Ended() > 0 || len(e.Keys()) > keys || !e.met[e.At()] && e.explore(keys) {
			return true
		}
		e.Do(back)
	}
	return false
}

func TestAWalkerFinishesEveryStyleInEveryMotifAndSeesNoMoreThanItShould(t *testing.T) {
	everyPlace(t, func(t *testing.T, d *core.Dungeon) {
		e, roll, moves := explorer{Walk: walk.New(d)}, dice.New("walk"), 0
		e.afterMove = func() {
			if moves++; moves%61 == 1 && !t.Failed() {
				checkSymmetry(t, e.Walk, roll)
				checkNothingBehindDoors(t, e.Walk, d.Level(e.At().Level).Map)
			}
		}
		if !e.finish() {
			t.Fatalf("stuck after %d steps", e.Steps())
		}
		want(t, "last level", e.At().Level, len(d.Levels))
		again, err := walk.Resume(d, e.Save())
		if err != nil || again.At() != e.At() || again.Ended() != e.Ended() || !reflect.DeepEqual(again.Chart(), e.Chart()) {
			t.Errorf("the walk is not resumed as it was: %v", err)
		}
	})
}

func TestTheRouteCanBeWalkedInTheShortestCount(t *testing.T) {
	everyPlace(t, func(t *testing.T, d *core.Dungeon) {
		w := walk.New(d)
		for n := range d.Levels {
			key := d.Level(n + 1).SeenIn(view.Player).Key()
			var names []string
			for _, entry := range key.Rooms(n) {
				names = append(names, entry.Name+entry.Aloud)
			}
			for _, p := range d.Level(n + 1).Route()[1:] {
				move, from := walk.Take, w.At().At
				if side := from.Facing(p); from.Step(side) == p && d.Levels[n].Barriers(d.Levels[n].Index(from))&side == 0 {
					move = walk.Move(side)
				}
				if o := w.Do(move); w.At().At != p {
					t.Fatalf("level %d: no step from %v to %v", n+1, from, p)
				} else if place := w.Place(); o.Entered && place.Aloud != "" && !slices.Contains(names, place.Name+place.Aloud) {
					t.Errorf("the players' key does not say %s: %s", place.Name, place.Aloud)
				}
			}
			if n < len(d.Levels)-1 {
				w.Do(walk.Take)
			}
		}
		if w.Ended() == 0 || w.Steps() != w.Shortest() {
			t.Errorf("ended in %d of %d steps, against %d", w.Ended(), w.Steps(), w.Shortest())
		}
		back := d.Levels[len(d.Levels)-1].Exits[0]
		for _, move := range w.PathTo(back) {
			w.Do(move)
		}
		want(t, "the path back ends at", w.At().At, back)
	})
}

func checkSymmetry(t *testing.T, w *walk.Walk, roll *dice.Dice) {
	near := func() grid.Point { return w.At().At.Plus(grid.Point{X: roll.Below(13) - 6, Y: roll.Below(13) - 6}) }
	for range 200 {
		if a, b := near(), near(); w.InSight(a, b) != w.InSight(b, a) {
			t.Errorf("sight between %v and %v runs one way", a, b)
		}
	}
}

// checkNothingBehindDoors floods the true map from each place that the walker could have arrived
// at, through no door that has not been opened. Sight and the chart must keep to that.
func checkNothingBehindDoors(t *testing.T, w *walk.Walk, m *level.Map) {
	shut, tiles := map[[2]grid.Point]bool{}, map[grid.Point]bool{}
	for _, door := range m.Doors {
		opened := slices.ContainsFunc(w.Opened(), func(way *walk.Doorway) bool { return way.Bounds().Contains(door.A) && way.Bounds().Contains(door.B) })
		if door.Kind != level.Open && !opened {
			shut[[2]grid.Point{door.A, door.B}], shut[[2]grid.Point{door.B, door.A}], tiles[door.B] = true, true, m.Thick
		}
	}
	reached, queue := make([]bool, len(m.Cells)), []grid.Point{w.At().At}
	for p := range m.Bounds().Cells {
		if room := m.Room[m.Index(p)]; w.Seen(p) && w.LandingAt(p) != "" || p == m.Exits[0] && m.Above == 0 ||
			m.Outdoors && (room == 0 || m.Rooms[room-1].Shape == level.Courtyard) {
			queue = append(queue, p)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; m.Bounds().Contains(p) && !reached[m.Index(p)] {
			reached[m.Index(p)] = true
			for _, side := range grid.Sides {
				if cell := m.Index(p); m.Cells[cell] != level.Rock && m.Walls[cell]&uint8(side) == 0 && !shut[[2]grid.Point{p, p.Step(side)}] {
					queue = append(queue, p.Step(side))
				}
			}
		}
	}
	chart := w.Chart()
	for p := range m.Bounds().Cells {
		cell := m.Index(p)
		if reached[cell] || tiles[p] {
			continue
		}
		if w.Seen(p) || chart.Room[cell] != 0 && !m.Outdoors || chart.Dressed() && chart.Terrain[cell] != level.Bare {
			t.Errorf("%v is behind a door, but is seen (%v) or charted", p, w.Seen(p))
		}
	}
	for _, thing := range chart.Features {
		inReach := thing.Kind == feature.Entrance
		for p := range thing.Bounds.Intersect(m.Bounds()).Cells {
			inReach = inReach || reached[m.Index(p)] || tiles[p]
		}
		if !inReach {
			t.Errorf("the chart has %v, behind a door", thing)
		}
	}
	if slices.ContainsFunc(chart.Items, func(item level.Item) bool { return item.Kind != level.Key || !w.Seen(item.At) }) ||
		slices.ContainsFunc(chart.Doors, func(door level.Door) bool { return door.Kind == level.Secret }) {
		t.Error("the chart has an item or a secret door that it should not")
	}
}

func BenchmarkStep(b *testing.B) {
	for _, size := range []int{64, 1024} {
		d, _ := core.Generate(core.Style("bsp"), core.Seed("ember"), core.Size(size, size))
		w := walk.New(d)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				w.Do(walk.Move(grid.Sides[i%4]))
			}
		})
	}
}
