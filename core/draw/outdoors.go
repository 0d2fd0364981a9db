package draw

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// paintOutdoors draws buildings that stand on open ground.
func (p *painter) paintOutdoors() {
	t, s := p.Theme, p.patch
	line := p.wholeWidth(t.wall)
	if p.Overlays != 0 {
		p.scene.Clip = p.crispPen(line).lines(s.rings(isFloor)...)
	}
	p.paintMeadow()
	p.paintFields()
	p.paintLanes()

	buildings := s.rings(isBuilding)
	p.fill(p.shiftedPen(p.width(0.3, 0)).lines(buildings...), t.shadow)
	if s.found&isFortified != 0 {
		p.paintRamparts(buildings)
		p.paintGateways()
	}
	p.fill(p.crispPen(line).lines(buildings...), t.Floor)
	p.paintCourtyards()
	p.paintMasonry(line)
	walls := s.withSecretDoors(s.partitions(isBuilding, 0))
	p.paintInterior(nil, walls)
	p.paintWalls(walls, line)
	p.paintWaysIn()
}

// paintMeadow mottles the ground, and scatters grass and copses where nothing stands.
func (p *painter) paintMeadow() {
	s := p.patch
	if p.Scale >= smallestFine {
		s.choose(func(at grid.Point, _ int) bool { return drift(at, 5, 3) > 0.15 })
		p.fill(p.smooth(s.chosenShores(), 0), p.Theme.lush())
	}
	if p.Scale < smallestSymbol {
		return
	}
	var trees []placing
	sown := p.grounds
	if p.Marginalia != (Marginalia{}) {
		sown = sown.Intersect(p.Extent().Grow(Margin - 1))
	}
	for at := range sown.Cells {
		place := upright(scattered(at, 0.25, 1), 1)
		switch roll := noise(at, 0); {
		case !p.wild(at, 0):
		case (at.X+2*at.Y)%5 == 0 && roll < 2.4*drift(at, 5, 3)-0.5 && p.m.Bounds().Contains(at) && p.wild(at, 2):
			trees = append(trees, placing{place.at, Vec{1.1 + 0.2*noise(at, 4), 0}, 2, 2})
		case roll < -0.95 && p.wild(at, 1):
			p.stamp("bush", place)
		case roll > 0.62-0.5*drift(at, 4, 17) && p.Scale >= smallestDetail:
			p.stamp("tuft", place)
		}
	}
	p.clearEasel()
	for _, place := range trees {
		p.stamp("tree", place)
	}
	p.clearEasel()
}

// wild reports whether there is only grass within so many cells of one.
func (p *painter) wild(middle grid.Point, reach int) bool {
	s := p.patch
	for at := range grid.Spot(middle).Grow(reach).Cells {
		if cell := s.index(at); s.marks[cell]&(isFloor|isSolid) != 0 || s.terrain[cell] != level.Bare || p.coverAt(at)&occupied != 0 {
			return false
		}
	}
	return true
}

// paintLanes draws the trodden earth of lanes, squares and roads. On a bare map, a lone cell that
// they go right round is a well.
func (p *painter) paintLanes() {
	s, t := p.patch, p.Theme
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
				p.stamp("well", upright(middleOf(at), 1.25))
			}
			return true
		}
		return lane(cell)
	})
	verges := s.chosenShores()
	p.fill(p.smooth(verges, -0.06), t.earth)
	p.stroke(p.broken(verges, -0.06, 0.92), t.Ink, p.hairline(0.035, 0.6))
	for at := range p.shown.Cells {
		if roll := noise(at, 5); p.Scale >= smallestFine && lane(s.index(at)) && roll > 0.5 {
			p.stampCell("grit", at, grid.Sides[int(roll*100)%4])
		}
	}
	p.clearEasel()
}

// paintCourtyards grows grass on the walled floor that is open to the sky.
func (p *painter) paintCourtyards() {
	s := p.patch
	if s.found&isOpen == 0 {
		return
	}
	s.choose(func(_ grid.Point, cell int) bool { return s.marks[cell]&(isOpen|isRough) == isOpen })
	p.fill(p.crispPen(0).lines(s.rings(isChosen)...), p.Theme.yard.Mix(p.Theme.earth, 0.5))
	for at := range p.shown.Cells {
		m, paving := s.marksAt(at), drift(at, 4, 18)+0.3*noise(at, 19)
		switch {
		case p.Scale < smallestDetail || m&isChosen == 0:
		case paving > 0.35 && p.Scale >= smallestFine:
			p.stamp("cobbles", upright(middleOf(at), 1))
		case !m.has(walled, grid.AllSides) && noise(at, 0) > 0.6:
			p.stamp("tuft", upright(scattered(at, 0.2, 1), 1))
		}
	}
	p.clearEasel()
}
