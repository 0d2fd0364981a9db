package torch

import "math"

// How far light spreads into a wall, in cells. It shows the hatching of thick rock, but little
// more than the line of a thin wall.
const (
	intoRock     = 1.0
	intoThinWall = 0.55
)

// surroundings holds a cell and the eight round it, in reading order.
type surroundings struct {
	shown [9]brightness
	open  [9]bool // it is ground and not wall
}

const middle = 4

// weight says how each of those nine cells bears on one pixel of the middle one.
type weight struct{ onGround, onWall [9]float64 }

// shares returns how much of a pixel is seen, and how much lit. Over open ground the cells are
// blurred, which rounds off the steps of a shadow. A wall takes the best light beside it.
func (s *surroundings) shares(w *weight) (seen, bright float64) {
	var share [lit + 1]float64
	if !s.open[middle] {
		for i, shown := range s.shown {
			if w.onWall[i] > share[shown] {
				share[shown] = w.onWall[i]
			}
		}
		return max(share[remembered], share[lit]), share[lit]
	}
	for i, shown := range s.shown {
		if s.open[i] {
			share[shown] += w.onGround[i]
		}
	}
	const gain = 1.3 // so that a cell on its own is nearly as bright as any
	whole := (share[dark] + share[remembered] + share[lit]) / gain
	return ease((share[remembered] + share[lit]) / whole), ease(share[lit] / whole)
}

// weigh returns the weight for each pixel of a cell.
func weigh(reach float64, pixels int) []weight {
	spline := func(gap float64) float64 { // the quadratic B-spline, which ends a cell and a half away
		if gap < 0.5 {
			return 0.75 - gap*gap
		}
		return (1.5 - gap) * (1.5 - gap) / 2
	}
	weights := make([]weight, pixels*pixels)
	for n := range weights {
		for i := range 9 {
			dx, dy := math.Abs(within(n%pixels, pixels)-float64(i%3-1)), math.Abs(within(n/pixels, pixels)-float64(i/3-1))
			weights[n].onGround[i] = spline(dx) * spline(dy)
			weights[n].onWall[i] = ease(1.25 * (1 - math.Hypot(max(dx-0.5, 0), max(dy-0.5, 0))/reach))
		}
	}
	return weights
}

// within returns how far the middle of a cell's nth pixel lies from the middle of the cell.
func within(n, pixels int) float64 { return (float64(n)+0.5)/float64(pixels) - 0.5 }

// ease rises smoothly from 0 to 1, and stays there.
func ease(x float64) float64 {
	if x <= 0 {
		return 0
	}
	if x >= 1 {
		return 1
	}
	return x * x * (3 - 2*x)
}
