package carve

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// The labels that are not plots. Plots are numbered from 1.
const (
	vacantPlot  = 0
	blockedPlot = -1
)

// plots is a draft of the current region, on which a step can label and relabel cells before it
// carves anything. Its points count from the top left of the builder's Area, and a ring of
// blocked cells lies round it.
type plots struct {
	b             *build.Builder
	width, height int
	stride        int
	labels        []int32
}

// newPlots returns a draft on which the Free cells are vacant and the rest are blocked.
func newPlots(b *build.Builder) *plots {
	p := &plots{b: b, width: b.Area.Width, height: b.Area.Height, stride: b.Area.Width + 2}
	p.labels = make([]int32, p.stride*(p.height+2))
	closeRing(p.labels, p.stride, blockedPlot)
	if b.Untouched() {
		return p
	}
	for y := range p.height {
		row, start := p.row(y), p.cell(0, y)
		for x := range row {
			if !b.Free(start + x) {
				row[x] = blockedPlot
			}
		}
	}
	return p
}

// closeRing sets the first and last rows and columns of a grid.
func closeRing[T any](cells []T, stride int, closed T) {
	for x := range stride {
		cells[x], cells[len(cells)-1-x] = closed, closed
	}
	for row := stride; row < len(cells); row += stride {
		cells[row-1], cells[row] = closed, closed
	}
}

func (p *plots) bounds() grid.Rect { return grid.Rect{Width: p.width, Height: p.height} }

func (p *plots) index(x, y int) int { return (y+1)*p.stride + x + 1 }

// cell returns the builder's index for a point of the draft.
func (p *plots) cell(x, y int) int { return p.b.Cell(p.b.Area.X+x, p.b.Area.Y+y) }

// onMap returns where a rectangle of the draft lies on the map.
func (p *plots) onMap(r grid.Rect) grid.Rect { return r.Plus(p.b.Area.Corner()) }

func (p *plots) row(y int) []int32 { return p.labels[p.index(0, y):][:p.width] }

// paint labels every cell of r, which must lie within the draft.
func (p *plots) paint(r grid.Rect, label int32) {
	for y := r.Y; y < r.Bottom(); y++ {
		row := p.labels[p.index(r.X, y):][:r.Width]
		for x := range row {
			row[x] = label
		}
	}
}

// vacant reports whether r lies within the draft and holds only vacant cells.
func (p *plots) vacant(r grid.Rect) bool { return p.holdsOnly(r, vacantPlot, vacantPlot) }

// holdsOnly reports whether r lies within the draft and has no label outside least to most.
func (p *plots) holdsOnly(r grid.Rect, least, most int32) bool {
	if r.X < 0 || r.Y < 0 || r.Right() > p.width || r.Bottom() > p.height {
		return false
	}
	for y := r.Y; y < r.Bottom(); y++ {
		for _, label := range p.labels[p.index(r.X, y):][:r.Width] {
			if uint32(label-least) > uint32(most-least) {
				return false
			}
		}
	}
	return true
}

// largestVacancy returns the biggest rectangle of vacant cells.
func (p *plots) largestVacancy() grid.Rect {
	if p.b.Untouched() {
		return p.bounds()
	}
	var best grid.Rect
	heights := make([]int, p.width+1) // of the vacant column that ends in this row
	var rising []grid.Rect            // rectangles that may yet widen, each taller than the last
	for y := range p.height {
		for x := range heights {
			heights[x]++
			if p.labels[p.index(x, y)] != vacantPlot {
				heights[x] = 0
			}
			left := x
			for ; len(rising) > 0 && rising[len(rising)-1].Height >= heights[x]; rising = rising[:len(rising)-1] {
				r := rising[len(rising)-1]
				left, r.Width = r.X, x-r.X
				if r.Width*r.Height > best.Width*best.Height {
					best = r
				}
			}
			if heights[x] > 0 {
				rising = append(rising, grid.Rect{X: left, Y: y + 1 - heights[x], Height: heights[x]})
			}
		}
	}
	return best
}

// carve makes a room of each connected piece of each plot that has at least minArea cells, and
// counts those rooms. On a thick map the plots first draw apart.
func (p *plots) carve(minArea int, shapeOf func(label int32) level.Shape) int {
	if p.b.Map.Thick {
		p.drawApart()
		minArea = max(minArea, 4) // what is smaller is a crumb that the walls broke off
	}
	runs := 0
	for i, label := range p.labels[1:] {
		runs += grid.OneIf(label != p.labels[i])
	}
	found := newPieces(p.b, runs)
	for y := range p.height {
		row, start := p.row(y), p.cell(0, y)
		for x := 0; x < len(row); {
			first, label := x, row[x]
			for x < len(row) && row[x] == label {
				x++
			}
			if label > 0 {
				found.add(start+first, start+x, label)
			}
		}
	}
	return found.carve(minArea, shapeOf)
}

// drawApart gives up each plot's cells along another plot to its east or south, and each cell that
// touches the row above only at a corner.
func (p *plots) drawApart() {
	l, stride := p.labels, p.stride
	rival := func(i int, label int32) bool { return l[i] > 0 && l[i] != label }
	for y := range p.height {
		start := p.index(0, y)
		for i := start; i < start+p.width; i++ {
			if label := l[i]; label > 0 &&
				(rival(i+1, label) || rival(i+stride, label) || rival(i+stride+1, label) ||
					l[i+stride] <= 0 && rival(i+stride-1, label)) {
				l[i] = vacantPlot
			}
		}
		for i := start; i < start+p.width; i++ {
			if above := i - stride; l[i] > 0 && l[above] <= 0 &&
				(l[above-1] > 0 && l[i-1] <= 0 || l[above+1] > 0 && l[i+1] <= 0) {
				l[i] = vacantPlot
			}
		}
	}
}

// settleForOneRoom stands in for a step that found space for nothing, so that the region still
// has a room if it can hold one.
func settleForOneRoom(b *build.Builder, wanted string) {
	p := newPlots(b)
	site := p.largestVacancy()
	if site.Width < 2 || site.Height < 2 {
		b.Note("found no space for " + wanted)
		return
	}
	centre := site.Centre()
	site = site.Intersect(grid.Rect{X: centre.X - 3, Y: centre.Y - 3, Width: 7, Height: 7})
	b.AddRect(level.Rect, p.onMap(site))
	b.Note("placed one plain room for want of " + wanted)
}
