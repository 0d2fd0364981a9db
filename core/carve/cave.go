package carve

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// caveGrower grows one cave at a time on a patch of its own.
type caveGrower struct {
	// around holds, for each cell of the patch, a bit for each neighbour in the cave, clockwise
	// from the north.
	around []uint8
	floor  []bool
	// barred cells are floor, on the frontier already, or in the ring round the patch.
	barred   []bool
	frontier []int32
}

// grow returns a cave of that area, or as much as fits in limit, with its bounds. It has no
// pillar, and no two cells that touch only at a corner. Growth favours the newest ground, which
// draws out lobes, and cells with many neighbours, which keeps the walls from fraying. Restraint
// gives it a smaller patch.
func (g *caveGrower) grow(d *dice.Dice, area, restraint int, limit grid.Rect) (grid.Mask, grid.Rect) {
	side := 4
	for 2*side*side < (6-restraint)*area {
		side++
	}
	patch := grid.Rect{Width: min(side, limit.Width) + 2, Height: min(side, limit.Height) + 2}
	block := g.start(patch)
	around, barred, frontier, stride := g.around, g.barred, g.frontier, patch.Width

	first, last, left, right := len(around), 0, stride, 0
	newest := 14 + area/8
	for grown := 0; grown < area && len(frontier) > 0; {
		i := block - 1 - grown
		if i < 0 {
			i = snuggest(d.Bits(), frontier, newest, around)
		}
		cell := int(frontier[i])
		frontier[i] = frontier[len(frontier)-1]
		frontier = frontier[:len(frontier)-1]
		// Its neighbours in the cave must form one arc, or it would close a loop of floor.
		if near := around[cell]; bits.OnesCount8(near^(near<<1|near>>7)) > 2 {
			barred[cell] = false
			continue
		}

		g.floor[cell] = true
		grown++
		x := int(uint32(cell) % uint32(stride))
		first, last, left, right = min(first, cell), max(last, cell), min(left, x), max(right, x)
		above, below := (*[3]uint8)(around[cell-stride-1:]), (*[3]uint8)(around[cell+stride-1:])
		above[0], above[1], above[2] = above[0]|1<<3, above[1]|1<<4, above[2]|1<<5
		around[cell-1], around[cell+1] = around[cell-1]|1<<2, around[cell+1]|1<<6
		below[0], below[1], below[2] = below[0]|1<<1, below[1]|1<<0, below[2]|1<<7

		// A branch here would slow all of cavern by a tenth.
		count := len(frontier)
		frontier = frontier[:count+4]
		offer := func(next int) {
			frontier[count] = int32(next)
			count, barred[next] = count+grid.OneIf(!barred[next]), true
		}
		offer(cell - stride)
		offer(cell + 1)
		offer(cell + stride)
		offer(cell - 1)
		frontier = frontier[:count]
	}
	top := first / stride
	return grid.MaskFrom(patch, g.floor), grid.Rect{X: left, Y: top, Width: right - left + 1, Height: last/stride - top + 1}
}

// snuggest draws three of the newest cells of the frontier, and returns the place of the one with
// the most neighbours.
func snuggest(roll uint64, frontier []int32, newest int, around []uint8) int {
	const placeBits = 16
	last, reach := len(frontier)-1, uint64(min(len(frontier), newest))
	rank := func(roll uint64) int {
		back := int(roll & 0xffff * reach >> 16)
		return bits.OnesCount8(around[frontier[last-back]])<<placeBits | back
	}
	return last - max(rank(roll), rank(roll>>16), rank(roll>>32))&(1<<placeBits-1)
}

// start clears the patch, and puts the cells of a block on the frontier, so that even the smallest
// cave is no sliver. It counts those cells.
func (g *caveGrower) start(patch grid.Rect) int {
	stride, cells := patch.Width, patch.Width*patch.Height
	g.around, g.floor, g.barred = build.Zeroed(g.around, cells), build.Zeroed(g.floor, cells), build.Zeroed(g.barred, cells)
	g.frontier = build.Zeroed(g.frontier, cells)[:0]
	closeRing(g.barred, stride, true)
	corner := (patch.Height-1)/2*stride + (stride-1)/2
	for _, cell := range [4]int{corner + stride + 1, corner + stride, corner + 1, corner} {
		if !g.barred[cell] {
			g.frontier, g.barred[cell] = append(g.frontier, int32(cell)), true
		}
	}
	return len(g.frontier)
}
