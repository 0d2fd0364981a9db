package style

import (
	"bytes"
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core/param"
)

// sliders is a user at a style's controls.
type sliders struct {
	Fullness
	style  *Style
	values param.Values
}

func atDefaults(s *Style) *sliders { return &sliders{style: s, values: s.Defaults()} }

func (u *sliders) spec(name string) *param.Spec {
	return u.style.Params[slices.IndexFunc(u.style.Params, func(spec *param.Spec) bool { return spec.Name == name })]
}

func (u *sliders) set(name string, n int) *sliders {
	u.values = u.Change(u.style, u.values, u.spec(name).Is(param.Number(n)))
	return u
}

func (u *sliders) reloaded() *sliders { return &sliders{style: u.style, values: u.values} }

func (u *sliders) rooms() int { return u.values.Int(u.spec("rooms_count")) }

// fullness returns the floor's share of the map, and the rooms to a cell, over a few seeds.
func (u *sliders) fullness(t *testing.T) (floor, rooms float64) {
	t.Helper()
	for _, seed := range []string{"a", "b", "c"} {
		m, err := u.style.Plan(u.values).Run(seed, false)
		if err != nil {
			t.Fatal(err)
		}
		cells := float64(3 * m.Width * m.Height)
		floor, rooms = floor+float64(len(m.Cells)-bytes.Count(m.Cells, []byte{0}))/cells, rooms+float64(len(m.Rooms))/cells
	}
	return floor, rooms
}

func TestEveryStyleStaysFullAt200By200(t *testing.T) {
	for _, s := range All {
		floor, rooms := atDefaults(s).fullness(t)
		largeFloor, largeRooms := atDefaults(s).set("width", 200).set("height", 200).fullness(t)
		t.Logf("%s: floor %.0f%% then %.0f%%, rooms in 1000 cells %.1f then %.1f", s.Name, 100*floor, 100*largeFloor, 1000*rooms, 1000*largeRooms)
		if largeFloor < 0.7*floor || largeRooms < 0.6*rooms {
			t.Errorf("%s is emptier at 200 x 200", s.Name)
		}
	}
}

func TestCountsFollowTheAreaUntilTheyAreSet(t *testing.T) {
	rooms := func() *sliders { return atDefaults(Named("rooms")) } // 10 rooms in 120 x 50
	small := rooms()
	small.values[slices.IndexFunc(small.values, func(s param.Setting) bool { return s.Spec.Name == "width" })].Value = param.Number(30)
	for name, c := range map[string]struct {
		user *sliders
		want int
	}{
		"twice as wide":             {rooms().set("width", 240), 20},
		"there and back":            {rooms().set("width", 5).set("width", 1999).set("width", 120), 10},
		"tiny":                      {rooms().set("width", 5), 2},
		"another slider between":    {rooms().set("width", 240).set("locks", 1).set("height", 100), 40},
		"after a reload":            {rooms().set("width", 125).reloaded().set("width", 1200), 100},
		"from a link with no count": {small.set("width", 60), 20},
		"set":                       {rooms().set("rooms_count", 7).set("width", 240), 7},
		"set to the default":        {rooms().set("rooms_count", 10).set("width", 240), 10},
		"set, then reloaded":        {rooms().set("rooms_count", 7).reloaded().set("width", 240), 7},
	} {
		if got := c.user.rooms(); got != c.want {
			t.Errorf("%s: %d rooms, not %d", name, got, c.want)
		}
	}
}

func TestFollowingCountsStayWithinTheLimitOfWork(t *testing.T) {
	for _, s := range All {
		u := atDefaults(s).set("width", Width.Max).set("height", Height.Max)
		if _, err := s.Plan(u.values).Work(); err != nil {
			t.Errorf("%s: %v", s.Name, err)
		}
	}
}
