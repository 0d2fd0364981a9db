package studio

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// Landing is the far end of a stair or a shaft.
type Landing struct {
	Level int
	Cell  grid.Point
	Name  string // Stair down to level 2
}

type stair struct {
	from grid.Point
	Landing
}

// stairsFrom lists the ways from one level, counted from 0, to others.
func (v *seen) stairsFrom(depth int) (ways []stair) {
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
			ways = append(ways, stair{near.At, Landing{far.Level, far.At, kind + heading + " to level " + strconv.Itoa(far.Level)}})
		}
	}
	return ways
}

// stairAt returns where a cell of the shown level leads, if to another.
func (v *seen) stairAt(cell grid.Point) *Landing {
	for _, way := range v.stairsFrom(v.Above) {
		if way.from == cell {
			return &way.Landing
		}
	}
	return nil
}

// Storey is one level of a stack as it is seen from the south, in columns of the shared frame.
type Storey struct {
	West, East int
	Stairs     []int // those that lead down
}

func (v *seen) storeys() []Storey {
	storeys := make([]Storey, len(v.Levels))
	for i, m := range v.Levels {
		extent := draw.New(m).Extent()
		storeys[i] = Storey{West: m.Origin.X + extent.X, East: m.Origin.X + extent.Right()}
	}
	for _, s := range v.Stairs() {
		upper := s.From.Level - 1
		storeys[upper].Stairs = append(storeys[upper].Stairs, v.Levels[upper].Origin.X+s.From.At.X)
	}
	return storeys
}

// haunt draws the walls of the level above over a scene, where they lie.
func (v *seen) haunt(scene *draw.Scene, theme *draw.Theme, w draw.Window) {
	const blue, leastStep = 0x2f8fe0ff, 2 * draw.Subpixels
	above := v.Levels[v.Above-1]
	if v.ghost == nil {
		v.ghost = draw.New(above).Outline(draw.Options{}).Walls
	}
	shift, scale := above.Origin.Minus(v.Origin), w.Scale*draw.Subpixels
	var path []byte
	for _, wall := range v.ghost {
		var pen grid.Point
		for i, corner := range wall {
			at := grid.Point{X: int((corner.X + float64(shift.X) - w.X) * scale), Y: int((corner.Y + float64(shift.Y) - w.Y) * scale)}
			verb, step := byte('l'), at.Minus(pen)
			if i == 0 {
				verb = 'M'
			} else if max(step.X, -step.X, step.Y, -step.Y) < leastStep {
				continue
			}
			path = strconv.AppendInt(append(strconv.AppendInt(append(path, verb), int64(step.X), 10), ' '), int64(step.Y), 10)
			pen = at
		}
	}
	colour := theme.Ink.Mix(blue, 0.8)&^0xff | 0xa0
	scene.Layers = append(scene.Layers, draw.Layer{Path: string(path), Colour: colour, Width: max(int(scale/6), draw.Subpixels), Round: true})
}
