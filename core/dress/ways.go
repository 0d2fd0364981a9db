package dress

import (
	"iter"
	"slices"

	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

// ways is the map as a graph. Its nodes are the rooms, and then a node on the far side of each
// door. Doors along a corridor are linked to those next to them.
type ways struct {
	d                *dresser
	edges            [][]edge
	start, firstDoor int32
	// fromStart is stepsFrom the start.
	fromStart []int32
}

type edge struct {
	to     int32
	key    int32
	secret bool
}

func (d *dresser) linkRooms() *ways {
	nodes := len(d.Rooms) + len(d.Doors)
	w := &ways{d: d, firstDoor: int32(len(d.Rooms)), edges: make([][]edge, nodes)}
	const usual = 3
	backing := make([]edge, usual*nodes)
	for i := range w.edges {
		w.edges[i] = backing[usual*i:][:0:usual]
	}
	nearest := 1 << 30
	for i := range d.Doors {
		door, node := &d.Doors[i], w.doorNode(int32(i))
		if s := d.roomAt(door.A); s != nil {
			w.link(s.node(), edge{node, int32(door.Key), door.Kind == level.Secret})
		}
		if s := d.roomAt(door.B); s != nil {
			w.link(s.node(), edge{to: node})
		} else if distance := door.B.Distance(d.Exits[0]); distance < nearest {
			w.start, nearest = node, distance
		}
	}
	measure.NeighbouringDoors(d.Map, func(a, b int) {
		if along := (edge{to: w.doorNode(int32(b))}); !slices.Contains(w.edges[w.doorNode(int32(a))], along) {
			w.link(w.doorNode(int32(a)), along)
		}
	})
	for _, portal := range d.Portals {
		if a, b := d.roomAt(portal.A), d.roomAt(portal.B); a != nil && b != nil {
			w.link(a.node(), edge{to: b.node()})
		}
	}
	if s := d.roomAt(d.Exits[0]); s != nil {
		w.start = s.node()
	}
	w.fromStart = w.stepsFrom(w.start)
	return w
}

func (s *room) node() int32               { return int32(s.ID - 1) }
func (w *ways) doorNode(door int32) int32 { return w.firstDoor + door }
func (w *ways) isRoom(node int32) bool    { return node < w.firstDoor }

// hidden reports whether only secret doors lead to a node.
func (w *ways) hidden(node int32) bool { return w.fromStart[node] == 0 }

func (w *ways) link(from int32, e edge) {
	w.edges[from] = append(w.edges[from], e)
	w.edges[e.to] = append(w.edges[e.to], edge{from, e.key, e.secret})
}

// stepsFrom counts, from 1, the edges to each node that no secret door hides. The rest hold 0.
func (w *ways) stepsFrom(start int32) []int32 {
	steps := make([]int32, len(w.edges))
	steps[start] = 1
	queue := append(make([]int32, 0, len(steps)), start)
	for i := 0; i < len(queue); i++ {
		for _, e := range w.edges[queue[i]] {
			if !e.secret && steps[e.to] == 0 {
				steps[e.to], queue = steps[queue[i]]+1, append(queue, e.to)
			}
		}
	}
	return steps
}

// roomsBeyond gives the rooms that one of a room's doors leads to, perhaps more than once.
func (w *ways) roomsBeyond(door int32, from *room) iter.Seq[*room] {
	return func(yield func(*room) bool) {
		for _, e := range w.edges[w.doorNode(door)] {
			node := e.to
			if !w.isRoom(node) {
				node = w.edges[node][0].to // a door's first edge is to its room
			}
			if w.isRoom(node) && node != from.node() && !yield(&w.d.rooms[node]) {
				return
			}
		}
	}
}

// locks reports whether a door is locked, or the only other door on its corridor is.
func (w *ways) locks(door int32) bool {
	edges := w.edges[w.doorNode(door)]
	return w.d.Doors[door].Key != 0 || len(edges) == 2 && !w.isRoom(edges[1].to) && w.edges[edges[1].to][0].key != 0
}
