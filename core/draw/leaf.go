package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// LeafAmong returns the line on which scenes draw the door or arch nearest the middle of some cells.
func (d *Drawing) LeafAmong(cells grid.Rect, options Options) (nearest Leaf) {
	s, least := d.copyPatch(cells, options.theme().manner == inked), math.Inf(1)
	for _, door := range s.doorways {
		gap := middleOf(door.A).halfway(middleOf(door.B)).minus(middleOfRect(cells)).length()
		if cells.Contains(door.A) && cells.Contains(door.B) && gap < least {
			nearest, least = s.leaf(door), gap
		}
	}
	return nearest
}
