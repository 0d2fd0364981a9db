package draw

import "github.com/undercroft-maps/undercroft/core/level"

// paintPlainly draws the cells as they are, for the themes that do not ink.
func (p *painter) paintPlainly() {
	m, s := p.m, p.patch
	walls := p.crispPen(0)
	walls.polylines(s.rings(isFloor))
	floor := walls.take()
	p.add(Layer{Path: floor, Colour: p.theme.Floor})
	if p.theme.manner == squared {
		p.tint(pastels, false, func(cell int) int {
			if room := m.Room[cell]; room != 0 {
				return int(room) % len(pastels)
			}
			return untinted
		})
	}
	p.tintDressing()
	p.paintTints()
	p.paintGrid()
	walls.polylines(s.withSecretDoors(s.partitions(isFloor, isFloor)))
	p.addWalls(floor+walls.take(), p.wholeWidth(p.theme.wall))
}

// dressingTints holds the plain colours of water, of deeps and of any other blocked cell.
var dressingTints = []Colour{0x4a90d980, 0x24579cc0, 0x50545cb0}

// tintDressing shows only what a dressing means for play.
func (p *painter) tintDressing() {
	if !p.m.Dressed() {
		return
	}
	p.tint(dressingTints, false, func(cell int) int {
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
