package slider

import (
	"testing"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
)

func TestEverySliderCanReturnToWhereItWas(t *testing.T) {
	for _, s := range style.All {
		for _, spec := range s.Params {
			if spec.Type != param.Int {
				continue
			}
			for _, was := range []int{spec.Default.Low, spec.Min, spec.Max, (spec.Min + spec.Max) / 3} {
				was = max(was, spec.Min)
				scale := NewScale(spec)
				scale.Hold(was)
				track := Track{Left: 20, Width: 290}
				track.First, track.Last = scale.Ends()
				home := min(was, track.Last)
				x := track.Place(home)
				scale.Hold(scale.Value(track.At(0, home)))
				if got := scale.Value(track.At(x, home)); got != was {
					t.Errorf("%s of %s returns to %d, not %d", spec.Name, s.Name, got, was)
				}
			}
		}
	}
}

func TestHomeIsFoundOnAScaleWithMorePositionsThanPixels(t *testing.T) {
	track := Track{Width: 300, Last: 2000}
	for x, want := range map[float64]int{116: 777, 117: 777, 119: 793, -5: 0, 400: 2000} {
		if got := track.At(x, 777); got != want {
			t.Errorf("at %v is %d, not %d", x, got, want)
		}
	}
}

func TestAPressTakesTheNearerThumb(t *testing.T) {
	track := Track{Width: 100, Last: 10}
	for _, c := range []struct {
		x         float64
		positions []int
		want      int
	}{{90, []int{3}, 0}, {49, []int{2, 8}, 0}, {51, []int{2, 8}, 1}, {45, []int{5, 5}, 0}, {55, []int{5, 5}, 1}} {
		if got := track.Nearer(c.x, c.positions); got != c.want {
			t.Errorf("%+v takes %d", c, got)
		}
	}
}

func TestOnlyAFingerThatSetsOffAlongTheTrackSlides(t *testing.T) {
	for name, c := range map[string]struct {
		finger bool
		path   [][2]float64
		want   bool
	}{
		"a mouse":             {false, [][2]float64{{0, -40}}, true},
		"a tremor":            {true, [][2]float64{{4, 1}}, false},
		"a scroll":            {true, [][2]float64{{5, -9}}, false},
		"a scroll that veers": {true, [][2]float64{{2, -9}, {90, -20}}, false},
		"a slide that sags":   {true, [][2]float64{{9, 2}, {20, 90}}, true},
	} {
		press, slides := NewPress(0, 0, c.finger), false
		for _, at := range c.path {
			slides = press.Move(at[0], at[1])
		}
		if slides != c.want {
			t.Errorf("%s slides: %v", name, slides)
		}
	}
}
