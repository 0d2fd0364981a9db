package studio

import (
	"math"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// Stair is a stair or a shaft, from a cell of one level to a Cell of another Level.
type Stair struct {
	From, Cell grid.Point
	Level      int
	Name       string // Stair down to level 2
}

// stairsFrom lists the ways from one level, counted from 0, to others.
func (v *seen) stairsFrom(depth int) (ways []Stair) {
	for _, s := range v.Stairs() {
		kind, near, far := "Stair", s.From, s.To
		if s.Shaft {
			kind = "Shaft"
		}
		heading := " down"
		if far.Level == depth+1 {
			heading, near, far = " up", far, near
		}
		if near.Level == depth+1 {
			ways = append(ways, Stair{near.At, far.At, far.Level, kind + heading + " to level " + strconv.Itoa(far.Level)})
		}
	}
	return ways
}

// SideView draws a stack as it is seen from the south: a view box, and three paths in it.
type SideView struct{ Box, Floors, Here, Stairs string }

// sideView is empty for a lone level.
func (v *seen) sideView() (side SideView) {
	if len(v.Levels) == 1 {
		return side
	}
	const storey = 10 // the height of a level's row
	n := strconv.Itoa
	west, east := math.MaxInt, math.MinInt
	for i, m := range v.Levels {
		extent := draw.New(m).Extent()
		from, to := m.Origin.X+extent.X, m.Origin.X+extent.Right()
		west, east = min(west, from), max(east, to)
		floor := "M" + n(from) + " " + n(i*storey+2) + "h" + n(to-from) + "v6H" + n(from) + "z"
		if side.Floors += floor; i == v.Above {
			side.Here = floor
		}
	}
	for _, s := range v.Stairs() {
		upper := s.From.Level - 1
		side.Stairs += "M" + n(v.Levels[upper].Origin.X+s.From.At.X) + " " + n(upper*storey+6) + "v8"
	}
	side.Box = n(west) + " 0 " + n(east-west) + " " + n(len(v.Levels)*storey)
	return side
}

// haunt draws the walls of the level above over a scene, where they lie.
func (v *seen) haunt(scene *draw.Scene, options draw.Options, w draw.Window) {
	above := v.Levels[v.Above-1]
	if v.ghost == nil {
		v.ghost = draw.New(above)
	}
	shift := v.Origin.Minus(above.Origin)
	w.X, w.Y = w.X+float64(shift.X), w.Y+float64(shift.Y)
	v.ghost.Haunt(scene, options, w)
}
