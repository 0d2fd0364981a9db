package draw

import "slices"

// paintUnderground draws a place that is cut in rock.
func (p *painter) paintUnderground() {
	t, s := p.theme, p.patch
	rings := s.rings(isFloor)
	outer, inner := s.parted(rings), s.withSecretDoors(s.partitions(isFloor, isFloor))
	hewn := outer
	if s.found&isSolid != 0 {
		hewn = s.parted(s.rings(isFloor | isSolid))
	}
	line := p.wholeWidth(0.6 * t.wall)
	walls := p.crispPen(line)
	walls.polylines(rings)
	p.scene.Clip = walls.take()

	p.paintRock(hewn)
	p.paintMasonry(line)
	// Most of a wall's weight lies in the rock, and there it swells and thins as a pen's line does.
	if p.Scale >= smallestDetail {
		walls.wavering(outer, 0.022, 30)
		p.addWalls(walls.take(), p.width(1.45*t.wall, 0))
	}
	p.add(Layer{Path: p.scene.Clip, Colour: t.Floor})
	p.paintCourtyards()
	p.paintInterior(slices.Concat(outer, inner))
	walls.polylines(outer)
	p.addWalls(walls.take(), line)
	p.paintPartitions(inner)
	p.paintWaysIn()
}

// paintInterior draws all that lies on the floor, between some walls.
func (p *painter) paintInterior(walls [][]Vec) {
	p.paintWear()
	p.paintTerrain()
	p.paintTints()
	p.paintGrid()
	p.paintFeatures(true)
	p.paintShadows(walls)
	p.paintFeatures(false)
}

// addWalls adds a layer of walls. Round corners are slow to paint, and too small to see on a thin line.
func (p *painter) addWalls(path string, width int) {
	p.add(Layer{Path: path, Colour: p.theme.Ink, Width: width, Round: width > 2*Subpixels})
}

func (p *painter) paintPartitions(lines [][]Vec) {
	width := p.wholeWidth(p.theme.wall)
	walls := p.crispPen(width)
	walls.polylines(lines)
	p.addWalls(walls.take(), width)
}

// paintMasonry fills the parts of a building that are solid.
func (p *painter) paintMasonry(line int) {
	if p.patch.found&isSolid != 0 {
		solid := p.crispPen(line)
		solid.polylines(p.patch.rings(isSolid))
		path := solid.take()
		p.add(Layer{Path: path, Colour: p.theme.masonry()})
		p.addWalls(path, line)
	}
}

// paintShadows shades the floor along walls, most of all to their south-east. What falls on the
// rock only deepens its hatching.
func (p *painter) paintShadows(walls [][]Vec) {
	if p.theme.shadow == 0 || p.Scale < smallestDetail {
		return
	}
	for _, shadow := range [...]struct{ shift, width float64 }{{0.1, 0.6}, {0.1, 0.32}} {
		pen := p.pen()
		pen.shift(p.width(shadow.shift, 0))
		pen.polylines(walls)
		p.add(Layer{Path: pen.take(), Colour: p.theme.shade(), Width: p.width(shadow.width, 0), Round: p.Scale > 40})
	}
}
