package measure

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Bits beside a grid.Side's four, in a walker's arrays.
const (
	byPortal = 16 << iota
	atStart
)

const nowhere = -1

// walker searches a map breadth first. Every door is open to it until it is shut.
type walker struct {
	m *level.Map
	// shut holds the sides of each cell that cannot be crossed, and byPortal where one stands.
	shut    []uint8
	portals map[int32]int32
	// back holds the way back from each cell that has been reached: a side, byPortal or atStart.
	back []uint8
	// queue lists the cells reached, in order. Those before next have been walked on from.
	queue []int32
	next  int
}

// begin takes up a map, in any memory that the walker has.
func (w *walker) begin(m *level.Map) *walker {
	*w = walker{
		m: m, shut: append(w.shut[:0], m.Walls...), back: append(w.back[:0], make([]uint8, len(m.Walls))...),
		queue: slices.Grow(w.queue[:0], len(m.Walls)/2), portals: map[int32]int32{},
	}
	for cell := range m.Blocked {
		if m.Cells[cell] != level.Rock {
			w.shut[cell] = uint8(m.Barriers(cell))
		}
	}
	for _, portal := range m.Portals {
		a, b := cellAt(m, portal.A), cellAt(m, portal.B)
		w.portals[a], w.portals[b] = b, a
		w.shut[a] |= byPortal
		w.shut[b] |= byPortal
	}
	return w
}

func cellAt(m *level.Map, p grid.Point) int32 { return int32(m.Index(p)) }

// swing shuts an open door, or opens a shut one. It reports false for one that is blocked.
func (w *walker) swing(d level.Door) bool {
	side := d.Side()
	if w.m.Barriers(w.m.Index(d.A))&side != 0 {
		return false
	}
	w.shut[w.m.Index(d.A)] ^= uint8(side)
	w.shut[w.m.Index(d.B)] ^= uint8(side.Opposite())
	return true
}

func (w *walker) reach(cell int32, back uint8) {
	w.back[cell] = back
	w.queue = append(w.queue, cell)
}

// enter opens a shut door, and steps through it if the search has reached just one side.
func (w *walker) enter(d level.Door) {
	if !w.swing(d) {
		return
	}
	for _, way := range [2][2]grid.Point{{d.A, d.B}, {d.B, d.A}} {
		if from, to := way[0], way[1]; w.back[w.m.Index(from)] != 0 && w.back[w.m.Index(to)] == 0 {
			w.reach(cellAt(w.m, to), uint8(to.Facing(from)))
		}
	}
}

// spread searches on until it stands on the goal, and reports whether it got there.
func (w *walker) spread(goal int32) bool {
	const north, east, south, west = uint8(grid.North), uint8(grid.East), uint8(grid.South), uint8(grid.West)
	width, back, queue := int32(w.m.Width), w.back, w.queue
	next := w.next
	for ; next < len(queue) && queue[next] != goal; next++ {
		cell := queue[next]
		shut := w.shut[cell]
		if to := cell - width; shut&north == 0 && back[to] == 0 {
			back[to], queue = south, append(queue, to)
		}
		if to := cell + 1; shut&east == 0 && back[to] == 0 {
			back[to], queue = west, append(queue, to)
		}
		if to := cell + width; shut&south == 0 && back[to] == 0 {
			back[to], queue = north, append(queue, to)
		}
		if to := cell - 1; shut&west == 0 && back[to] == 0 {
			back[to], queue = east, append(queue, to)
		}
		if shut&byPortal != 0 {
			if to := w.portals[cell]; back[to] == 0 {
				back[to], queue = byPortal, append(queue, to)
			}
		}
	}
	w.queue, w.next = queue, next
	return next < len(queue)
}

// search forgets what was reached before, and spreads from one cell.
func (w *walker) search(from, goal int32) bool {
	for _, cell := range w.queue {
		w.back[cell] = 0
	}
	w.queue, w.next = w.queue[:0], 0
	w.reach(from, atStart)
	return w.spread(goal)
}

// before returns the cell from which a cell was reached, or nowhere for a start.
func (w *walker) before(cell int32) int32 {
	switch back := w.back[cell]; back {
	case atStart:
		return nowhere
	case byPortal:
		return w.portals[cell]
	default:
		return cell + int32(w.m.Offsets()[grid.Side(back).Index()])
	}
}

// trail lists the cells from the start of the search to one that it reached.
func (w *walker) trail(cell int32) []int32 {
	cells := make([]int32, 0, w.m.Width+w.m.Height)
	for ; cell != nowhere; cell = w.before(cell) {
		cells = append(cells, cell)
	}
	slices.Reverse(cells)
	return cells
}
