// Package roomkey puts a map into words: each room's size, exits and contents, and where each
// key lies. The page and the Markdown export both read it.
package roomkey

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Key describes one map. Making it takes time in step with the map; each Entry is then cheap.
// For what players know, make it from the map that view.Of gives.
type Key struct {
	m *level.Map
	// rooms is indexed by id. Room 0 stands for the corridors.
	rooms []holdings
	// apart holds the indexes in Doors of the doorways that are in no room.
	apart []int
}

type holdings struct {
	doorways []Doorway
	portals  []grid.Point
	items    []int
}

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
	k := &Key{m: m, rooms: make([]holdings, len(m.Rooms)+1)}
	k.findDoorways()
	for _, portal := range m.Portals {
		a, b := &k.rooms[m.RoomAt(portal.A)], &k.rooms[m.RoomAt(portal.B)]
		if a == b {
			portal.B = portal.A
		}
		a.portals = append(a.portals, portal.B)
		b.portals = append(b.portals, portal.A)
	}
	for i, item := range m.Items {
		room := &k.rooms[m.RoomAt(item.At)]
		room.items = append(room.items, i)
	}
	return k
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
	var onSide [4]int
	for _, way := range k.Doorways(id) {
		onSide[way.Side.Index()]++
	}
	for _, way := range k.Doorways(id) {
		where, beyond, onward := "", way.Inside.Step(way.Side), ""
		if onSide[way.Side.Index()] > 1 { // each must say where it is
			where = at(way.Inside)
		}
		if k.m.RoomAt(beyond) == 0 {
			onward = k.leadsTo(way.Rooms)
		}
		entry.Exits = append(entry.Exits, sideNames[way.Side]+where+": "+DoorName(way.Met)+" to "+k.place(beyond)+onward)
	}
	for _, beyond := range k.Portals(id) {
		entry.Exits = append(entry.Exits, "Portal to "+k.place(beyond))
	}
	return entry
}

func (k *Key) contents(id int) []string {
	var contents []string
	for i, ladder := range k.m.Exits {
		if k.m.RoomAt(ladder) == id {
			contents = append(contents, WayName(k.m, "Ladder", i == 1))
		}
	}
	for _, shaft := range k.m.Shafts {
		if k.m.RoomAt(shaft.At) == id {
			contents = append(contents, WayName(k.m, "Shaft", shaft.Down))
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
