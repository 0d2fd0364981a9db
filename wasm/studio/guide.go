package studio

import (
	"slices"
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
	m *level.Map
	// The rest is filled in when it is first needed.
	plain *roomkey.Key
	order []int
}

func (g *guide) words() *roomkey.Key {
	if g.plain == nil {
		g.plain = roomkey.New(g.m)
	}
	return g.plain
}

func (g *guide) roomAt(p grid.Point) int {
	if !g.m.Bounds().Contains(p) {
		return 0
	}
	return g.m.RoomAt(p)
}

// middle returns the cell of a room that is nearest to its middle.
func (g *guide) middle(id int) (best grid.Point) {
	bounds := g.m.Rooms[id-1].Bounds
	middle, least := bounds.Centre(), -1
	for p := range bounds.Cells {
		off := p.Minus(middle)
		if away := off.X*off.X + off.Y*off.Y; g.roomAt(p) == id && (least < 0 || away < least) {
			best, least = p, away
		}
	}
	return best
}

// nthRoom returns a cell in the room that is n on from the one at a cell, or else from the start.
// The count follows the rooms' numbers, and wraps both ways.
func (g *guide) nthRoom(from grid.Point, n int) grid.Point {
	ids := g.m.InOrder(nil)
	if len(ids) == 0 {
		return grid.Point{X: -1}
	}
	if at := slices.Index(ids, g.roomAt(from)); at >= 0 || n > 0 {
		n += at
	}
	return g.middle(ids[(n%len(ids)+len(ids))%len(ids)])
}

// plainTip tells of a bare room.
func plainTip(entry roomkey.Entry) []string {
	all := []string{entry.Title, entry.Summary}
	if len(entry.Contents) > 0 {
		all = append(all, strings.Join(entry.Contents, " · "))
	}
	return append(all, cut(entry.Exits, mostExits)...)
}

// cut keeps the first of some lines, and counts the rest.
func cut(lines []string, most int) []string {
	if len(lines) <= most {
		return lines
	}
	return append(lines[:most:most], "And "+strconv.Itoa(len(lines)-most)+" more")
}

// describe sums a map up for someone who cannot see it.
func describe(d *core.Dungeon, row hunt.Row) string {
	text := "Dungeon map, " + strconv.Itoa(d.Width) + " by " + strconv.Itoa(d.Height) + " cells. " +
		d.Settings.Style.Title + ", seed " + d.Settings.Seed + ". "
	if len(d.Levels) > 1 {
		text += "Level " + strconv.Itoa(d.LevelNumber()) + " of " + strconv.Itoa(len(d.Levels)) + ". "
	}
	for i, measure := range hunt.Measures {
		text += measure.Title + ": " + strconv.Itoa(int(row[i])) + ". "
	}
	return text + "Press N or P to hear about each room."
}
