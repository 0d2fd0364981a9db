package dress

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// relief is a smooth random height, from 0 to 255, at each cell of an area: broad swells with
// ripples on them.
type relief struct {
	area            grid.Rect
	swells, ripples lattice
}

func newRelief(roll dice.Dice, area grid.Rect, scale int) *relief {
	return &relief{area, newLattice(&roll, area, scale), newLattice(&roll, area, max(2, scale/3))}
}

func (r *relief) at(p grid.Point) int {
	x, y := p.X-r.area.X, p.Y-r.area.Y
	return (3*r.swells.at(x, y) + r.ripples.at(x, y)) >> 2
}

// winding returns the relief of a line, as a height for each of its cells and one past them.
func winding(roll dice.Dice, length, scale int) func(along int) int {
	line := newRelief(roll, grid.Rect{Width: length + 1, Height: 1}, scale)
	return func(along int) int { return line.at(grid.Point{X: along}) }
}

// waterline returns the height that about that share of the area lies under, from a sample of it.
func (r *relief) waterline(percent int) (height int) {
	const samples = 12 // along each side
	if percent <= 0 || percent >= 100 {
		return 256 * max(percent, 0) / 100
	}
	var counts [256]int
	for p := range (grid.Rect{Width: samples, Height: samples}).Cells {
		counts[r.at(grid.Point{X: r.area.X + (2*p.X+1)*r.area.Width/(2*samples), Y: r.area.Y + (2*p.Y+1)*r.area.Height/(2*samples)})]++
	}
	for under := 0; 100*under < percent*samples*samples; height++ {
		under += counts[height]
	}
	return height
}

// lattice is value noise: a random height at every so many cells, and a smooth blend between.
type lattice struct {
	heights []uint8
	columns int
	// blends holds, for each distance along an axis, the point before it and the share of the next.
	blends []blend
}

type blend struct{ point, share int32 }

func newLattice(roll *dice.Dice, area grid.Rect, scale int) lattice {
	l := lattice{columns: area.Width/scale + 2, blends: make([]blend, max(area.Width, area.Height))}
	l.heights = make([]uint8, l.columns*(area.Height/scale+2))
	for i := range l.heights {
		l.heights[i] = uint8(roll.Bits())
	}
	for i := range l.blends {
		t := i % scale * 256 / scale
		l.blends[i] = blend{int32(i / scale), int32(t * t * (3*256 - 2*t) >> 16)} // the smoothstep curve
	}
	return l
}

func (l *lattice) at(x, y int) int {
	across, down := l.blends[x], l.blends[y]
	above := l.heights[int(down.point)*l.columns+int(across.point):]
	below := above[l.columns:]
	mix := func(a, b, share int32) int32 { return a + (b-a)*share>>8 }
	return int(mix(mix(int32(above[0]), int32(above[1]), across.share), mix(int32(below[0]), int32(below[1]), across.share), down.share))
}
