package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// All that looks random depends only on the place, so a window draws its part just as the whole picture does.

// noise returns a number from -1 to 1 for a cell and a salt.
func noise(at grid.Point, salt int) float64 {
	h := uint32(at.X)*0x9e3779b1 ^ uint32(at.Y)*0x85ebca77 ^ uint32(salt+1)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h>>16)/0x8000 - 1
}

// noiseAt is noise for a place that need not be a cell's corner.
func noiseAt(v Vec, salt int) float64 {
	return noise(grid.Point{X: int(math.Floor(v.X*16 + 0.5)), Y: int(math.Floor(v.Y*16 + 0.5))}, salt)
}

// jolt is noise along both axes. It uses the next salt too.
func jolt(at grid.Point, salt int) Vec { return Vec{noise(at, salt), noise(at, salt+1)} }

// scattered returns a place up to so far from the middle of a cell.
func scattered(at grid.Point, far float64, salt int) Vec {
	return middleOf(at).plus(jolt(at, salt).times(far))
}

// shaken returns a place up to so far from v.
func (v Vec) shaken(far float64, salt int) Vec {
	return v.plus(Vec{noiseAt(v, salt), noiseAt(v, salt+1)}.times(far))
}

// drift is noise that changes smoothly, over about so many cells.
func drift(at grid.Point, cells, salt int) float64 {
	const offset = 1 << 12 // keeps the margin's cells from rounding the other way
	x, y := at.X+offset, at.Y+offset
	u, v := float64(x%cells)/float64(cells), float64(y%cells)/float64(cells)
	row := func(y int) float64 {
		return noise(grid.Point{X: x / cells, Y: y}, salt)*(1-u) + noise(grid.Point{X: x/cells + 1, Y: y}, salt)*u
	}
	return row(y/cells)*(1-v) + row(y/cells+1)*v
}
