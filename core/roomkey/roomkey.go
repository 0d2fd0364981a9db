// Package roomkey puts a map into words: each room's size, exits and contents, and where each
// key lies. The page and the Markdown export both read it.
package roomkey

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

// Key describes one map. Making it takes time in step with the map; each Entry is then cheap.
// For what players know, make it from the map that view.Of gives.
type Key struct {
	m *level.Map
	// rooms is indexed by id. Room 0 stands for the corridors.
	rooms []holdings
	// leads holds, for each door, the nearest rooms along the corridor beyond it.
	leads [][]int
	// tiles holds the door that stands in each door's tile, on a thick map.
	tiles map[grid.Point]level.Door
}

// holdings are indexes into the map's lists.
type holdings struct{ doors, portals, items []int }

// Entry describes one room. Its phrases start with a capital and have no full stop.
type Entry struct {
	ID       int
	Title    string   // Room 3
	Summary  string   // Round room, 9 x 9, 69 cells, in region nw
	Exits    []string // North: locked door (key 2) to a corridor, which leads to room 4
	Contents []string // Ladder up; Key 1; 2 monsters
}

// New prepares the key to a map.
func New(m *level.Map) *Key {
	k := &Key{m: m, rooms: make([]holdings, len(m.Rooms)+1), leads: make([][]int, len(m.Doors)), tiles: map[grid.Point]level.Door{}}
	holder := func(p grid.Point) *holdings { return &k.rooms[k.m.RoomAt(p)] }
	// first holds the first door of each wide doorway, which speaks for them all.
	first := make([]int, len(m.Doors))
	index := make(map[[2]int]int, len(m.Doors))
	for i, door := range m.Doors {
		index[k.edge(door, 0)], first[i] = i, i
		if other := k.tiles[door.B]; m.Thick && (door.Kind > other.Kind || door.Kind == other.Kind && door.Look > other.Look) {
			k.tiles[door.B] = door
		}
	}
	for i, door := range m.Doors {
		for m.Widens(m.Doors[first[i]]) {
			before, listed := index[k.edge(m.Doors[first[i]], 1)]
			if !listed {
				break
			}
			first[i] = first[before]
		}
		if first[i] == i {
			holder(door.A).doors = append(holder(door.A).doors, i)
			if k.m.RoomAt(door.B) != 0 {
				holder(door.B).doors = append(holder(door.B).doors, i)
			}
		}
	}
	lead := func(from, to int) {
		room, leads := k.m.RoomAt(m.Doors[to].A), &k.leads[first[from]]
		if at, listed := slices.BinarySearch(*leads, room); !listed && room != k.m.RoomAt(m.Doors[from].A) {
			*leads = slices.Insert(*leads, at, room)
		}
	}
	measure.NeighbouringDoors(m, func(a, b int) {
		lead(a, b)
		lead(b, a)
	})
	for i, portal := range m.Portals {
		holder(portal.A).portals = append(holder(portal.A).portals, i)
		holder(portal.B).portals = append(holder(portal.B).portals, i)
	}
	for i, item := range m.Items {
		holder(item.At).items = append(holder(item.At).items, i)
	}
	return k
}

// edge names the edge that a door stands on, or one some cells north or west along its wall.
func (k *Key) edge(d level.Door, back int) [2]int {
	a, b := k.m.Index(d.A), k.m.Index(d.B)
	if d.A.Y == d.B.Y {
		back *= k.m.Width
	}
	return [2]int{min(a, b) - back, max(a, b) - back}
}

// Entries describes every room, in the order of their numbers.
func (k *Key) Entries() []Entry {
	entries := make([]Entry, 0, len(k.m.Rooms))
	for _, id := range k.m.InOrder(nil) {
		entries = append(entries, k.Entry(id))
	}
	return entries
}

// Entry describes the room with that id.
func (k *Key) Entry(id int) Entry {
	entry := Entry{ID: id, Title: "Room " + k.m.LabelOf(id), Summary: summary(k.m.Rooms[id-1]), Contents: k.contents(id)}
	for _, side := range grid.Sides {
		entry.Exits = append(entry.Exits, k.exits(id, side)...)
	}
	for _, beyond := range k.Portals(id) {
		entry.Exits = append(entry.Exits, "Portal to "+k.place(beyond))
	}
	return entry
}

// exits describes the doors on one side of a room. Where there are several, each says where it is.
func (k *Key) exits(id int, side grid.Side) (exits []string) {
	ways := slices.DeleteFunc(k.Doorways(id), func(way Doorway) bool { return way.Side != side })
	for _, way := range ways {
		exit, beyond := strings.ToUpper(side.Name()[:1])+side.Name()[1:], way.Inside.Step(side)
		if len(ways) > 1 {
			exit += at(way.Inside)
		}
		exit += ": " + DoorName(way.Met) + " to " + k.place(beyond)
		if k.m.RoomAt(beyond) == 0 {
			exit += k.leadsTo(way.Rooms)
		}
		exits = append(exits, exit)
	}
	return exits
}

func (k *Key) contents(id int) []string {
	var contents []string
	for i, ladder := range k.m.Exits {
		if k.m.RoomAt(ladder) == id {
			contents = append(contents, wayName(k.m, "Ladder", i == 1))
		}
	}
	for _, shaft := range k.m.Shafts {
		if k.m.RoomAt(shaft.At) == id {
			contents = append(contents, wayName(k.m, "Shaft", shaft.Down))
		}
	}
	var counts [len(level.ItemKindNames)]int
	for _, i := range k.rooms[id].items {
		if item := k.m.Items[i]; item.Kind == level.Key {
			contents = append(contents, ItemName(item))
		} else {
			counts[item.Kind]++
		}
	}
	for kind, count := range counts {
		if count == 1 {
			contents = append(contents, itemNames[kind][0])
		} else if count > 1 {
			contents = append(contents, strconv.Itoa(count)+" "+itemNames[kind][1])
		}
	}
	return contents
}

// Way returns the map's word for the floor between its rooms.
func (k *Key) Way() string {
	if k.m.Outdoors {
		return "lane"
	}
	return "corridor"
}

func (k *Key) place(p grid.Point) string {
	if room := k.m.RoomAt(p); room != 0 {
		return "room " + k.m.LabelOf(room)
	}
	return "a " + k.Way()
}

func (k *Key) where(d level.Door) string {
	if k.m.RoomAt(d.A) == 0 {
		return "in a " + k.Way() + at(d.B)
	}
	return "on the " + d.Side().Name() + " side of " + k.place(d.A) + at(d.A)
}
