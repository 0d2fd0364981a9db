package connect

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
)

const nearestKept = 4

// nearby knows the two rooms that are nearest to each room, centre to centre, and two more that
// are close, without looking at any cell.
type nearby struct {
	bounds  []grid.Rect
	nearest [][nearestKept]int32 // the nearest first, padded with the room itself
	// corners holds the room that lies farthest towards each corner of the map.
	corners [4]int32

	// The centres are sorted into the squares of a coarse grid, row by row.
	centres              []centre
	starts               []int32 // of each square in centres, and of the end
	shift, columns, rows int
}

type centre struct{ x, y, place int32 }

func newNearby(b *build.Builder, rooms []int) *nearby {
	width, height, count := b.Map.Width, b.Map.Height, len(rooms)
	shift := (bits.Len(uint(b.Area.Width*b.Area.Height/count)) + 2) / 2 // two or three rooms to a square
	n := &nearby{
		bounds: make([]grid.Rect, count), nearest: make([][nearestKept]int32, count), centres: make([]centre, count),
		shift: shift, columns: width>>shift + 1, rows: height>>shift + 1,
	}
	n.starts = make([]int32, n.columns*n.rows+1)
	least := [4]int{1 << 30, 1 << 30, 1 << 30, 1 << 30}
	for i, id := range rooms {
		n.bounds[i] = b.Room(id).Bounds
		p := n.bounds[i].Centre()
		n.starts[p.Y>>shift*n.columns+p.X>>shift]++
		for c := range least {
			if distance := p.Distance(grid.Point{X: c & 1 * width, Y: c >> 1 * height}); distance < least[c] {
				n.corners[c], least[c] = int32(i), distance
			}
		}
	}
	for i := 1; i < len(n.starts); i++ {
		n.starts[i] += n.starts[i-1]
	}
	for i := range rooms {
		p := n.bounds[i].Centre()
		start := &n.starts[p.Y>>shift*n.columns+p.X>>shift]
		*start--
		n.centres[*start] = centre{int32(p.X), int32(p.Y), int32(i)}
	}
	for _, room := range n.centres {
		for reach := 1; !n.findNearest(room, reach); {
			reach *= 2
		}
	}
	return n
}

// findNearest looks through the squares within reach of a room's own, and reports whether no
// nearer room can lie beyond them.
func (n *nearby) findNearest(room centre, reach int) bool {
	// Each rank is a squared distance, then a place. A room itself ranks last until it is pushed out.
	const placeBits = 32
	self := uint64(1<<30)<<placeBits | uint64(room.place)
	first, second, third, fourth := self, self, self, self
	column, row := int(room.x)>>n.shift, int(room.y)>>n.shift
	left, right := max(column-reach, 0), min(column+reach+1, n.columns)
	for y := max(row-reach, 0); y <= min(row+reach, n.rows-1); y++ {
		for _, other := range n.centres[n.starts[y*n.columns+left]:n.starts[y*n.columns+right]] {
			dx, dy := int64(other.x-room.x), int64(other.y-room.y)
			if rank := uint64(dx*dx+dy*dy)<<placeBits | uint64(other.place); other.place != room.place {
				first, rank = min(first, rank), max(first, rank)
				second, rank = min(second, rank), max(second, rank)
				third, fourth = min(third, rank), min(fourth, max(third, rank))
			}
		}
	}
	n.nearest[room.place] = [nearestKept]int32{int32(first), int32(second), int32(third), int32(fourth)}
	covered := uint64(reach << n.shift)
	return second>>placeBits <= covered*covered || reach >= max(n.columns, n.rows)
}

// farthest returns the room that is the most steps from this one.
func (n *nearby) farthest(room int32) int32 {
	p, best := n.bounds[room].Centre(), n.nearest[room][0]
	for _, corner := range n.corners {
		if p.Distance(n.bounds[corner].Centre()) > p.Distance(n.bounds[best].Centre()) {
			best = corner
		}
	}
	return best
}

// pairs lists the nearby rooms that are in different groups, the closest first.
func (n *nearby) pairs(groups []int32) []couple {
	const roomBits = 24
	keys := make(heap, 0, 2*len(n.nearest))
	for i, kept := range n.nearest {
		for _, other := range kept {
			if low, high := min(int32(i), other), max(int32(i), other); groups[low] != groups[high] {
				keys.push((uint64(n.bounds[low].Distance(n.bounds[high]))<<roomBits|uint64(low))<<roomBits | uint64(high))
			}
		}
	}
	pairs := make([]couple, 0, len(keys))
	for len(keys) > 0 {
		if key := keys.pop(); len(keys) == 0 || key != keys[0] {
			pairs = append(pairs, couple{int32(key >> roomBits & (1<<roomBits - 1)), int32(key & (1<<roomBits - 1))})
		}
	}
	return pairs
}
