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

// rotated turns clockwise, by radians.
func (v Vec) rotated(angle float64) Vec {
	sin, cos := math.Sincos(angle)
	return v.times(cos).plus(v.turned().times(sin))
}

func (v Vec) unit() Vec { return v.times(1 / v.length()) }

// heldIn returns the nearest place in the box between two corners.
func (v Vec) heldIn(low, high Vec) Vec {
	return Vec{clamp(v.X, low.X, high.X), clamp(v.Y, low.Y, high.Y)}
}

// span returns the top left and bottom right corners of the box round two places.
func span(a, b Vec) (low, high Vec) {
	if a.X > b.X {
		a.X, b.X = b.X, a.X
	}
	if a.Y > b.Y {
		a.Y, b.Y = b.Y, a.Y
	}
	return a, b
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

func cornersOf(r grid.Rect) (low, high Vec) {
	return cornerOf(r.Corner()), Vec{float64(r.Right()), float64(r.Bottom())}
}

func middleOfRect(r grid.Rect) Vec {
	return Vec{float64(r.X) + float64(r.Width)/2, float64(r.Y) + float64(r.Height)/2}
}
