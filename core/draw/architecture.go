package draw

// paintUnderground draws a place that is cut in rock.
func (p *painter) paintUnderground() {
	t, s := p.Theme, p.patch
	rings, partitions := s.walls(false)
	outer, inner := s.parted(rings), s.withSecretDoors(partitions)
	// Most of a wall's weight lies in the rock, and there it swells and thins as a pen's line does.
	line, swelling := p.wholeWidth(t.wall), p.Scale >= smallestLavish && t.darkInk()
	if swelling {
		line = p.wholeWidth(0.55 * t.wall)
	}
	p.scene.Clip = p.crispPen(line).lines(rings...)

	p.paintRock()
	p.paintMasonry(line)
	if swelling {
		p.roundStroke(p.crispPen(line).lines(wavering(outer, 0.028, 30)...), t.Ink, p.width(1.3*t.wall, 0))
	}
	p.fill(p.scene.Clip, t.Floor)
	p.paintCourtyards()
	p.paintInterior(outer, inner)
	p.paintWalls(outer, line)
	p.paintWalls(inner, p.wholeWidth(t.wall))
	p.paintWaysIn()
}

// paintInterior draws all that lies on the floor, between outer walls and partitions.
func (p *painter) paintInterior(outer, inner [][]Vec) {
	p.paintWear()
	p.paintTerrain()
	p.paintTints()
	p.paintGrid()
	if p.Scale >= smallestSymbol {
		floors, furniture := p.shownFeatures()
		p.paintFloorFeatures(floors)
		p.paintRails()
		p.paintShadows(outer, inner)
		p.paintFurniture(furniture)
	}
}

func (p *painter) paintWalls(lines [][]Vec, width int) {
	p.roundStroke(p.crispPen(width).lines(lines...), p.Theme.Ink, width)
}

// paintMasonry fills the parts of a building that are solid.
func (p *painter) paintMasonry(line int) {
	if p.patch.found&isSolid != 0 {
		rings := p.patch.rings(isSolid)
		p.fill(p.crispPen(line).lines(rings...), p.Theme.masonry())
		p.paintWalls(rings, line)
	}
}

// paintShadows shades the floor along walls, most of all to their south-east. What falls on the
// rock only deepens its hatching.
func (p *painter) paintShadows(outer, inner [][]Vec) {
	shadow, pen := p.Theme.shadow, p.shiftedPen(p.width(0.1, 0))
	if shadow == 0 || p.Scale < smallestDetail {
		return
	}
	if pen.lines(inner...); p.Scale < smallestLavish {
		p.stroke(pen.lines(sunless(outer)...), p.Theme.shade(), p.width(0.5, 0))
		return
	}
	// Glazes, each narrower than the last, make a soft edge.
	path, glazes := pen.lines(outer...), min(int(p.Scale/18)+1, 5)
	for i := range glazes {
		p.add(path, shadow.withAlpha(uint8(shadow)/uint8(glazes)), p.width(0.66-0.56*float64(i)/float64(glazes), 0), p.Scale > 40)
	}
}

// sunless returns the stretches of walls that have floor, which is on their right, to the south-east.
func sunless(walls [][]Vec) [][]Vec {
	return stretches(walls, func(from, to Vec) bool { return to.minus(from).cross(Vec{1, 1}) > 0 })
}

// stretches returns what is left of some lines with only the segments that are wanted.
func stretches(lines [][]Vec, wanted func(from, to Vec) bool) (left [][]Vec) {
	for _, line := range lines {
		first := 0
		for i := range line {
			if i == len(line)-1 || !wanted(line[i], line[i+1]) {
				if i > first {
					left = append(left, line[first:i+1])
				}
				first = i + 1
			}
		}
	}
	return left
}
