package main

import (
	"math"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
)

func mediansOf(t *testing.T, subject string, count int) map[string]float64 {
	t.Helper()
	got, err := medians(subject, count)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestHallsHaveTheProportionsOfABuiltPlace(t *testing.T) {
	got := mediansOf(t, "halls", 199)
	for name, want := range map[string][2]float64{
		"Rooms":                                 {14, 24},
		"A room's area":                         {12, 28},
		"The largest room over the median room": {3, math.Inf(1)},
		"The floor's longer side":               {36, 48},
		"Doorways centred on their wall, %":     {80, 100},
		"Rooms with a twin mirrored about some room's axis, %": {50, 100},
		"Loops": {2, math.Inf(1)},
	} {
		if got[name] < want[0] || got[name] > want[1] {
			t.Errorf("%s: %v, want %v to %v", name, got[name], want[0], want[1])
		}
	}
}

func TestLargeHallsAreAsFull(t *testing.T) {
	usual, large := mediansOf(t, "style=halls&motif=none", 49)["Floor, %"], mediansOf(t, "style=halls&motif=none&width=200&height=200", 3)["Floor, %"]
	if large < usual-1 || large > usual+8 {
		t.Errorf("%v%% is floor at 200 x 200, and %v%% by default", large, usual)
	}
}

func TestTheProportionsOfADrawnMap(t *testing.T) {
	d := &core.Dungeon{Map: leveltest.Parse(t, `
		###############
		#...#.....#...#
		#.<.'.....'.>.#
		#...#.....#...#
		#####''########
		#####.....#####
		###############`)}
	// Of six doorways, the wide one is off centre in both its rooms. Two of four rooms are twins.
	want := []float64{4, 9, 15.0 / 9, 13, 100 * 4.0 / 6, 50, 0, 40}
	for i, p := range proportions {
		if got := p.of(d); math.Abs(got-want[i]) > 1e-9 {
			t.Errorf("%s: %v, want %v", p.name, got, want[i])
		}
	}
}

func TestAnUnknownStyleIsNamed(t *testing.T) {
	if err := printTable(&strings.Builder{}, []string{"hals"}, 1); err == nil || !strings.Contains(err.Error(), "hals") {
		t.Errorf("got %v", err)
	}
}
