package draw

import (
	"iter"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// cellsOf visits a rectangle's cells in reading order.
func cellsOf(r grid.Rect) iter.Seq[grid.Point] {
	return func(visit func(grid.Point) bool) {
		for y := r.Y; y < r.Bottom(); y++ {
			for x := r.X; x < r.Right(); x++ {
				if !visit(grid.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// cellSet is a set of cells by their index.
type cellSet []uint32

func newCellSet(m *level.Map) cellSet { return make(cellSet, len(m.Cells)/32+1) }
func (s cellSet) add(i int)           { s[i>>5] |= 1 << (i & 31) }
func (s cellSet) has(i int) bool      { return s[i>>5]&(1<<(i&31)) != 0 }

func (s cellSet) addAll(cells []int32) {
	for _, cell := range cells {
		s.add(int(cell))
	}
}

// flood adds to the set, and appends to a list, a cell and all the wanted ones that join it.
func (s cellSet) flood(list []int32, m *level.Map, start int, wanted func(cell int) bool) []int32 {
	s.add(start)
	list = append(list, int32(start))
	for i := len(list) - 1; i < len(list); i++ {
		cell := int(list[i])
		x := cell % m.Width
		for _, next := range [4]int{cell - m.Width, cell + m.Width, cell - min(x, 1), cell + min(m.Width-1-x, 1)} {
			if next >= 0 && next < len(m.Cells) && !s.has(next) && wanted(next) {
				s.add(next)
				list = append(list, int32(next))
			}
		}
	}
	return list
}
