package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/level"
)

// finest is the length in pixels below which a part of a diagram is left out, so that a distant
// view of a large map stays small.
const finest = 4

// paintDiagrams draws the overlays that are lines and names, over the walls.
func (p *painter) paintDiagrams() {
	if p.Overlays&Cuts != 0 {
		p.paintCuts()
	}
	if p.Overlays&Graph != 0 {
		p.paintGraph()
	}
	if p.Overlays&Route != 0 {
		p.paintRoute()
	}
	if p.Overlays&Regions != 0 {
		p.nameRegions()
	}
}

// crosses reports whether a straight line might show in the window.
func (p *painter) crosses(a, b Vec) bool {
	low, high := span(a, b)
	first, last := cornersOf(p.shown)
	return high.X >= first.X && low.X <= last.X && high.Y >= first.Y && low.Y <= last.Y
}

// cased adds a line with an edging, so that it shows on any ground.
func (p *painter) cased(path Path, colour Colour, width int) {
	p.roundStroke(path, p.Theme.Floor.withAlpha(0xc0), width+2*Subpixels)
	p.roundStroke(path, colour, width)
}

// paintCuts draws each split of a binary space partition, the earliest boldest.
func (p *painter) paintCuts() {
	colours := [...]Colour{0xe8590cff, 0xd9a300ff, 0x2f9e44ff, 0x1c9ed6ff, 0x9c6adeff}
	for rank := len(colours) - 1; rank >= 0; rank-- {
		cuts := p.pen()
		for _, node := range p.m.Tree {
			// A replay's early frames hold only the first nodes.
			second := node.Children[1]
			if min(node.Depth, len(colours)-1) != rank || second < 0 || second >= len(p.m.Tree) {
				continue
			}
			part := p.m.Tree[second].Bounds
			from, to := cornersOf(part)
			if part.X == node.Bounds.X {
				to.Y = from.Y
			} else {
				to.X = from.X
			}
			if float64(min(node.Bounds.Width, node.Bounds.Height))*p.Scale >= 3*finest && p.crosses(from, to) {
				cuts.segment(from, to)
			}
		}
		p.stroke(cuts.path, colours[rank], p.width(0.3-0.05*float64(rank), 3-0.5*float64(rank)))
	}
}

// paintGraph joins the rooms that lead to each other. Portals are dashed.
func (p *painter) paintGraph() {
	const colour, mostLinks = 0x1c8ad6ff, 20000
	walks, portals, nodes, drawn := p.pen(), p.pen(), p.pen(), 0
	for _, link := range p.links {
		a, b := p.Spot(link.Rooms[0]), p.Spot(link.Rooms[1])
		if a.minus(b).length()*p.Scale < finest || !p.crosses(a, b) {
			continue
		}
		if link.Via == level.ViaPortal {
			p.dashed(portals, a, b)
		} else {
			walks.segment(a, b)
		}
		if drawn++; drawn == mostLinks {
			break
		}
	}
	if p.distant() {
		p.stroke(append(walks.path, portals.path...), colour, Subpixels)
		return
	}
	width := p.width(0.14, 1.5)
	p.cased(walks.path, colour, width)
	p.cased(portals.path, 0x9c6adeff, width)
	for i := range p.m.Rooms {
		if room := &p.m.Rooms[i]; room.Area > 0 && p.shows(room.Bounds) {
			nodes.circle(p.Spot(room.ID), max(0.62, min(1, 11/p.Scale)))
		}
	}
	p.fill(nodes.path, p.Theme.Floor)
	p.roundStroke(nodes.path, colour, width)
}

// dashed draws the dashes of a line that fall in the window. From afar the line is whole.
func (p *painter) dashed(ink *pen, a, b Vec) {
	if p.distant() {
		ink.segment(a, b)
		return
	}
	dashes := math.Ceil(a.minus(b).length() / max(0.8, 10/p.Scale))
	step := b.minus(a).times(1 / dashes)
	for i := range int(dashes) {
		from := a.plus(step.times(float64(i) + 0.3))
		if to := from.plus(step.times(0.4)); p.crosses(from, to) {
			ink.segment(from, to)
		}
	}
}

// paintRoute draws the way from ladder to ladder. It keeps to the right, with arrows, so that a
// trip to fetch a key shows as two lines.
func (p *painter) paintRoute() {
	const colour, keepRight = 0xe0245eff, 0.17
	line, leaps, arrows := p.pen(), p.pen(), p.pen()
	stride := max(1, int(finest/2/p.Scale))
	heading := func(i int) Vec {
		if i < 0 || i+1 >= len(p.route) || p.route[i].Distance(p.route[i+1]) != 1 {
			return Vec{}
		}
		return middleOf(p.route[i+1]).minus(middleOf(p.route[i]))
	}
	var last Vec
	down := false
	for i, cell := range p.route {
		in, out := heading(i-1), heading(i)
		if in != (Vec{}) && out != (Vec{}) && i%stride != 0 {
			continue
		}
		aside := in.plus(out).turned().times(keepRight)
		if in == out {
			aside = aside.times(0.5)
			if i%6 == 0 && in != (Vec{}) && p.Scale >= smallestDetail && p.shown.Contains(cell) {
				tail, wing := middleOf(cell).plus(aside).minus(in.times(0.22)), in.turned().times(0.28)
				arrows.polygon(tail.plus(in.times(0.52)), tail.plus(wing), tail.minus(wing))
			}
		}
		at := middleOf(cell).plus(aside)
		switch {
		case i == 0 || !p.crosses(last, at):
			down = false
		case in == Vec{}:
			p.dashed(leaps, last, at)
			down = false
		case down:
			line.step(Line, at)
		default:
			line.segment(last, at)
			down = true
		}
		last = at
	}
	width := p.width(0.16, 1.5)
	p.cased(leaps.path, colour, width*2/3)
	p.cased(line.path, colour, width)
	p.fill(arrows.path, colour)
}

// nameRegions writes each region's name on a tab at the top of it.
func (p *painter) nameRegions() {
	size := max(12, 0.8*p.Scale)
	tabs := p.pen()
	for _, region := range p.m.Regions {
		r := region.Mask.Bounds.Intersect(p.m.Bounds())
		if !p.shows(r) || float64(r.Width)*p.Scale < 2*size {
			continue
		}
		at := cornerOf(r.Corner()).plus(Vec{float64(r.Width) / 2, 0.8 * size / p.Scale})
		half := Vec{0.3 * size * float64(len(region.Name)) / p.Scale, 0}
		tabs.segment(at.minus(half), at.plus(half))
		p.label(region.Name, at, size, bone)
	}
	p.roundStroke(tabs.path, 0x231f1ce0, int(1.4*size*Subpixels))
}
