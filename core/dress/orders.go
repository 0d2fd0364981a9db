package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// LayMarks puts the features and the ground of drawn rooms on a finished map, with or without a motif.
func LayMarks(m *level.Map, orders *step.Orders) {
	d := dresser{Map: m}
	for _, marks := range orders.Marks {
		framed := false
		for _, mark := range marks {
			if mark.Sort < step.GroundMark {
				continue
			}
			if !m.Dressed() {
				beginDressing(m)
			}
			if !framed {
				m.StartFrame(level.Furnished)
				framed = true
			}
			if mark.Sort == step.FeatureMark {
				d.addFeature(mark.Feature, mark.Bounds, mark.Facing)
				continue
			}
			m.Terrain[m.Index(mark.At())] = mark.Value
			if mark.Blocks() {
				m.Blocked[m.Index(mark.At())] = 1
			}
		}
	}
}

// spareDrawings takes the rooms that their drawings furnish out of every tract, so that no terrain
// crosses them. They keep their motif, for a purpose and the look of their doors.
func (d *dresser) spareDrawings() {
	for id, marks := range d.orders.Marks {
		for _, mark := range marks {
			if mark.Sort != step.DoorMark {
				d.take(mark.Bounds)
			}
		}
		if !marks.Furnish() {
			continue
		}
		rm := &d.rooms[id-1]
		rm.furnished = true
		for p := range rm.Bounds.Cells {
			if d.roomAt(p) == rm {
				d.tractOf[d.Index(p)] = 0
			}
		}
	}
}

// layGround covers a tract with deep water or a chasm. Outdoors, lanes cross it by bridges.
func (d *dresser) layGround(t *tract, ground level.Terrain) {
	r := t.mask.Bounds
	upright := r.Height > r.Width
	if !upright {
		r = r.Transpose()
	}
	var open []grid.Rect // in order along the tract
	for p := range r.Cells {
		if !upright {
			p.X, p.Y = p.Y, p.X
		}
		switch cell := d.Index(p); {
		case d.tractAt(cell) != t:
		case d.Outdoors && d.Room[cell] == 0:
			open = append(open, grid.Spot(p))
		default:
			d.cross(p, ground)
		}
	}
	bridged := d.bridgeRiver(open, upright, 2*min(r.Width, broadestRiver))
	for _, at := range open {
		cell := d.Index(at.Centre())
		d.Terrain[cell] = ground
		if !bridged && d.Cells[cell] != level.Rock {
			d.Terrain[cell] = passable(ground)
		}
	}
}

// broadestRiver is the most cells that a bridge is sure to span.
const broadestRiver = 8
