package draw

import (
	"iter"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// outdoors reports whether the rock is drawn as meadow, and the corridors as lanes.
func (p *painter) outdoors() bool { return p.theme.manner == inked && p.knownSite().outdoors }

// paintOutdoors draws buildings that stand on open ground.
func (p *painter) paintOutdoors() {
	t, s := p.theme, p.patch
	line := p.wholeWidth(t.wall)
	outlines := p.crispPen(line)
	if p.Overlays != 0 {
		outlines.polylines(s.rings(isFloor))
		p.scene.Clip = outlines.take()
	}
	p.paintMeadow()
	p.paintFields()
	p.paintLanes()

	buildings, shadows := s.rings(isBuilding), p.pen()
	shadows.shift(p.width(0.3, 0))
	shadows.polylines(buildings)
	p.add(Layer{Path: shadows.take(), Colour: t.shadow})
	p.paintRamparts(buildings)
	p.paintGateways()
	outlines.polylines(buildings)
	p.add(Layer{Path: outlines.take(), Colour: t.Floor})
	p.paintCourtyards()
	p.paintMasonry(line)
	walls := s.withSecretDoors(s.partitions(isBuilding, 0))
	p.paintInterior(nil, walls)
	p.paintPartitions(walls)
	p.paintWaysIn()
}

// paintMeadow mottles the ground, and scatters grass and copses where nothing stands.
func (p *painter) paintMeadow() {
	s := p.patch
	if p.Scale >= smallestFine {
		s.choose(func(at grid.Point, _ int) bool { return drift(at, 5, 3) > 0.15 })
		p.add(Layer{Path: p.smooth(s.chosenShores(), 0), Colour: p.theme.lush()})
	}
	if p.Scale < smallestSymbol {
		return
	}
	p.knowOccupied()
	// wild reports whether a cell is only grass.
	wild := func(at grid.Point) bool {
		cell := s.index(at)
		return s.marks[cell]&(isFloor|isSolid) == 0 && s.terrain[cell] == level.Bare && (!p.m.Bounds().Contains(at) || !p.occupied.has(p.m.Index(at)))
	}
	var trees []placing
	sown := p.grounds
	if p.Marginalia != (Marginalia{}) {
		sown = sown.Intersect(p.Extent().Grow(Margin - 1))
	}
	for at := range cellsOf(sown) {
		place := upright(middleOf(at).plus(Vec{noise(at.X, at.Y, 1), noise(at.X, at.Y, 2)}.times(0.25)), 1)
		switch roll := noise(at.X, at.Y, 0); {
		case !wild(at):
		case (at.X+2*at.Y)%5 == 0 && roll < 2.4*drift(at, 5, 3)-0.5 && p.m.Bounds().Contains(at) && every(cellsOf(grid.Spot(at).Grow(2)), wild):
			trees = append(trees, placing{place.at, Vec{1.1 + 0.2*noise(at.X, at.Y, 4), 0}, 2, 2})
		case roll < -0.95 && every(cellsOf(grid.Spot(at).Grow(1)), wild):
			p.easel.draw(symbol.Fabric(), "bush", place)
		case roll > 0.62-0.5*drift(at, 4, 17) && p.Scale >= smallestDetail:
			p.easel.draw(symbol.Fabric(), "tuft", place)
		}
	}
	p.easel.finish()
	for _, place := range trees {
		p.easel.draw(symbol.Features(), "tree", place)
	}
	p.easel.finish()
}

func every(cells iter.Seq[grid.Point], holds func(grid.Point) bool) bool {
	for at := range cells {
		if !holds(at) {
			return false
		}
	}
	return true
}

// paintLanes draws the trodden earth of lanes, squares and roads. On a bare map, a lone cell that
// they go right round is a well.
func (p *painter) paintLanes() {
	s, t := p.patch, p.theme
	round := s.round()
	lane := func(cell int) bool {
		return s.marks[cell]&(isFloor|isBuilding) == isFloor || s.terrain[cell] == level.Road
	}
	s.choose(func(at grid.Point, cell int) bool {
		if s.marks[cell]&isBuilding != 0 {
			// A lane runs on under the door that it leads to.
			return slices.ContainsFunc(grid.Sides[:], func(side grid.Side) bool {
				return lane(cell+s.offset[side]) && (!s.marks[cell].has(walled, side) || s.terrain[cell+s.offset[side]] == level.Road)
			})
		}
		if !lane(cell) && !slices.ContainsFunc(round[:], func(offset int) bool { return !lane(cell + offset) }) {
			if !p.m.Dressed() {
				p.easel.draw(symbol.Features(), "well", upright(middleOf(at), 1.25))
			}
			return true
		}
		return lane(cell)
	})
	verges, ruts := s.chosenShores(), p.pen()
	p.add(Layer{Path: p.smooth(verges, -0.06), Colour: t.earth})
	for _, verge := range verges {
		p.broken(&ruts, verge, -0.06, 0.92)
	}
	p.add(Layer{Path: ruts.take(), Colour: t.paint(symbol.Fine), Width: p.hairline(0.035, 0.6)})
	for at := range cellsOf(p.shown) {
		if roll := noise(at.X, at.Y, 5); p.Scale >= smallestFine && lane(s.index(at)) && roll > 0.5 {
			p.easel.draw(symbol.Fabric(), "grit", placed(grid.Spot(at), grid.Sides[int(roll*100)%4]))
		}
	}
	p.easel.finish()
}

// paintCourtyards grows grass on the walled floor that is open to the sky.
func (p *painter) paintCourtyards() {
	s, lawns := p.patch, p.crispPen(0)
	if s.found&isOpen == 0 {
		return
	}
	s.choose(func(_ grid.Point, cell int) bool { return s.marks[cell]&(isOpen|isRough) == isOpen })
	lawns.polylines(s.rings(isChosen))
	p.add(Layer{Path: lawns.take(), Colour: p.theme.yard.Mix(p.theme.earth, 0.5)})
	for at := range cellsOf(p.shown) {
		m, paving := s.marks[s.index(at)], drift(at, 4, 18)+0.3*noise(at.X, at.Y, 19)
		switch {
		case p.Scale < smallestDetail || m&isChosen == 0:
		case paving > 0.35 && p.Scale >= smallestFine:
			p.easel.draw(symbol.Fabric(), "cobbles", upright(middleOf(at), 1))
		case !m.has(walled, grid.AllSides) && noise(at.X, at.Y, 0) > 0.6:
			p.easel.draw(symbol.Fabric(), "tuft", upright(middleOf(at).plus(Vec{noise(at.X, at.Y, 1), noise(at.X, at.Y, 2)}.times(0.2)), 1))
		}
	}
	p.easel.finish()
}
