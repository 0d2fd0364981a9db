package draw

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// stamp is a symbol at a place.
type stamp struct {
	at Vec
	// east is where the symbol's own east points: a door lies along its wall.
	east Vec
	text string
}

// stamps holds where each symbol goes.
type stamps [symbolCount][]stamp

var upright = Vec{1, 0}

// PortalName returns the letters on both ends of a portal, given its index: A to Z, then AA.
func PortalName(index int) string {
	letter := string(rune('A' + index%26))
	if index < 26 {
		return letter
	}
	return PortalName(index/26-1) + letter
}

// eachThing visits the ladders, portals and items that the view shows.
func (p *painter) eachThing(visit func(symbol int, at grid.Point, text string)) {
	for i, at := range p.m.Exits {
		if p.shown.Contains(at) {
			visit(upSymbol+i, at, "")
		}
	}
	for i, portal := range p.m.Portals {
		for _, at := range [2]grid.Point{portal.A, portal.B} {
			if p.shown.Contains(at) {
				visit(portalSymbol, at, PortalName(i))
			}
		}
	}
	for _, item := range p.m.Items {
		if p.shown.Contains(item.At) {
			visit(itemSymbols[item.Kind], item.At, keyName(item.Key))
		}
	}
}

func keyName(key int) string {
	if key == 0 {
		return ""
	}
	return strconv.Itoa(key)
}

// doorSymbol returns the symbol that the view shows for a door, if any.
func (p *painter) doorSymbol(kind level.DoorKind) (symbol int, shown bool) {
	switch {
	case kind == level.Secret:
		return secretSymbol, true
	case kind == level.Locked:
		return lockSymbol, true
	}
	return doorSymbol, kind != level.Open
}

func (p *painter) paintSymbols() {
	if p.Scale < smallestSymbol {
		p.paintLandmarks()
		return
	}
	var all stamps
	for _, door := range p.survey.doors {
		leaf := p.survey.leaf(door)
		s := stamp{leaf.From.halfway(leaf.To), upright, ""}
		symbol, shown := p.doorSymbol(door.Kind)
		if symbol == doorSymbol {
			s.east = leaf.To.minus(leaf.From)
		} else {
			s.text = keyName(door.Key)
		}
		if shown {
			all[symbol] = append(all[symbol], s)
		}
	}
	p.eachThing(func(symbol int, at grid.Point, text string) {
		all[symbol] = append(all[symbol], stamp{p.survey.standing(at), upright, text})
	})
	// Doors go first, as they are a part of the walls.
	p.stamp(doorSymbol, all[doorSymbol], 1)
	for symbol := symbolCount - 1; symbol >= 0; symbol-- {
		if symbol != doorSymbol {
			p.stamp(symbol, all[symbol], p.magnify(symbol))
		}
	}
}

// magnify returns how much larger than life a symbol must be to stay legible.
func (p *painter) magnify(symbol int) float64 {
	if symbols[symbol].prominent {
		return max(1, min(19/p.Scale, 1+5/p.Scale))
	}
	return max(1, min(13/p.Scale, 0.8+4/p.Scale))
}

// paintLandmarks marks the ladders where cells are too small for other symbols. A map of
// ordinary size also keeps its portals, without which some rooms would look sealed.
func (p *painter) paintLandmarks() {
	pixels := min(float64(max(p.m.Width, p.m.Height))*p.Scale/24, 18)
	if !p.distant() {
		var portals []stamp
		p.eachThing(func(symbol int, at grid.Point, text string) {
			if symbol == portalSymbol {
				portals = append(portals, stamp{middleOf(at), upright, text})
			}
		})
		p.stamp(portalSymbol, portals, max(1, min(pixels/p.Scale, 3.5, 12/p.Scale)))
	}
	for i, at := range p.m.Exits {
		p.stamp(upSymbol+i, []stamp{{middleOf(at), upright, ""}}, max(1, pixels/p.Scale))
	}
}

func (p *painter) stamp(symbol int, places []stamp, magnify float64) {
	if len(places) == 0 {
		return
	}
	s, ink := &symbols[symbol], p.pen()
	size := s.size * magnify
	trace := func(parts [][]int8, closed bool) string {
		for _, place := range places {
			for _, part := range parts {
				ink.part(part, place.at, place.east.times(size/100), closed)
			}
		}
		return ink.take()
	}
	body, line := trace(s.body, true), p.hairline(0.06*magnify, 1)
	round := line > Subpixels
	p.add(Layer{Path: body, Colour: s.colour})
	p.add(Layer{Path: body, Colour: p.theme.edging, Width: line, Round: round})
	p.add(Layer{Path: trace(s.pale, true), Colour: bone})
	p.add(Layer{Path: trace(s.dark, true), Colour: p.theme.edging})
	p.add(Layer{Path: trace(s.lines, false), Colour: p.theme.edging, Width: line, Round: round})
	for _, place := range places {
		if pixels := size * p.Scale * 0.6; place.text != "" && pixels >= 5 {
			pixels *= min(1, 1.5/float64(len(place.text)))
			p.label(place.text, place.at.plus(s.text.times(size/100)), pixels, p.theme.edging)
		}
	}
}

// part draws one part of a symbol, whose units are as long as east.
func (p *pen) part(numbers []int8, at, east Vec, closed bool) {
	point := func(i int) Vec {
		return at.plus(east.times(float64(numbers[i]))).plus(east.turned().times(float64(numbers[i+1])))
	}
	if len(numbers) == 3 {
		p.circle(point(0), float64(numbers[2])*east.length())
		return
	}
	p.move(point(0))
	for i := 2; i < len(numbers); i += 2 {
		p.line(point(i))
	}
	if closed {
		p.close()
	}
}
