package leveltest

import (
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Draw returns a map in the glyphs that Parse and ParseThin read. Keys past the sixth and
// portals past the tenth reuse glyphs.
func Draw(m *level.Map) string {
	tiles := m.Tiles()
	text := tiles.Text()
	set := func(tile grid.Point, glyph byte) { text[tile.Y*(tiles.Width+1)+tile.X] = glyph }
	for i, tile := range tiles.Codes {
		if tile == level.CorridorTile {
			text[i+i/tiles.Width] = ','
		}
	}
	for _, door := range m.Doors {
		if door.Kind != level.Open || !m.Thick {
			set(m.TileOfDoor(door), doorGlyphs[int(door.Kind)+max(door.Key-1, 0)%len(keyGlyphs)])
		}
	}
	for i, portal := range m.Portals {
		set(m.TileOf(portal.A), '0'+byte(i%10))
		set(m.TileOf(portal.B), '0'+byte(i%10))
	}
	for _, item := range m.Items {
		set(m.TileOf(item.At), itemGlyphs[item.Kind]+byte(max(item.Key-1, 0)%len(keyGlyphs)))
	}
	return tidy(string(text))
}

func tidy(text string) string {
	rows := read(text).rows
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n")
}

// Want fails the test unless the map looks like the drawing.
func Want(tb testing.TB, m *level.Map, drawing string) {
	tb.Helper()
	if got, want := Draw(m), tidy(drawing); strings.Trim(got, "\n") != want {
		tb.Errorf("got the map\n%s\nwant\n%s", got, want)
	}
}

// Builder starts a map from a drawing with a glyph for each cell: - is rock, and all the cells
// of any other glyph are one room. Rooms are numbered in reading order.
func Builder(tb testing.TB, text string, thick bool) *build.Builder {
	tb.Helper()
	d := read(text)
	b := build.New(d.width, len(d.rows), thick, false)
	var order []byte
	spans := map[byte][]build.Span{}
	for y, row := range d.rows {
		if len(row) != d.width {
			tb.Fatalf("row %d of the drawing has %d cells, not %d", y, len(row), d.width)
		}
		for x := 0; x < len(row); {
			glyph, length := row[x], len(row[x:])-len(strings.TrimLeft(row[x:], row[x:x+1]))
			if glyph != '-' {
				if spans[glyph] == nil {
					order = append(order, glyph)
				}
				spans[glyph] = append(spans[glyph], build.Span{Start: int32(b.Cell(x, y)), Length: int32(length)})
			}
			x += length
		}
	}
	for _, glyph := range order {
		b.AddRoom(level.Drawn, spans[glyph])
	}
	return b
}
