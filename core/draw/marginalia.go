package draw

import (
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Marginalia says what a picture carries beside the map. Page gives a window with room for it.
type Marginalia struct {
	Title string
	// Measure is what one cell stands for, such as "5 ft". If it is set, there is a scale.
	Measure string
	Compass bool
	Key     bool // the legend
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
	l := layout{sheet: d.Extent().Grow(Margin)}
	if o.Marginalia == (Marginalia{}) {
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
	if l.legend = float64(l.sheet.Bottom()); o.Key {
		if d.legendOf != o.theme() {
			d.legend, d.legendOf = d.specimens(o.theme()), o.theme()
		}
		l.specimens, l.columns = d.legend, int((float64(l.sheet.Width)/l.unit-2)/entryWidth)
		l.perList = (len(l.specimens) + l.columns - 1) / l.columns
		l.sheet.Height += cells(float64(l.perList)*entryHeight + 1.4)
	}
	return l
}

// Page returns the window that frames the map's Extent and its marginalia, at a whole number of
// pixels to a cell.
func (d *Drawing) Page(options Options, cell int) Window {
	sheet := d.layOut(options).sheet
	return Window{float64(sheet.X), float64(sheet.Y), float64(cell), sheet.Width * cell, sheet.Height * cell}
}

func (p *painter) paintMarginalia() {
	if p.Marginalia == (Marginalia{}) || p.Scale <= 0 {
		return
	}
	l := p.layOut(p.Options)
	// From here on a unit is drawn as a cell would be, so that lines keep their weight.
	p.Window = Window{p.X / l.unit, p.Y / l.unit, p.Scale * l.unit, p.Width, p.Height}
	p.easel = &easel{painter: p}
	left, right := float64(l.sheet.X)/l.unit+1.2, float64(l.sheet.Right())/l.unit-1.2
	if p.Title != "" {
		p.paintTitle(left, right, float64(l.sheet.Y)/l.unit)
	}
	if p.Compass {
		p.easel.draw(symbol.Marks(), "compass", placing{Vec{right - 1.3, l.footer/l.unit + 1.8}, Vec{1, 0}, 3, 3})
		p.easel.finish()
	}
	if p.Measure != "" {
		p.paintScale(Vec{left + 0.3, l.footer/l.unit + 2.4}, l.unit)
	}
	if len(l.specimens) > 0 {
		p.paintLegend(l, left, right)
	}
}

// lettering is the colour of what is written on the background.
func (p *painter) lettering() Colour {
	if p.theme.manner == squared {
		return p.theme.Floor
	}
	return p.theme.Ink
}

func (p *painter) paintTitle(left, right, top float64) {
	const letterWidth = 0.62 // at most, in all but odd titles
	letters, middle := float64(utf8.RuneCountInString(p.Title)), (left+right)/2
	size := min(1.45, (right-left)/letterWidth/letters)
	p.label(p.Title, Vec{middle, top + 1.5}, size*p.Scale, p.lettering())
	rule, y, half := p.pen(), top+2.65, max(3, size*letterWidth*letters/2)
	for _, side := range [2]float64{-1, 1} {
		rule.polygon(Vec{middle + side*0.4, y - 0.05}, Vec{middle + side*half, y}, Vec{middle + side*0.4, y + 0.05})
	}
	rule.polygon(Vec{middle, y - 0.18}, Vec{middle + 0.22, y}, Vec{middle, y + 0.18}, Vec{middle - 0.22, y})
	p.add(Layer{Path: rule.take(), Colour: p.lettering()})
}

// paintScale draws a bar of five blocks, each a whole number of the map's cells.
func (p *painter) paintScale(at Vec, unit float64) {
	const blocks, height = 5, 0.24
	cells := math.Ceil(unit - 0.5)
	solid, frame, block := p.pen(), p.pen(), cells/unit
	for i := range blocks {
		x := at.X + float64(i)*block
		corners := []Vec{{x, at.Y}, {x + block, at.Y}, {x + block, at.Y + height}, {x, at.Y + height}}
		if frame.polygon(corners...); i%2 == 0 {
			solid.polygon(corners...)
		}
	}
	p.add(Layer{Path: solid.take(), Colour: p.lettering()})
	p.add(Layer{Path: frame.take(), Colour: p.lettering(), Width: p.hairline(0.04, 1)})
	text := strconv.Itoa(blocks*int(cells)) + " squares of " + p.Measure
	p.label(text, at.plus(Vec{blocks * block / 2, -0.5}), 0.5*p.Scale, p.lettering())
}

func (p *painter) paintLegend(l layout, left, right float64) {
	top, panel := l.legend/l.unit, p.pen()
	bottom := top + float64(l.perList)*entryHeight + 0.6
	panel.polygon(Vec{left, top}, Vec{right, top}, Vec{right, bottom}, Vec{left, bottom})
	path := panel.take()
	p.add(Layer{Path: path, Colour: p.theme.Floor})
	p.add(Layer{Path: path, Colour: p.theme.Ink, Width: p.hairline(0.06, 1)})
	place := func(i int) Vec {
		return Vec{left + 1 + float64(i/l.perList)*(right-left-0.4)/float64(l.columns), top + 0.3 + (float64(i%l.perList)+0.5)*entryHeight}
	}
	p.exhibit(l.specimens, place)
	for i, s := range l.specimens {
		p.label(s.title, place(i).plus(Vec{0.9, 0}), 0.5*p.Scale, p.theme.Ink)
		p.scene.Labels[len(p.scene.Labels)-1].FromLeft = true
	}
}
