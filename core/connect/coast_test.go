package connect

import (
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

func TestCoastingSettlesWhatAPlainSearchWouldOnNoLessBudget(t *testing.T) {
	coasted := 0
	for seed := range 60 {
		roll := dice.New(strconv.Itoa(seed))
		b := build.New(roll.Between(40, 200), roll.Between(40, 120), seed%2 == 0, false)
		for range 300 {
			r := grid.Rect{X: roll.Below(b.Map.Width - 6), Y: roll.Below(b.Map.Height - 6), Width: roll.Between(2, 6), Height: roll.Between(2, 6)}
			if b.Fits(r) {
				b.AddRect(level.Rect, r)
			}
		}
		d, rooms := NewDigger(&step.Context{Builder: b, Dice: roll}), len(b.Map.Rooms)
		for room := 1; room < rooms; room++ {
			from, to := d.roomEnd(room), d.roomEnd(roll.Between(room+1, rooms))
			s := d.newSearch(from, to, []string{Straight, Curved, Wander}[roll.Below(3)])
			budget := roll.Between(1, 8) * (10 + from.aim.Distance(to.aim))
			if !s.run(from, budget) {
				continue
			}
			coasted += len(s.coasted)
			start, steps, visits := s.from, slices.Clone(s.steps), map[int32]uint32{}
			for _, cell := range s.visits.Written {
				if visit(s.visits.Values[cell])&settled != 0 {
					visits[cell] = s.visits.Values[cell]
				}
			}

			s.approach = beyondAll
			if !s.run(from, budget) || s.from != start || !slices.Equal(s.steps, steps) {
				t.Fatalf("seed %d, room %d: coasting went %v, and a plain search %v", seed, room, steps, s.steps)
			}
			for cell, value := range visits {
				if s.visits.Values[cell] != value {
					t.Fatalf("seed %d, room %d: coasting settled %v in another way", seed, room, b.Point(int(cell)))
				}
			}
			d.dig()
			// Now and then a corridor is closed behind it.
			b.Bar(grid.Full(grid.Spot(b.Point(b.Next(start, steps[0])))), room%8 == 0)
		}
	}
	if coasted < 50_000 {
		t.Errorf("the searches coasted only %d steps", coasted)
	}
}
