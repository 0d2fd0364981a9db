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

// waterline returns the height that about that share of a relief lies under.
func waterline(percent int) int {
	tenths := [...]int{30, 73, 92, 106, 117, 128, 139, 150, 164, 183, 256, 256}
	if percent <= 0 {
		return 0
	}
	low := tenths[percent/10]
	return low + (tenths[percent/10+1]-low)*(percent%10)/10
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
