package draw

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

func (p *painter) paintMarginalia() {
	if p.Marginalia == (Marginalia{}) || p.Scale <= 0 {
		return
	}
	l := p.layOut(p.Options)
	// From here on a unit is drawn as a cell would be, so that lines keep their weight.
	p.Window = Window{p.X / l.unit, p.Y / l.unit, p.Scale * l.unit, p.Width, p.Height}
	p.left, p.top = p.origin()
	left, right := float64(l.sheet.X)/l.unit+1.2, float64(l.sheet.Right())/l.unit-1.2
	if p.Title != "" {
		p.paintTitle(left, right, float64(l.sheet.Y)/l.unit)
	}
	if p.Compass {
		p.stamp("compass", placing{Vec{right - 1.3, l.footer/l.unit + 1.8}, Vec{1, 0}, 3, 3})
		p.clearEasel()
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
	if p.Theme.manner == squared {
		return p.Theme.Floor
	}
	return p.Theme.Ink
}

// paintTitle letters the title by hand, or sets it in type if it holds a character that has no symbol.
func (p *painter) paintTitle(left, right, top float64) {
	const typeWidth = 0.9 // of a letter one cell tall, at most, in all but odd titles
	capitals := strings.ToUpper(p.Title)
	width, byHand := textWidth(capitals)
	if byHand = byHand && p.Theme.manner == inked; !byHand {
		width = typeWidth * float64(utf8.RuneCountInString(p.Title))
	}
	middle, height := (left+right)/2, min(1.15, (right-left)/width)
	if byHand {
		p.inscribe([]inscription{{capitals, Vec{middle, top + 1.5}, height}}, p.lettering(), 0)
	} else {
		p.label(p.Title, Vec{middle, top + 1.5}, height/capitalHeight*p.Scale, p.lettering())
	}
	rule, y, half := p.pen(), top+2.65, max(3, height*width/2)
	for _, side := range [2]float64{-1, 1} {
		rule.polygon(Vec{middle + side*0.4, y - 0.05}, Vec{middle + side*half, y}, Vec{middle + side*0.4, y + 0.05})
	}
	rule.polygon(Vec{middle, y - 0.18}, Vec{middle + 0.22, y}, Vec{middle, y + 0.18}, Vec{middle - 0.22, y})
	p.fill(rule.path, p.lettering())
}

// paintScale draws a bar of five blocks, each a whole number of the map's cells.
func (p *painter) paintScale(at Vec, unit float64) {
	const blocks, height = 5, 0.24
	cells := math.Ceil(unit - 0.5)
	solid, frame, block := p.pen(), p.pen(), cells/unit
	for i := range blocks {
		low, high := at.plus(Vec{float64(i) * block, 0}), at.plus(Vec{float64(i+1) * block, height})
		if frame.box(low, high); i%2 == 0 {
			solid.box(low, high)
		}
	}
	p.fill(solid.path, p.lettering())
	p.stroke(frame.path, p.lettering(), p.hairline(0.04, 1))
	text := strconv.Itoa(blocks*int(cells)) + " squares of " + p.Measure
	p.label(text, at.plus(Vec{blocks * block / 2, -0.5}), 0.5*p.Scale, p.lettering())
}

func (p *painter) paintLegend(l layout, left, right float64) {
	top, panel := l.legend/l.unit, p.pen()
	panel.box(Vec{left, top}, Vec{right, top + float64(l.perList)*entryHeight + 0.6})
	p.fill(panel.path, p.Theme.Floor)
	p.stroke(panel.path, p.Theme.Ink, p.hairline(0.06, 1))
	place := func(i int) Vec {
		return Vec{left + 1 + float64(i/l.perList)*(right-left-0.4)/float64(l.columns), top + 0.3 + (float64(i%l.perList)+0.5)*entryHeight}
	}
	p.exhibit(l.specimens, place)
	for i, s := range l.specimens {
		p.label(s.title, place(i).plus(Vec{0.9, 0}), 0.5*p.Scale, p.Theme.Ink)
		p.scene.Labels[len(p.scene.Labels)-1].FromLeft = true
	}
}
