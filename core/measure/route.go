package measure

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Route lists the cells of a walk from the up ladder to the down ladder, by way of the keys that
// it needs and through no secret door. Two cells in a row are side by side or the ends of a
// portal. It is empty until the map has its ladders, and if edits have left no such walk.
//
// Each leg, from one key to the next, is as short as can be. Only on a very large map with many
// keys may the later legs double back along known ways instead, which keeps the time linear.
func Route(m *level.Map) []grid.Point {
	cells := routeCells(m)
	points := make([]grid.Point, len(cells))
	for i, cell := range cells {
		points[i] = m.Point(int(cell))
	}
	return points
}

// key is where a key lies, with the doors that it opens.
type key struct {
	cell   int32
	doors  []level.Door
	needed bool
}

func routeCells(m *level.Map) []int32 {
	if len(m.Exits) < 2 {
		return nil
	}
	up, down := cellAt(m, m.Exits[0]), cellAt(m, m.Exits[1])
	scout := newScout(m)
	keys, arrived := scout.explore(up, down, keyring(m))
	if !arrived {
		return nil
	}
	if len(keys) == 0 {
		return scout.trail(down)
	}

	w := &walker{m: m, shut: scout.shut, portals: scout.portals, back: make([]uint8, len(m.Cells)), queue: scout.queue[:0]}
	for _, k := range keys {
		w.swingAll(k.doors)
	}
	budget := 4*len(scout.queue) + 1<<20
	route := []int32{up}
	for _, k := range append(keys, key{cell: down, needed: true}) {
		if !k.needed {
			continue
		}
		if from := route[len(route)-1]; budget > 0 {
			w.search(from, k.cell)
			budget -= len(w.queue)
			route = append(route, w.trail(k.cell)[1:]...)
		} else {
			route = append(route, scout.doubleBack(from, k.cell)[1:]...)
		}
		w.swingAll(k.doors)
	}
	return route
}

// newScout returns a walker to whom the secret and locked doors are shut.
func newScout(m *level.Map) *walker {
	scout := new(walker).begin(m)
	for _, door := range m.Doors {
		if door.Stops() {
			scout.swing(door)
		}
	}
	return scout
}

func keyring(m *level.Map) (keys []key) {
	locked := map[int][]level.Door{}
	for _, door := range m.Doors {
		if door.Kind == level.Locked {
			locked[door.Key] = append(locked[door.Key], door)
		}
	}
	for _, item := range m.Items {
		if item.Kind == level.Key {
			keys = append(keys, key{cell: cellAt(m, item.At), doors: locked[item.Key]})
		}
	}
	return keys
}

func (w *walker) swingAll(doors []level.Door) {
	for _, door := range doors {
		w.swing(door)
	}
}

// explore uses a key only when nothing else is left to see, so that its trails pass no lock
// that they could avoid. It returns the keys used, in order, marking those that the goal needs.
func (w *walker) explore(from, goal int32, waiting []key) (used []key, arrived bool) {
	const traced, locked = 64, 128 // spare bits of shut
	edge := func(a, b int32) uint64 { return uint64(min(a, b))<<32 | uint64(max(a, b)) }
	openedBy := map[uint64]int{}
	for arrived = w.search(from, goal); !arrived; arrived = w.spread(goal) {
		i := slices.IndexFunc(waiting, w.helps)
		if i < 0 {
			return nil, false
		}
		for _, door := range waiting[i].doors {
			a, b := cellAt(w.m, door.A), cellAt(w.m, door.B)
			openedBy[edge(a, b)] = len(used)
			w.shut[a] |= locked
			w.shut[b] |= locked
			w.enter(door)
		}
		used = append(used, waiting[i])
		waiting = append(waiting[:i], waiting[i+1:]...)
	}

	need := func(cell int32) {
		for ; cell != from && w.shut[cell]&traced == 0; cell = w.before(cell) {
			w.shut[cell] |= traced
			if w.shut[cell]&locked == 0 {
				continue
			}
			if i, ok := openedBy[edge(cell, w.before(cell))]; ok {
				used[i].needed = true
			}
		}
	}
	if len(used) > 0 {
		need(goal)
	}
	for i := len(used) - 1; i >= 0; i-- {
		if used[i].needed {
			need(used[i].cell)
		}
	}
	return used, true
}

// helps reports whether a key has been reached, and opens the way to somewhere new.
func (w *walker) helps(k key) bool {
	return w.back[k.cell] != 0 && slices.ContainsFunc(k.doors, func(door level.Door) bool {
		return (w.back[w.m.Index(door.A)] == 0) != (w.back[w.m.Index(door.B)] == 0)
	})
}

// doubleBack joins two cells that were reached, by way of the place where their trails part.
func (w *walker) doubleBack(from, to int32) []int32 {
	out, on := w.trail(from), w.trail(to)
	for len(out) > 1 && len(on) > 1 && out[1] == on[1] {
		out, on = out[1:], on[1:]
	}
	slices.Reverse(out)
	return append(out, on[1:]...)
}
