package main

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// layoutText draws the tiles of a link of format 1.
func layoutText(d *core.Dungeon) string { return trimmed(string(d.Tiles().Text())) }

// wholeText draws each level of a link of format 2, and writes out its key.
func wholeText(d *core.Dungeon) string {
	key := d.Key()
	lines := append([]string{key.Front().Title, key.Front().Story}, key.Front().Wanderers...)
	for depth, m := range d.Levels {
		lines = append(lines, fmt.Sprintf("Level %d at %d,%d", depth+1, m.Origin.X, m.Origin.Y), furnished(m))
		for _, entry := range key.Rooms(depth) {
			if entry.Name != "" || entry.Text() != "" {
				lines = append(lines, fmt.Sprintf("%d. %s (%s, %s)", entry.Number, entry.Name, m.Rooms[entry.ID-1].Purpose, entry.Danger),
					"  "+entry.Aloud, "  "+entry.Notes, "  "+strings.Join(entry.Exits, "; "))
			}
		}
		lines = append(lines, key.Passages(depth)...)
	}
	return trimmed(strings.TrimLeft(strings.Join(lines, "\n"), "\n"))
}

// furnished draws the tiles, with each terrain's number and each feature's first letter on the floor.
func furnished(m *level.Map) string {
	rows := bytes.Split(bytes.TrimSuffix(m.Tiles().Text(), []byte("\n")), []byte("\n"))
	mark := func(at grid.Point, letter byte) {
		if tile := m.TileOf(at); m.Bounds().Contains(at) {
			rows[tile.Y][tile.X] = letter
		}
	}
	for i, terrain := range m.Terrain {
		if terrain != level.Bare {
			mark(grid.Point{X: i % m.Width, Y: i / m.Width}, '0'+terrain)
		}
	}
	for _, f := range m.Features {
		for at := range f.Bounds.Cells {
			mark(at, f.Kind[0])
		}
	}
	return string(bytes.Join(rows, []byte("\n")))
}

func trimmed(text string) string {
	var rows strings.Builder
	for row := range strings.Lines(text) {
		rows.WriteString(strings.TrimRight(row, " \n") + "\n")
	}
	return rows.String()
}
