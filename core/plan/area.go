package plan

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// The forms of an area, as a plan spells them.
const (
	rect       = "rect"
	circle     = "circle"
	union      = "union"
	difference = "difference"
	mask       = "mask"
	polyline   = "line"
)

// The cells across a line.
const usualLineWidth, widestLine = 3, 100

// Area is the shape of a region. Whatever lies off the map is left out.
type Area struct {
	form    string
	place   [4]amount   // x, y, then width and height, or a radius
	parts   []string    // the regions of a union or a difference
	drawing grid.Mask   // stretched over the place
	points  [][2]amount // of a line
	width   int
}

// amount is a count of cells, or a percentage of a side of the map.
type amount struct {
	n       int
	percent bool
}

// Rect returns a rectangular area.
func Rect(r grid.Rect) Area {
	return Area{form: rect, place: [4]amount{{n: r.X}, {n: r.Y}, {n: r.Width}, {n: r.Height}}}
}

// Circle returns a round area, 2*radius+1 cells across.
func Circle(centre grid.Point, radius int) Area {
	return Area{form: circle, place: [4]amount{{n: centre.X}, {n: centre.Y}, {n: radius}}}
}

func (m amount) cells(side int) int {
	if m.percent {
		return m.n * side / 100
	}
	return m.n
}

// extent rounds the far edge and not the length, so that areas in percent meet without a gap.
func extent(start, length amount, side int) (from, cells int) {
	from = start.cells(side)
	if start.percent && length.percent {
		return from, (start.n+length.n)*side/100 - from
	}
	return from, length.cells(side)
}

// frame returns the rectangle round the area before it is cut to the map.
func (a *Area) frame(whole grid.Rect, parts []*grid.Mask) (r grid.Rect) {
	switch a.form {
	case circle:
		centre := grid.Spot(grid.Point{X: a.place[0].cells(whole.Width), Y: a.place[1].cells(whole.Height)})
		return centre.Grow(a.place[2].cells(min(whole.Width, whole.Height)))
	case union:
		for _, part := range parts {
			r = r.Union(part.Bounds)
		}
	case difference:
		return parts[0].Bounds
	case polyline:
		for i := range a.points {
			r = r.Union(a.brush(a.point(i, whole)))
		}
	default:
		r.X, r.Width = extent(a.place[0], a.place[2], whole.Width)
		r.Y, r.Height = extent(a.place[1], a.place[3], whole.Height)
	}
	return r
}

// cells returns the area's mask, which has empty bounds if none of it is on the map.
func (a *Area) cells(whole grid.Rect, parts []*grid.Mask) grid.Mask {
	frame := a.frame(whole, parts)
	bounds := frame.Intersect(whole)
	switch a.form {
	case circle:
		centre, radius := frame.Centre(), frame.Width/2
		return tight(bounds, func(p grid.Point) bool { return grid.InDisc(p, centre, radius) })
	case union:
		return tight(bounds, func(p grid.Point) bool { return inAny(parts, p) })
	case difference:
		return tight(bounds, func(p grid.Point) bool { return parts[0].Has(p) && !inAny(parts[1:], p) })
	case polyline:
		painted := a.stroke(whole, bounds)
		return tight(bounds, painted.Has)
	case mask:
		drawn := a.drawing.Bounds
		return tight(bounds, func(p grid.Point) bool {
			return a.drawing.Has(grid.Point{
				X: (p.X - frame.X) * drawn.Width / frame.Width,
				Y: (p.Y - frame.Y) * drawn.Height / frame.Height,
			})
		})
	}
	return grid.Full(bounds)
}

func inAny(masks []*grid.Mask, p grid.Point) bool {
	for _, m := range masks {
		if m.Has(p) {
			return true
		}
	}
	return false
}

// tight is grid.MaskOf with bounds that touch the cells on every side. Steps work faster in a
// mask that is known to be a rectangle, so it tells them when it is one.
func tight(bounds grid.Rect, has func(grid.Point) bool) grid.Mask {
	left, top, right, bottom, count := bounds.Right(), bounds.Bottom(), 0, 0, 0
	loose := grid.MaskOf(bounds, func(p grid.Point) bool {
		if !has(p) {
			return false
		}
		left, top, right, bottom = min(left, p.X), min(top, p.Y), max(right, p.X+1), p.Y+1
		count++
		return true
	})
	used := grid.Rect{X: left, Y: top, Width: right - left, Height: bottom - top}
	switch {
	case count == 0:
		return grid.Mask{}
	case count == used.Width*used.Height:
		return grid.Full(used)
	case used == bounds:
		return loose
	}
	return grid.MaskOf(used, loose.Has)
}

// String prints an area that was made by Rect or Circle.
func (a *Area) String() string {
	text, place := a.form, a.place[:]
	if a.form == circle {
		place = place[:3]
	}
	for _, m := range place {
		text += " " + strconv.Itoa(m.n)
	}
	return text
}
