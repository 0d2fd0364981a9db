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

// guide puts a map into words, with a line for each thing that it says.
type guide struct {
	m     *level.Map
	words *roomkey.Key
}

// at tells what is at a cell, and which room that is in.
func (g *guide) at(p grid.Point) (tip []string, room int) {
	m := g.m
	if !m.Bounds().Contains(p) || m.Cells[m.Index(p)] == level.Rock {
		return nil, 0
	}
	if room = int(m.Room[m.Index(p)]); room != 0 {
		return lines(g.words.Entry(room), mostExits), room
	}
	tip = []string{"Corridor", "At " + strconv.Itoa(p.X) + ", " + strconv.Itoa(p.Y)}
	for _, door := range m.Doors {
		if door.B == p && door.Kind != level.Open {
			tip = append(tip, "A "+roomkey.DoorName(door))
		}
	}
	for _, item := range m.Items {
		if item.At == p {
			tip = append(tip, roomkey.ItemName(item))
		}
	}
	return tip, 0
}

// nthRoom returns a cell near the middle of one of the rooms. The count wraps both ways.
func (g *guide) nthRoom(n int) grid.Point {
	rooms := g.m.Rooms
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

// key lists every room and then what lies between them.
func (g *guide) key() (entries [][]string) {
	for _, entry := range g.words.Entries() {
		entries = append(entries, lines(entry, len(entry.Exits)))
	}
	add := func(title string, phrases []string) {
		if len(phrases) > 0 {
			entries = append(entries, append([]string{title}, phrases...))
		}
	}
	add("Keys", g.words.Keys())
	add("Secret doors", g.words.Secrets())
	add("Corridors", g.words.Corridors())
	return entries
}

func lines(entry roomkey.Entry, exits int) []string {
	all := []string{entry.Title, entry.Summary}
	if len(entry.Contents) > 0 {
		all = append(all, strings.Join(entry.Contents, " · "))
	}
	all = append(all, entry.Exits[:min(len(entry.Exits), exits)]...)
	if more := len(entry.Exits) - exits; more > 0 {
		all = append(all, "And "+strconv.Itoa(more)+" more")
	}
	return all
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
