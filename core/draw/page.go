package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Marginalia says what a picture carries beside the map. Page gives a window with room for it.
type Marginalia struct {
	Title string
	// Measure is what one cell stands for, such as "5 ft". If it is set, there is a scale.
	Measure string
	Compass bool
	Legend  bool
}

// Extent returns the cells that are worth framing: all of a bare map, and of a dressed one those
// that hold anything.
func (d *Drawing) Extent() grid.Rect {
	m := d.m
	if d.extent.Empty() && m.Dressed() && !m.Outdoors {
		for y := range m.Height {
			row, first, last := y*m.Width, 0, m.Width-1
			bare := func(x int) bool {
				return m.Cells[row+x] == level.Rock && m.Terrain[row+x] == level.Bare && (m.Solid == nil || m.Solid[row+x] == 0)
			}
			for first <= last && bare(first) {
				first++
			}
			for first <= last && bare(last) {
				last--
			}
			if first <= last {
				d.extent = d.extent.Union(grid.Rect{X: first, Y: y, Width: last - first + 1, Height: 1})
			}
		}
		for _, f := range m.Features {
			d.extent = d.extent.Union(f.Bounds)
		}
		d.extent = d.extent.Intersect(m.Bounds())
	}
	if d.extent.Empty() {
		d.extent = m.Bounds()
	}
	return d.extent
}

// layout is where marginalia go, in cells. They are sized in units, which grow with the map.
type layout struct {
	sheet            grid.Rect // all of the picture
	unit             float64
	footer, legend   float64 // the tops of the compass and scale, and of the legend
	specimens        []specimen
	columns, perList int
}

// The measures of marginalia, in units.
const (
	titleHeight  = 3
	footerHeight = 3.6
	entryWidth   = 7.4
	entryHeight  = 1.45
	narrowest    = 18
)

func (d *Drawing) layOut(o Options) layout {
	if o.Legend && d.legendOf != o.theme() {
		d.legend, d.legendOf = d.specimens(o.theme()), o.theme()
	}
	return o.layOut(d.Extent(), d.legend)
}

func (o Marginalia) layOut(extent grid.Rect, specimens []specimen) layout {
	l := layout{sheet: extent.Grow(Margin)}
	if o == (Marginalia{}) {
		return l
	}
	l.unit = max(1, float64(max(l.sheet.Width, l.sheet.Height))/48)
	cells := func(units float64) int { return int(math.Ceil(units * l.unit)) }
	if short := cells(narrowest) - l.sheet.Width; short > 0 {
		l.sheet.X, l.sheet.Width = l.sheet.X-short/2, l.sheet.Width+short
	}
	if o.Title != "" {
		l.sheet.Y, l.sheet.Height = l.sheet.Y-cells(titleHeight), l.sheet.Height+cells(titleHeight)
	}
	if l.footer = float64(l.sheet.Bottom()); o.Compass || o.Measure != "" {
		l.sheet.Height += cells(footerHeight)
	}
	if l.legend = float64(l.sheet.Bottom()); o.Legend {
		l.specimens, l.columns = specimens, int((float64(l.sheet.Width)/l.unit-2)/entryWidth)
		l.perList = (len(l.specimens) + l.columns - 1) / l.columns
		l.sheet.Height += cells(float64(l.perList)*entryHeight + 1.4)
	}
	return l
}

// Largest returns the size of a map whose Whole window is as large as any Page can be, with these
// marginalia, for a map of the size given.
func (o Marginalia) Largest(columns, rows int) (int, int) {
	most := len(signs) + len(lookTitles) + len(terrainTitles) + len(feature.Kinds())
	sheet := o.layOut(grid.Rect{Width: columns, Height: rows}, make([]specimen, most)).sheet.Grow(-Margin)
	return sheet.Width, sheet.Height
}

// Fit returns the window of that size in which the map's Extent and its marginalia are centred
// and as large as they can be.
func (d *Drawing) Fit(options Options, width, height int) Window {
	sheet := d.Sheet(options)
	w := Fit(sheet.Width, sheet.Height, width, height)
	w.X, w.Y = w.X+float64(sheet.X), w.Y+float64(sheet.Y)
	return w
}

// Sheet returns the cells to fit on a screen: those of the Page, less the margin that fitting adds.
func (d *Drawing) Sheet(options Options) grid.Rect {
	sheet := d.layOut(options).sheet.Grow(-Margin)
	// These two reach nearly to the picture's edge.
	if options.Title != "" {
		sheet.Y, sheet.Height = sheet.Y-1, sheet.Height+1
	}
	if options.Compass {
		sheet.Height++
	}
	return sheet
}

// Page returns the window that frames the map's Extent and its marginalia, at a whole number of
// pixels to a cell.
func (d *Drawing) Page(options Options, cell int) Window {
	sheet := d.layOut(options).sheet
	return Window{float64(sheet.X), float64(sheet.Y), float64(cell), sheet.Width * cell, sheet.Height * cell}
}
