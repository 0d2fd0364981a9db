package draw

// paintUnderground draws a place that is cut in rock.
func (p *painter) paintUnderground() {
	t, s := p.theme, p.patch
	rings := s.rings(isFloor)
	outer, inner := s.parted(rings), s.withSecretDoors(s.partitions(isFloor, isFloor))
	// Most of a wall's weight lies in the rock, and there it swells and thins as a pen's line does.
	line, swelling := p.wholeWidth(t.wall), p.Scale >= smallestLavish && t.darkInk()
	if swelling {
		line = p.wholeWidth(0.55 * t.wall)
	}
	walls := p.crispPen(line)
	walls.polylines(rings)
	p.scene.Clip = walls.take()

	p.paintRock()
	p.paintMasonry(line)
	if swelling {
		walls.wavering(outer, 0.028, 30)
		p.addWalls(walls.take(), p.width(1.3*t.wall, 0))
	}
	p.add(Layer{Path: p.scene.Clip, Colour: t.Floor})
	p.paintCourtyards()
	p.paintInterior(outer, inner)
	walls.polylines(outer)
	p.addWalls(walls.take(), line)
	p.paintPartitions(inner)
	p.paintWaysIn()
}

// paintInterior draws all that lies on the floor, between outer walls and partitions.
func (p *painter) paintInterior(outer, inner [][]Vec) {
	p.paintWear()
	p.paintTerrain()
	p.paintTints()
	p.paintGrid()
	p.paintFeatures(true)
	p.paintRails()
	p.paintShadows(outer, inner)
	p.paintFeatures(false)
}

// addWalls adds a layer of walls. Round corners are slow to paint, and too small to see on a thin line.
func (p *painter) addWalls(path string, width int) {
	p.add(Layer{Path: path, Colour: p.theme.Ink, Width: width, Round: width > 3*Subpixels})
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
func (p *painter) paintShadows(outer, inner [][]Vec) {
	if p.theme.shadow == 0 || p.Scale < smallestDetail {
		return
	}
	pen := p.pen()
	pen.shift(p.width(0.1, 0))
	pen.polylines(inner)
	if p.Scale < smallestLavish {
		pen.sunless(outer)
		p.add(Layer{Path: pen.take(), Colour: p.theme.shade(), Width: p.width(0.5, 0)})
		return
	}
	// Glazes, each narrower than the last, make a soft edge.
	pen.polylines(outer)
	path, glazes := pen.take(), min(int(p.Scale/18)+1, 5)
	for i := range glazes {
		p.add(Layer{
			Path: path, Colour: p.theme.shadow.withAlpha(uint8(p.theme.shadow) / uint8(glazes)),
			Width: p.width(0.66-0.56*float64(i)/float64(glazes), 0), Round: p.Scale > 40,
		})
	}
}

// sunless draws the stretches of walls that have floor, which is on their right, to the south-east.
func (p *pen) sunless(walls [][]Vec) {
	for _, wall := range walls {
		down := false
		for i, to := range wall[1:] {
			shading := to.minus(wall[i]).cross(Vec{1, 1}) > 0
			if shading && !down {
				p.move(wall[i])
			}
			if down = shading; shading {
				p.line(to)
			}
		}
	}
}
