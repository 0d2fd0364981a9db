package studio

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/story"
)

// LeafSize is how many entries make one leaf of the key.
const LeafSize = 60

// FirstOfLevel asks for the leaf on which the shown level starts.
const FirstOfLevel = -1

// Entry is what the key says of one room. A bare room has only a Name, a Size, Things and Exits.
type Entry struct {
	Level, ID int
	Number    int        // 0 where the Name says it
	Nth       int        // its place in the key, through all the levels, from 0
	Cell      grid.Point // near its middle

	Name, Size, Danger string
	Aloud, Notes       string
	Things             string // Ladder up · 2 monsters
	Exits              []string
	Stairs             []Stair
}

// Leaf writes one leaf of the key, which runs through all the levels. No other entry is written.
type Leaf struct {
	Subject
	Number int // from 0, or FirstOfLevel. One past the end becomes the last.

	Front    story.Front
	Rooms    int      // in the whole key
	Contents []string // a name for each leaf
	Entries  []Entry
	// Lists follows the last entry, and tells of the shown level. Each is a heading, then its lines.
	Lists [][]string
}

func (j *Leaf) do(s *Studio) {
	v := s.seen
	j.Front, j.Rooms = v.Key().Front(), v.roomsAbove(len(v.Levels))
	last := max(j.Rooms-1, 0) / LeafSize
	if j.Number == FirstOfLevel {
		j.Number = v.roomsAbove(v.Above) / LeafSize
	}
	j.Number = min(j.Number, last)
	for first := 0; first < j.Rooms; first += LeafSize {
		j.Contents = append(j.Contents, "Entries "+strconv.Itoa(first+1)+" to "+strconv.Itoa(min(first+LeafSize, j.Rooms)))
	}
	nth := 0
	for depth := range v.Levels {
		for _, id := range v.order(depth) {
			if nth/LeafSize == j.Number {
				j.Entries = append(j.Entries, v.entry(depth, id, j.Look.Units))
			}
			nth++
		}
	}
	if j.Number == last {
		j.Lists = v.lists()
	}
}

// HasRoomsOf reports whether two leaves tell of the same rooms.
func (j *Leaf) HasRoomsOf(other *Leaf) bool {
	return slices.EqualFunc(j.Entries, other.Entries, func(a, b Entry) bool { return a.Level == b.Level && a.ID == b.ID && a.Cell == b.Cell })
}

// order lists the ids of a level's rooms by number. A tabletop's map keeps the floor of a secret
// room, but not its purpose, and that is left out.
func (v *seen) order(depth int) []int {
	g := v.guideTo(depth)
	if g.order == nil {
		g.order = slices.DeleteFunc(g.m.InOrder(nil), func(id int) bool { return g.m.Rooms[id-1].Motif != "" && g.m.Rooms[id-1].Purpose == "" })
	}
	return g.order
}

func (v *seen) roomsAbove(depth int) (rooms int) {
	for above := range depth {
		rooms += len(v.order(above))
	}
	return rooms
}

func (v *seen) entry(depth, id int, units string) Entry {
	g, written := v.guideTo(depth), v.Key().Room(depth, id)
	entry := Entry{
		Level: depth + 1, ID: id, Number: written.Number, Nth: v.roomsAbove(depth) + slices.Index(v.order(depth), id), Cell: g.middle(id),
		Name: written.Name, Size: written.Size(units), Danger: written.Danger, Aloud: written.Aloud, Notes: written.Notes, Exits: written.Exits,
	}
	if g.m.Rooms[id-1].Purpose == "" {
		plain := g.words().Entry(id)
		entry.Size, entry.Things, entry.Exits = plain.Summary, strings.Join(plain.Contents, " · "), plain.Exits
		if entry.Name == "" {
			entry.Number, entry.Name = 0, plain.Title
		}
	}
	for _, way := range v.stairsFrom(depth) {
		if g.roomAt(way.From) == id {
			entry.Stairs = append(entry.Stairs, way)
		}
	}
	return entry
}

func (v *seen) lists() (lists [][]string) {
	add := func(title string, lines []string) {
		if len(lines) > 0 {
			lists = append(lists, append([]string{title}, cut(lines, LeafSize)...))
		}
	}
	if v.HasMotif() {
		add("Between the rooms", v.Key().Passages(v.Above))
		return lists
	}
	words := v.guideTo(v.Above).words()
	add("Keys", words.Keys())
	add("Secret doors", words.Secrets())
	add("Corridors", words.Corridors())
	return lists
}
