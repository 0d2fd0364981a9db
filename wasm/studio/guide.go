//go:build js

package studio

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/hunt"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

// mostExits is how many of a room's exits fit in a tip. A cave may have hundreds.
const mostExits = 8

// guide puts one view of a map into words, with a line for each thing that it says.
type guide struct {
	source *level.Map
	player bool
	m      *level.Map // as much of source as the view reveals
	words  *roomkey.Key
}

// of turns the guide to a map and a view, unless it is there already.
func (g *guide) of(m *level.Map, player bool) *guide {
	if m != g.source || player != g.player {
		*g = guide{source: m, player: player, m: m}
		g.words = roomkey.New(g.m)
	}
	return g
}

// at tells what is at a cell, and which room that is in.
func (g *guide) at(p grid.Point) (tip string, room int) {
	m := g.m
	if !m.Bounds().Contains(p) || m.Cells[m.Index(p)] == level.Rock {
		return "", 0
	}
	if room = int(m.Room[m.Index(p)]); room != 0 {
		return lines(g.entry(room), mostExits), room
	}
	tip = "Corridor\nAt " + strconv.Itoa(p.X) + ", " + strconv.Itoa(p.Y)
	for _, door := range m.Doors {
		if door.B == p && door.Kind != level.Open {
			tip += "\nA " + roomkey.DoorName(door)
		}
	}
	for _, item := range m.Items {
		if item.At == p {
			tip += "\n" + roomkey.ItemName(item)
		}
	}
	return tip, 0
}

// entry describes a room. Players are told no room's number, for the gaps would be the hidden ones.
func (g *guide) entry(room int) roomkey.Entry {
	entry := g.words.Entry(room)
	if g.player {
		entry.Title = "Room"
		for i, exit := range entry.Exits {
			entry.Exits[i], _, _ = strings.Cut(exit, " to ")
		}
	}
	return entry
}

// nthRoom returns a cell near the middle of one of the rooms on view. The count wraps both ways.
func (g *guide) nthRoom(n int) grid.Point {
	var rooms []*level.Room
	for i := range g.m.Rooms {
		if g.m.Rooms[i].Area > 0 {
			rooms = append(rooms, &g.m.Rooms[i])
		}
	}
	best := grid.Point{X: -1}
	if len(rooms) == 0 {
		return best
	}
	room := rooms[(n%len(rooms)+len(rooms))%len(rooms)]
	middle, least := room.Bounds.Centre(), -1
	for y := room.Bounds.Y; y < room.Bounds.Bottom(); y++ {
		for x := room.Bounds.X; x < room.Bounds.Right(); x++ {
			p, away := grid.Point{X: x, Y: y}, (x-middle.X)*(x-middle.X)+(y-middle.Y)*(y-middle.Y)
			if int(g.m.Room[g.m.Index(p)]) == room.ID && (least < 0 || away < least) {
				best, least = p, away
			}
		}
	}
	return best
}

// key lists every room and then what lies between them, with a blank line after each entry.
func (g *guide) key() string {
	var entries []string
	for _, entry := range g.words.Entries() {
		entries = append(entries, lines(entry, len(entry.Exits)))
	}
	add := func(title string, phrases []string) {
		if len(phrases) > 0 {
			entries = append(entries, title+"\n"+strings.Join(phrases, "\n"))
		}
	}
	add("Keys", g.words.Keys())
	add("Secret doors", g.words.Secrets())
	add("Corridors", g.words.Corridors())
	return strings.Join(entries, "\n\n")
}

func lines(entry roomkey.Entry, exits int) string {
	all := []string{entry.Title, entry.Summary}
	if len(entry.Contents) > 0 {
		all = append(all, strings.Join(entry.Contents, " · "))
	}
	all = append(all, entry.Exits[:min(len(entry.Exits), exits)]...)
	if more := len(entry.Exits) - exits; more > 0 {
		all = append(all, "And "+strconv.Itoa(more)+" more")
	}
	return strings.Join(all, "\n")
}

// describe sums a map up for someone who cannot see it.
func describe(d *core.Dungeon, row hunt.Row) string {
	text := "Dungeon map, " + strconv.Itoa(d.Width) + " by " + strconv.Itoa(d.Height) + " cells. " +
		d.Settings.Style.Title + ", seed " + d.Settings.Seed + ". "
	for i, measure := range hunt.Measures {
		text += measure.Title + ": " + strconv.Itoa(int(row[i])) + ". "
	}
	return text + "Press N or P to hear about each room."
}
