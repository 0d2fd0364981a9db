package walk_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
	"github.com/undercroft-maps/undercroft/core/walk"
)

func dungeonOf(m *level.Map) *core.Dungeon {
	return &core.Dungeon{Map: m, Levels: []*level.Map{m}, Settings: &core.Settings{}}
}

func start(t *testing.T, drawing string) *walk.Walk {
	return walk.New(dungeonOf(leveltest.Parse(t, drawing)))
}

// do makes the moves that letters stand for, and returns all that is told.
func do(w *walk.Walk, letters string) (told string) {
	for _, letter := range letters {
		told += w.Tell(w.Do(1 << strings.IndexRune("neswft", letter)))
	}
	return told
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

// sight draws a thick map with o for each cell that is in sight.
func sight(w *walk.Walk) string {
	var text strings.Builder
	for p := range w.Chart().Bounds().Cells {
		if p.X == 0 {
			text.WriteString("\n\t\t")
		}
		text.WriteString(map[bool]string{true: "o", false: "-"}[w.Sees(p)])
	}
	return text.String()
}

const vault = `
	###########
	#...###...#
	#.<.A,,.>.#
	#a..###...#
	###########`

func TestALockHoldsUntilItsKeyIsPickedUp(t *testing.T) {
	w := start(t, vault)
	want(t, "at the lock", do(w, "eeee"), strings.Repeat("Locked. It needs key 1.", 3))
	want(t, "exit", w.Place().Exits[0].Name, "east: locked door")
	want(t, "at the key", do(w, "wws"), "You pick up key 1.")
	want(t, "keys in the chart", len(w.Chart().Items), 0)
	want(t, "back at the lock", do(w, "neee"), "You unlock it with key 1.")
	want(t, "at the end", do(w, "eeee"), "You reached the end in 12 steps. The shortest way takes 10.")
	want(t, "saved", w.Save(), "e4w2sne7")
}

func TestSightStopsAtADoorAndWhatWasSeenStays(t *testing.T) {
	w := start(t, strings.Replace(vault, "A", "+", 1))
	want(t, "shut", sight(w), `
		-----------
		-ooo-------
		-oooo------
		-ooo-------
		-----------`)
	do(w, "eeee")
	want(t, "open", sight(w), `
		-----------
		-o-----ooo-
		-ooooooooo-
		-o-----ooo-
		-----------`)
	want(t, "remembered", w.Seen(grid.Point{X: 3, Y: 1}), true)
}

func TestAColumnCastsAShadowAndAStatueDoesNot(t *testing.T) {
	for kind, shadowed := range map[string]bool{"column": true, "statue": false} {
		m := leveltest.Parse(t, `
			#######
			#<....#
			#....>#
			#######`)
		m.Terrain, m.Blocked = make([]uint8, len(m.Cells)), make([]uint8, len(m.Cells))
		at := grid.Point{X: 3, Y: 1}
		m.Features, m.Blocked[m.Index(at)] = []level.Feature{{Kind: kind, Bounds: grid.Spot(at)}}, 1
		w := walk.New(dungeonOf(m))
		want(t, kind+" is seen", w.Sees(at), true)
		want(t, kind+" hides", !w.Sees(grid.Point{X: 5, Y: 1}), shadowed)
		do(w, "eee")
		want(t, "steps before the "+kind, w.Steps(), 1)
	}
}

func TestAThinWallStopsSight(t *testing.T) {
	w := walk.New(dungeonOf(leveltest.ParseThin(t, `
		#########
		#<..#..>#
		#...#...#
		#...+...#
		#########`)))
	want(t, "sight", sight(w), "\n\t\too--\n\t\too--")
}

func TestASearchFindsASecretDoorFromEitherSide(t *testing.T) {
	for drawing, towards := range map[string]string{"#<...S,,.>.#": "e", "#.>..S,,..<#": "w"} {
		w := start(t, "############\n"+drawing+"\n############")
		want(t, "from afar", do(w, "f"), "You search the walls nearby, and find nothing.")
		do(w, strings.Repeat(towards, 9))
		want(t, "its tile is seen", w.Seen(grid.Point{X: 5, Y: 1}), false)
		want(t, "its tile in the chart", w.Chart().Cells[12+5], level.Rock)
		want(t, "beside it", do(w, "f"), "You find a secret door!")
		if do(w, strings.Repeat(towards, 9)); w.Ended() == 0 {
			t.Errorf("%s was not passed", drawing)
		}
	}
}

func TestAPathTakesAPortalOnlyOnceBothEndsAreKnown(t *testing.T) {
	w := start(t, `
		##########
		#<.1##1.>#
		##########`)
	end := grid.Point{X: 8, Y: 1}
	want(t, "path before", len(w.PathTo(end)), 2)
	want(t, "off the portal", do(w, "t"), "There is no stair or portal here.")
	do(w, "eettww")
	if got := w.PathTo(end); !slices.Equal(got, []walk.Move{walk.East, walk.East, walk.Take, walk.East, walk.East}) {
		t.Errorf("the path is %v", got)
	}
}

func TestOnwardFollowsBendsAndStopsAtAFork(t *testing.T) {
	w := start(t, `
		#########
		#<.',####
		####,#,##
		####,,,##
		######'##
		#####.>.#
		#########`)
	do(w, "e")
	for move := walk.East; move != 0; move = w.Onward(move) {
		w.Do(move)
	}
	want(t, "stopped at", w.At().At, grid.Point{X: 6, Y: 3})
}

func TestWhatLiesBehindShutDoorsChangesNothingThatIsDrawnOrTold(t *testing.T) {
	var scenes []*draw.Scene
	var places []walk.Place
	for _, drawing := range []string{`
		###########
		#...###...#
		#.<.+,,.>.#
		#...###...#
		###########
		###########
		###########`, `
		###########
		#...#..$..#
		#.<.B,#.>b#
		#...#,#...#
		##S##,#####
		#.m.#,#####
		###########`} {
		w := start(t, drawing)
		do(w, "swe")
		scenes = append(scenes, draw.New(w.Whole()).Frame(w.Chart()).Scene(draw.Options{Unnumbered: true, Grid: true}, draw.Whole(11, 7, 40)))
		places = append(places, w.Place())
	}
	if len(scenes[0].Layers) == 0 || !reflect.DeepEqual(scenes[0], scenes[1]) || !reflect.DeepEqual(places[0], places[1]) {
		t.Error("the two maps can be told apart from their first room")
	}
}

func TestResumeRefusesWhatCannotBeWalked(t *testing.T) {
	dungeon := dungeonOf(leveltest.Parse(t, vault))
	for _, saved := range []string{"n2", "x", "3", "t", "f", "e99999999999999999999", "e,", "é"} {
		if _, err := walk.Resume(dungeon, saved); err == nil || !strings.Contains(err.Error(), "at character") {
			t.Errorf("%q gives %v", saved, err)
		}
	}
}
