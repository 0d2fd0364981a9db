package dress

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// relief is a smooth random height, from 0 to 255, at each cell of an area: broad swells with
// ripples on them.
type relief struct{ swells, ripples noise }

func newRelief(roll dice.Dice, width, height, scale int) *relief {
	return &relief{newNoise(&roll, width, height, scale), newNoise(&roll, width, height, max(2, scale/3))}
}

// row returns a cut across the relief.
func (r *relief) row(y int) reliefRow { return reliefRow{r.swells.row(y), r.ripples.row(y)} }

type reliefRow struct{ swells, ripples noiseRow }

func (r *reliefRow) at(x int) int { return (3*r.swells.at(x) + r.ripples.at(x)) >> 2 }

// winding returns the relief of a line, as a height for each of its cells and one past them.
func winding(roll dice.Dice, length, scale int) *reliefRow {
	return new(newRelief(roll, length+1, 1, scale).row(0))
}

// waterline returns the height that about that share of an area lies under, from a sample of it.
func (r *relief) waterline(area grid.Rect, percent int) (height int) {
	const samples = 12 // along each side
	if percent >= 100 {
		return 256 * percent / 100
	}
	var counts [256]uint8
	for y := range samples {
		row := r.row((2*y + 1) * area.Height / (2 * samples))
		for x := range samples {
			counts[row.at((2*x+1)*area.Width/(2*samples))]++
		}
	}
	for under := 0; 100*under < percent*samples*samples; height++ {
		under += int(counts[height])
	}
	return height
}

// noise is value noise: a random height at every so many cells, and a smooth blend between.
type noise struct {
	// lines holds every scale-th row, which is blended already.
	lines        []uint8
	width, scale int
}

// noiseRow is a row that lies a share of the way, in 256ths, from one line to the next.
type noiseRow struct {
	lines       []uint8
	next, share int
}

func newNoise(roll *dice.Dice, width, height, scale int) noise {
	n := noise{width: (width/scale + 1) * scale, scale: scale}
	n.lines = make([]uint8, n.width*(height/scale+2))
	var shares [16]int // no scale is larger
	for i := range scale {
		shares[i] = smoothstep(i, scale)
	}
	for rest := n.lines; len(rest) > 0; {
		left := int(uint8(roll.Bits()))
		for range width/scale + 1 {
			right := int(uint8(roll.Bits()))
			for i, share := range shares[:scale] {
				rest[i] = uint8(blend(left, right, share))
			}
			left, rest = right, rest[scale:]
		}
	}
	return n
}

func (n *noise) row(y int) noiseRow {
	return noiseRow{n.lines[y/n.scale*n.width:], n.width, smoothstep(y%n.scale, n.scale)}
}

func (r *noiseRow) at(x int) int { return blend(int(r.lines[x]), int(r.lines[x+r.next]), r.share) }

func smoothstep(along, whole int) int {
	t := along * 256 / whole
	return t * t * (3*256 - 2*t) >> 16
}

func blend(from, to, share int) int { return from + (to-from)*share>>8 }
