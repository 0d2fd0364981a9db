package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Vec is a place on the map in cells, with whole numbers at the cells' corners.
type Vec struct{ X, Y float64 }

func (v Vec) plus(w Vec) Vec      { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) minus(w Vec) Vec     { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) times(k float64) Vec { return Vec{v.X * k, v.Y * k} }
func (v Vec) halfway(w Vec) Vec   { return v.plus(w).times(0.5) }
func (v Vec) cross(w Vec) float64 { return v.X*w.Y - v.Y*w.X }
func (v Vec) dot(w Vec) float64   { return v.X*w.X + v.Y*w.Y }
func (v Vec) length() float64     { return math.Sqrt(v.dot(v)) }
func (v Vec) turned() Vec         { return Vec{-v.Y, v.X} }

func (v Vec) unit() Vec { return v.times(1 / v.length()) }

// heldIn returns the nearest place that is in a rectangle or on its edge.
func (v Vec) heldIn(r grid.Rect) Vec {
	return Vec{clamp(v.X, float64(r.X), float64(r.Right())), clamp(v.Y, float64(r.Y), float64(r.Bottom()))}
}

// towards returns the step of one cell across a side.
func towards(side grid.Side) Vec { return cornerOf(grid.Point{}.Step(side)) }

// clamp is min and max without their care for NaN, which is slow in WebAssembly.
func clamp(value, low, high float64) float64 {
	if value < low {
		return low
	}
	if value > high {
		return high
	}
	return value
}

func cornerOf(p grid.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }
func middleOf(p grid.Point) Vec { return Vec{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// noise returns a number from -1 to 1 that depends only on a place and a salt.
func noise(x, y, salt int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(salt+1)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h>>16)/0x8000 - 1
}

// noiseAt is noise for a place that need not be a cell's corner.
func noiseAt(v Vec, salt int) float64 {
	return noise(int(math.Floor(v.X*16+0.5)), int(math.Floor(v.Y*16+0.5)), salt)
}
