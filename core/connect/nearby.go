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
	centres []grid.Point
	nearest [][nearestKept]int32 // the nearest first, padded with the room itself
	// corners holds the room that lies farthest towards each corner of the map.
	corners [4]int32
}

func newNearby(b *build.Builder, rooms []int) *nearby {
	n := &nearby{
		bounds: make([]grid.Rect, len(rooms)), centres: make([]grid.Point, len(rooms)),
		nearest: make([][nearestKept]int32, len(rooms)),
	}
	all, far := b.Map.Bounds(), [4]grid.Point{{}, {X: b.Map.Width}, {Y: b.Map.Height}, {X: b.Map.Width, Y: b.Map.Height}}
	for i, id := range rooms {
		n.bounds[i] = b.Room(id).Bounds
		n.centres[i] = n.bounds[i].Centre()
		for c, corner := range far {
			if corner.Distance(n.centres[i]) < corner.Distance(n.centres[n.corners[c]]) {
				n.corners[c] = int32(i)
			}
		}
	}

	buckets := sortIntoBuckets(n.centres, all, b.Area.Width*b.Area.Height)
	for _, room := range buckets.rooms {
		for reach := 1; !buckets.findNearest(room, reach, &n.nearest[room.place]); {
			reach *= 2
		}
	}
	return n
}

// buckets sorts rooms into the squares of a coarse grid, row by row.
type buckets struct {
	shift, columns, rows int
	starts               []int32 // of each square in rooms, and of the end
	rooms                []bucketed
}

type bucketed struct{ x, y, place int32 }

func sortIntoBuckets(centres []grid.Point, all grid.Rect, area int) buckets {
	shift := (bits.Len(uint(area/len(centres))) + 2) / 2 // two or three rooms to a square
	g := buckets{shift: shift, columns: all.Width>>shift + 1, rows: all.Height>>shift + 1, rooms: make([]bucketed, len(centres))}
	g.starts = make([]int32, g.columns*g.rows+1)
	for _, p := range centres {
		g.starts[p.Y>>shift*g.columns+p.X>>shift]++
	}
	for i := 1; i < len(g.starts); i++ {
		g.starts[i] += g.starts[i-1]
	}
	for i, p := range centres {
		start := &g.starts[p.Y>>shift*g.columns+p.X>>shift]
		*start--
		g.rooms[*start] = bucketed{int32(p.X), int32(p.Y), int32(i)}
	}
	return g
}

// findNearest looks through the squares within reach of a room's own, and reports whether no
// nearer room can lie beyond them.
func (g *buckets) findNearest(room bucketed, reach int, nearest *[nearestKept]int32) bool {
	// Each rank is a squared distance, then a place. A room itself ranks last until it is pushed out.
	const placeBits = 32
	self := uint64(1<<30)<<placeBits | uint64(room.place)
	first, second, third, fourth := self, self, self, self
	column, row := int(room.x)>>g.shift, int(room.y)>>g.shift
	left, right := max(column-reach, 0), min(column+reach+1, g.columns)
	for y := max(row-reach, 0); y <= min(row+reach, g.rows-1); y++ {
		for _, other := range g.rooms[g.starts[y*g.columns+left]:g.starts[y*g.columns+right]] {
			dx, dy := int64(other.x-room.x), int64(other.y-room.y)
			if rank := uint64(dx*dx+dy*dy)<<placeBits | uint64(other.place); other.place != room.place {
				first, rank = min(first, rank), max(first, rank)
				second, rank = min(second, rank), max(second, rank)
				third, fourth = min(third, rank), min(fourth, max(third, rank))
			}
		}
	}
	*nearest = [nearestKept]int32{int32(first), int32(second), int32(third), int32(fourth)}
	covered := uint64(reach << g.shift)
	return second>>placeBits <= covered*covered || reach >= max(g.columns, g.rows)
}

// farthest returns the room that is the most steps from this one.
func (n *nearby) farthest(room int32) int32 {
	p, best := n.centres[room], n.nearest[room][0]
	for _, corner := range n.corners {
		if p.Distance(n.centres[corner]) > p.Distance(n.centres[best]) {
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
