package draw

import "github.com/undercroft-maps/undercroft/core/level"

// paintPlainly draws the cells as they are, for the themes that do not ink.
func (p *painter) paintPlainly() {
	s := p.patch
	walls := p.crispPen(0)
	p.fill(walls.lines(s.rings(isFloor)...), p.Theme.Floor)
	if p.Theme.manner == squared {
		p.tint(pastels, func(cell int) int { return pastelOf(int(s.m.Room[cell])) })
	}
	p.tintDressing()
	p.paintTints()
	p.paintGrid()
	p.roundStroke(walls.lines(s.withSecretDoors(s.partitions(isFloor, isFloor))...), p.Theme.Ink, p.wholeWidth(p.Theme.wall))
}

// dressingTints holds the plain colours of water, of deeps and of any other blocked cell.
var dressingTints = []Colour{0x4a90d980, 0x24579cc0, 0x50545cb0}

// tintDressing shows only what a dressing means for play.
func (p *painter) tintDressing() {
	if !p.m.Dressed() {
		return
	}
	p.tint(dressingTints, func(cell int) int {
		switch terrain := p.m.Terrain[cell]; {
		case terrain == level.Shallows || terrain == level.Channel:
			return 0
		case p.m.Blocked[cell] == 0:
			return untinted
		case terrain == level.Deeps:
			return 1
		}
		return 2
	})
}
