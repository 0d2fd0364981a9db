package dress

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// relief is a smooth random height, from 0 to 255, at every cell: broad swells with ripples on them.
type relief struct{ swells, ripples lattice }

func newRelief(land dice.Dice, use, scale int) relief {
	return relief{
		lattice{dice: land.At(use, 1), scale: scale, block: grid.Point{X: -1}},
		lattice{dice: land.At(use, 2), scale: max(2, scale/3), block: grid.Point{X: -1}},
	}
}

func (r *relief) at(p grid.Point) int { return (3*r.swells.at(p) + r.ripples.at(p)) / 4 }

// waterline returns the height that about that share of an area lies under, from a sample of it.
func (r *relief) waterline(area grid.Rect, percent int) (height int) {
	const samples = 16 // along each side
	if percent <= 0 || percent >= 100 {
		return 256 * max(percent, 0) / 100
	}
	var counts [256]int
	for p := range (grid.Rect{Width: samples, Height: samples}).Cells {
		counts[r.at(grid.Point{X: area.X + (2*p.X+1)*area.Width/(2*samples), Y: area.Y + (2*p.Y+1)*area.Height/(2*samples)})]++
	}
	for under := 0; 100*under < percent*samples*samples; height++ {
		under += counts[height]
	}
	return height
}

// lattice is value noise. It remembers the corners of the block that it was last asked about.
type lattice struct {
	dice    dice.Dice
	scale   int
	block   grid.Point
	corners [4]int
}

func (l *lattice) at(p grid.Point) int {
	if block := (grid.Point{X: p.X / l.scale, Y: p.Y / l.scale}); block != l.block {
		l.block = block
		for i := range l.corners {
			roll := l.dice.At(block.X+i%2, block.Y+i/2)
			l.corners[i] = roll.Below(256)
		}
	}
	across, down := eased(p.X%l.scale*256/l.scale), eased(p.Y%l.scale*256/l.scale)
	blend := func(a, b, share int) int { return a + (b-a)*share/256 }
	return blend(blend(l.corners[0], l.corners[1], across), blend(l.corners[2], l.corners[3], across), down)
}

// eased is the smoothstep curve, from 0 to 256.
func eased(t int) int { return t * t * (3*256 - 2*t) >> 16 }
