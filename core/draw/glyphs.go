package draw

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// hashGlyph holds the strokes of a #. The commonest glyphs are paths, since a canvas takes far
// longer over as many pieces of text.
var hashGlyph = [...]stroke{
	{Vec{-0.1, -0.4}, Vec{-0.22, 0.4}}, {Vec{0.22, -0.4}, Vec{0.1, 0.4}},
	{Vec{-0.34, -0.15}, Vec{0.38, -0.15}}, {Vec{-0.38, 0.15}, Vec{0.34, 0.15}},
}

// tileSize is the side of one tile of the tile view, in pixels.
func (p *painter) tileSize() float64 {
	if p.m.Thick {
		return p.Scale
	}
	return p.Scale / 2
}

// paintGlyphs draws the tile view as text. Each cell's tile lies on the middle of that cell.
func (p *painter) paintGlyphs() {
	m, size := p.m, p.tileSize()
	if p.tiles.Codes == nil {
		p.tiles = m.Tiles()
	}
	origin, side := m.TileOf(grid.Point{}), size/p.Scale
	place := func(tile grid.Point) Vec {
		return cornerOf(tile).minus(cornerOf(origin)).times(side).plus(Vec{0.5, 0.5})
	}

	typed := map[grid.Point]bool{}
	put := func(s *sign, tile grid.Point, text string) {
		typed[tile] = true
		p.typeSign(s, place(tile), text, max(size, min(2.1*size, 15)))
	}
	p.eachThing(func(s *sign, at grid.Point, text string) { put(s, m.TileOf(at), text) })
	for _, door := range m.Doors {
		if door.Kind != level.Open && p.shown.Contains(door.A) {
			put(doorSigns[door.Kind], m.TileOfDoor(door), keyName(door.Key))
		}
	}

	walls, rooms, corridors, half := p.pen(), p.pen(), p.pen(), Vec{0.09 * side, 0}
	first, end := m.TileOf(p.shown.Corner()), m.TileOf(grid.Point{X: p.shown.Right(), Y: p.shown.Bottom()})
	for at := range (grid.Rect{X: first.X - 1, Y: first.Y - 1, Width: end.X - first.X + 1, Height: end.Y - first.Y + 1}).Cells {
		switch tile, middle := p.tiles.At(at), place(at); {
		case tile == level.VoidTile || typed[at]:
		case tile == level.FloorTile:
			rooms.segment(middle.minus(half), middle.plus(half))
		case tile == level.CorridorTile && !p.walledOff(at):
			corridors.segment(middle.minus(half), middle.plus(half))
		default: // a wall, or a secret door that the view keeps
			for _, line := range hashGlyph {
				walls.segment(middle.plus(line.from.times(side)), middle.plus(line.to.times(side)))
			}
		}
	}
	p.paintGrid()
	dot, line := p.hairline(0.18*side, 1), p.hairline(0.09*side, 0.9)
	p.stroke(rooms.path, green, dot)
	p.stroke(corridors.path, orange, dot)
	p.stroke(walls.path, p.Theme.dimmed(), line)
}

// walledOff reports whether a tile of a thick map has a thin wall against other floor. That is all
// that the tabletop view keeps of a secret door, and text can only show it as a tile of wall.
func (p *painter) walledOff(tile grid.Point) bool {
	return p.m.Thick && slices.ContainsFunc(grid.Sides[:], func(side grid.Side) bool {
		return p.m.Walled(tile, side) && level.Walkable(p.tiles.At(tile.Step(side)))
	})
}

// typeSign draws a sign's glyph, followed by its number or letter.
func (p *painter) typeSign(s *sign, at Vec, text string, size float64) {
	if text == "" {
		p.label(s.glyph, at, size*1.15, s.colour)
		return
	}
	p.label(s.glyph+text, at, size*0.9, s.colour)
}
