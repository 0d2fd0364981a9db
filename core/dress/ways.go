package dress

import (
	"iter"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

// ways is the map as a graph. Its nodes are the rooms, and then a node on the far side of each
// door. Doors along a corridor are linked to those next to them.
type ways struct {
	nodes            []node
	edges            []edge // edge 0 ends each list
	start, firstDoor int32
	queue            []int32
	slate            grid.Slate
}

type node struct {
	latest int32 // its edges are listed from the latest to the first
	// room is the node itself, or the room that its door leaves.
	room int32
	// steps counts, from 1, the edges from the start and from the goal, through no secret door. It is 0 if there is no way.
	steps [2]int32
	// The rest is for numberRooms.
	stage            int32
	staged, numbered bool
}

const fromStart, fromGoal = 0, 1

type edge struct {
	to, next, key int32
	secret        bool
}

// nodeAt returns the node of a cell's room, or -1.
func (d *dresser) nodeAt(p grid.Point) int32 { return int32(d.RoomAt(p) - 1) }

func (d *dresser) linkRooms() {
	d.start, d.firstDoor, d.nodes = 0, int32(len(d.Rooms)), build.Zeroed(d.nodes, len(d.Rooms)+len(d.Doors))
	d.edges, d.queue = build.Zeroed(d.edges, 4*len(d.Doors)+1)[:1], build.Zeroed(d.queue, len(d.nodes))
	for i := range d.firstDoor {
		d.nodes[i].room = i
	}
	nearest := 1 << 30
	for i := range d.Doors {
		door, own := &d.Doors[i], d.firstDoor+int32(i)
		a, b := d.nodeAt(door.A), d.nodeAt(door.B)
		if a >= 0 {
			d.nodes[own].room = a
			d.link(a, own, int32(door.Key), door.Kind == level.Secret)
		}
		if b >= 0 {
			d.link(b, own, 0, false)
		} else if distance := door.B.Distance(d.Exits[0]); distance < nearest {
			d.start, nearest = own, distance
		}
	}
	measure.NeighbouringDoors(d.Map, &d.slate, func(a, b int) {
		from, to := d.firstDoor+int32(a), d.firstDoor+int32(b)
		for e := range d.edgesOf(from) {
			if e.to == to {
				return
			}
		}
		d.link(from, to, 0, false)
	})
	for _, portal := range d.Portals {
		if a, b := d.nodeAt(portal.A), d.nodeAt(portal.B); a >= 0 && b >= 0 && a != b {
			d.link(a, b, 0, false)
		}
	}
	if first := d.nodeAt(d.Exits[0]); first >= 0 {
		d.start = first
	}
	d.countSteps(fromStart, d.start)
}

func (w *ways) link(a, b, key int32, secret bool) {
	w.edges = append(w.edges, edge{b, w.nodes[a].latest, key, secret}, edge{a, w.nodes[b].latest, key, secret})
	w.nodes[a].latest, w.nodes[b].latest = int32(len(w.edges)-2), int32(len(w.edges)-1)
}

func (w *ways) edgesOf(from int32) iter.Seq[*edge] {
	return func(yield func(*edge) bool) {
		for i := w.nodes[from].latest; i != 0 && yield(&w.edges[i]); {
			i = w.edges[i].next
		}
	}
}

// hidden reports whether only secret doors lead to a node. Stored links fix this rule, which is
// rougher than view.Hidden: it knows no portal in a corridor, and counts a suite that stands apart.
func (w *ways) hidden(n int32) bool { return w.nodes[n].steps[fromStart] == 0 }

func (w *ways) countSteps(end int, from int32) {
	nodes, queue := w.nodes, append(w.queue[:0], from)
	nodes[from].steps[end] = 1
	for i := 0; i < len(queue); i++ {
		for e := range w.edgesOf(queue[i]) {
			if steps := &nodes[e.to].steps[end]; !e.secret && *steps == 0 {
				*steps, queue = nodes[queue[i]].steps[end]+1, append(queue, e.to)
			}
		}
	}
}

// roomsBeyond gives the rooms that one of a room's doors leads to, perhaps more than once.
func (d *dresser) roomsBeyond(door int32, from *room) iter.Seq[*room] {
	return func(yield func(*room) bool) {
		for e := range d.edgesOf(d.firstDoor + door) {
			if other := &d.rooms[d.nodes[e.to].room]; other != from && !yield(other) {
				return
			}
		}
	}
}

// locks reports whether a door is locked, or the only other door on its corridor is.
func (d *dresser) locks(door int32) bool {
	latest := &d.edges[d.nodes[d.firstDoor+door].latest]
	alone := latest.next != 0 && d.edges[latest.next].next == 0
	return d.Doors[door].Key != 0 || alone && latest.to >= d.firstDoor && d.Doors[latest.to-d.firstDoor].Key != 0
}
