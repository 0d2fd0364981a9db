package carve

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// laySquare lays the square near the middle, with a fork on each side. It reports whether it fits.
func (v *village) laySquare() bool {
	site := v.largestVacancy()
	if site.Width < 9 || site.Height < 9 {
		return false
	}
	centre := site.Centre()
	centre.X += v.dice.Between(-site.Width/10, site.Width/10)
	centre.Y += v.dice.Between(-site.Height/10, site.Height/10)
	reachX, reachY := min(v.dice.Between(4, 6), site.Width/7), min(v.dice.Between(4, 5), site.Height/7)
	square := reaching(centre, reachX, reachY)
	v.stretches = append(make([]laneStretch, 1, 2+v.width*v.height/50), laneStretch{floor: square, used: true})
	v.paint(square, 1)
	for _, side := range grid.Sides {
		at := centre.Ahead(side.Right(), v.dice.Between(-1, 1)*max(0, min(reachX, reachY)-2))
		at = square.Nearest(at.Ahead(side, max(reachX, reachY)))
		v.forks = append(v.forks, laneFork{at: at, heading: side, width: 2, stretch: 1, road: true})
	}
	return true
}

// layLane runs a lane to its next junction and queues the lanes that leave it, unless it first
// meets the edge or nears another lane.
func (v *village) layLane(f laneFork) {
	const lookAhead, lookAside = 7, 7
	drift := f.heading.Left()
	if v.dice.Percent(50) {
		drift = f.heading.Right()
	}
	run, aside := v.dice.Between(4, 5), grid.Side(0)
	for left := v.spacing * v.dice.Between(55, 100) / 100; left > 0; left -= run {
		at, behind := f.at.Step(aside), 1
		if aside == 0 {
			behind = 5 // the lanes at its own junction are no obstacle
		} else {
			run = min(max(run+v.dice.Between(-2, 1), 2), 5)
		}
		if v.holdsLane(oriented(at, f.heading, behind, run+lookAhead, -lookAside, lookAside)) {
			v.layAlley(f)
			return
		}
		// A lane's width lies to the south or the east of its line, so that jogs overlap.
		low, high := 0, f.width-1
		if f.heading == grid.South || f.heading == grid.West {
			low, high = -high, 0
		}
		length, floor := run, oriented(at, f.heading, 0, run, low, high)
		for ; !v.holdsOnly(floor, vacantPlot, math.MaxInt32); floor = oriented(at, f.heading, 0, length, low, high) {
			if length--; length < 2 {
				return
			}
		}
		f.stretch = v.addStretch(laneStretch{f.at, aside, f.heading, length, floor, f.stretch, f.road})
		if f.at = at.Ahead(f.heading, length); length < run {
			return
		}
		if v.dice.Percent(12) || v.nearEdge(f.at, drift) {
			drift = drift.Opposite()
		}
		aside = drift
	}
	v.forks = append(v.forks, f)
	if v.nearEdge(f.at, f.heading) {
		return // a lane along the edge would have houses on one side only
	}
	for _, side := range [2]grid.Side{f.heading.Left(), f.heading.Right()} {
		if v.dice.Percent(92) {
			v.forks = append(v.forks, laneFork{at: f.at, heading: side, width: 2, stretch: f.stretch})
		}
	}
}

func (v *village) nearEdge(p grid.Point, side grid.Side) bool {
	return !v.bounds().Contains(p.Ahead(side, 6))
}

// layAlley sometimes joins a lane that has had to stop to another, ahead of it or to one side.
func (v *village) layAlley(f laneFork) {
	const shortest, longest = 5, 15
	if !v.dice.Percent(v.loops) {
		return
	}
	for _, side := range [3]grid.Side{f.heading, f.heading.Left(), f.heading.Right()} {
		length, label := 0, int32(vacantPlot)
		// The first cell may be the lane's own.
		for p := f.at; length < longest && (label == vacantPlot || label > 0 && length == 1); length++ {
			p = p.Step(side)
			label = v.labels[v.index(p.X, p.Y)]
		}
		if label > 0 && length >= shortest {
			v.stretches[label].used = true
			v.addStretch(laneStretch{f.at, 0, side, length, oriented(f.at, side, 0, length, 0, 0), f.stretch, true})
			return
		}
	}
}

func (v *village) addStretch(s laneStretch) int32 {
	label := int32(len(v.stretches))
	v.stretches = append(v.stretches, s)
	v.fence(s.floor, label)
	return label
}

// fence labels the cells of r that are still vacant.
func (v *village) fence(r grid.Rect, label int32) {
	for y := r.Y; y < r.Bottom(); y++ {
		row := v.row(y)[r.X:r.Right()]
		for x := range row {
			if row[x] == vacantPlot {
				row[x] = label
			}
		}
	}
}

// holdsLane reports whether a lane crosses r, which may reach past the draft.
func (v *village) holdsLane(r grid.Rect) bool {
	return !v.holdsOnly(r.Intersect(v.bounds()), blockedPlot, vacantPlot)
}
