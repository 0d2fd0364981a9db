package plan_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/replay"
	"github.com/undercroft-maps/undercroft/core/step"
)

const phased = `size 40 20
	region east rect 20 0 20 20
	furnish
	count
	in east seed=7
	furnish seed=own
	populate seed=again
	rooms count=2 room_size=4,5`

func TestStepsRunByPhaseWhereverTheirLinesAre(t *testing.T) {
	var seen []string
	count := &step.Kind{Name: "count", Phase: step.Stock, WholeMap: true, Run: func(c *step.Context) error {
		seen = append(seen, "stock "+strconv.Itoa(len(c.Map.Exits))+" ladders, dressed by lines "+
			strconv.Itoa(c.ToDress.At(grid.Point{X: 1}).Number)+" and "+strconv.Itoa(c.ToDress.At(grid.Point{X: 30}).Number))
		return nil
	}}
	furnish := &step.Kind{Name: "furnish", Phase: step.Dress, Dress: func(d *step.DressContext) error {
		all, east, m := d.Lines[0], d.Lines[1], d.Map
		if all.Region == nil && len(m.Cells) == 800 {
			seen = append(seen, "dress "+d.Seed+" "+d.ContentsSeed+" "+east.Region.Name+" "+east.RegionSeed+" "+east.Seed)
		}
		m.Terrain, m.Blocked = slices.Repeat([]level.Terrain{level.Rubble}, 800), make([]uint8, 800)
		for _, room := range m.Rooms {
			m.StartFrame(level.Furnished)
			m.Features = append(m.Features, level.Feature{Bounds: grid.Spot(room.Bounds.Centre())})
		}
		m.StartFrame(level.Flooded)
		return nil
	}}
	p, err := plan.Parse(phased, count, furnish)
	if err != nil {
		t.Fatal(err)
	}
	m, err := p.Run("ember", true)
	if want := []string{"stock 2 ladders, dressed by lines 3 and 6", "dress ember again east 7 own"}; err != nil || !slices.Equal(seen, want) {
		t.Fatalf("got %q and %v", seen, err)
	}

	last, reel := replay.Frames(m)-1, replay.NewReel(m)
	if caption, line := replay.Caption(m, last-1); caption != "Furnish room 2" || line != 3 {
		t.Errorf("got %q from line %d", caption, line)
	}
	for back, features := range []int{2, 2, 1, 0} {
		frame := reel.Wind(last - back)
		if len(frame.Features) != features || slices.Contains(frame.Terrain, level.Rubble) != (back == 0) || frame.Dressed() != (back < 3) {
			t.Errorf("%d frames from the end there are %d features, and terrain %v", back, len(frame.Features), frame.Terrain)
		}
	}

	furnish.Dress = func(*step.DressContext) error { return errors.New("no chairs") }
	if _, err := p.Run("ember", false); err == nil || err.Error() != "line 3: no chairs" {
		t.Errorf("got %v", err)
	}
}
