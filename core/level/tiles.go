package level

import "github.com/undercroft-maps/undercroft/core/grid"

// Tile is one square of the tile view.
type Tile = uint8

// The tiles. Their numbers are public, as the codes of a map's result.
const (
	VoidTile     Tile = 0
	FloorTile    Tile = 1
	WallTile     Tile = 2
	DoorTile     Tile = 3
	CorridorTile Tile = 5
	PortalTile   Tile = 7
	UpTile       Tile = 8
	DownTile     Tile = 9
)

// Glyphs holds each Tile's character in text.
const Glyphs = " .#+ . 0<>"

// Tiles is the map as a tile-based game wants it: walls and doors fill squares of their own.
// A thick map has a tile for each cell. A thin map also has one for each edge and corner.
type Tiles struct {
	Width, Height int
	// Codes is row-major from the top left.
	Codes []Tile
}

// Row returns one row of Codes.
func (t Tiles) Row(y int) []Tile { return t.Codes[y*t.Width:][:t.Width] }

// At returns the tile at p, which is void beyond the edges.
func (t Tiles) At(p grid.Point) Tile {
	if p.X < 0 || p.Y < 0 || p.X >= t.Width || p.Y >= t.Height {
		return VoidTile
	}
	return t.Codes[p.Y*t.Width+p.X]
}

// Text returns the tiles as lines of Glyphs, all of one length.
func (t Tiles) Text() []byte {
	text := make([]byte, 0, len(t.Codes)+t.Height)
	for y := range t.Height {
		for _, tile := range t.Row(y) {
			text = append(text, Glyphs[tile])
		}
		text = append(text, '\n')
	}
	return text
}

// Walkable reports whether a tile is neither wall nor void.
func Walkable(tile Tile) bool { return tile != VoidTile && tile != WallTile }

// TileOf returns where a cell lies in the tile view.
func (m *Map) TileOf(p grid.Point) grid.Point {
	if m.Thick {
		return p
	}
	return grid.Point{X: 2*p.X + 1, Y: 2*p.Y + 1}
}

// TileOfDoor returns where a door lies in the tile view.
func (m *Map) TileOfDoor(d Door) grid.Point {
	if m.Thick {
		return d.B
	}
	return grid.Point{X: d.A.X + d.B.X + 1, Y: d.A.Y + d.B.Y + 1}
}

// Tiles returns the tile view. Wall stands only next to floor, diagonals included.
func (m *Map) Tiles() Tiles {
	var t Tiles
	if m.Thick {
		t = m.thickTiles()
	} else {
		t = m.thinTiles()
	}
	set := func(p grid.Point, tile Tile) { t.Codes[p.Y*t.Width+p.X] = tile }
	for _, door := range m.Doors {
		if door.Kind == Open {
			continue
		}
		at := m.TileOfDoor(door)
		set(at, DoorTile)
		if !m.Thick {
			// A corner that no wall reaches lies between two cells of a wide door.
			along := door.Side().Left()
			for _, corner := range [2]grid.Point{at.Step(along), at.Step(along.Opposite())} {
				if Walkable(t.At(corner)) {
					set(corner, DoorTile)
				}
			}
		}
	}
	for _, portal := range m.Portals {
		set(m.TileOf(portal.A), PortalTile)
		set(m.TileOf(portal.B), PortalTile)
	}
	for i, ladder := range m.Exits {
		set(m.TileOf(ladder), UpTile+Tile(i))
	}
	for _, shaft := range m.Shafts {
		tile := UpTile
		if shaft.Down {
			tile = DownTile
		}
		set(m.TileOf(shaft.At), tile)
	}
	return t
}

// floorTile returns the tile of the floor that is shared by cells whose kinds are or-ed together.
func floorTile(cells Cell) Tile {
	if cells == CorridorFloor {
		return CorridorTile
	}
	return FloorTile
}

func (m *Map) thickTiles() Tiles {
	t := Tiles{m.Width, m.Height, make([]Tile, len(m.Cells))}
	row := func(y int) []Cell { return m.Cells[min(max(y, 0), m.Height-1)*m.Width:][:m.Width] }
	for y := range m.Height {
		above, cells, below, tiles := row(y-1), row(y), row(y+1), t.Row(y)
		// Each of west, here and east holds the floor in a column of three cells.
		west, here := Rock, above[0]|cells[0]|below[0]
		for x, cell := range cells {
			east := Rock
			if x+1 < len(cells) {
				east = above[x+1] | cells[x+1] | below[x+1]
			}
			if cell != Rock {
				tiles[x] = floorTile(cell)
			} else if west|here|east != Rock {
				tiles[x] = WallTile
			}
			west, here = here, east
		}
	}
	return t
}

// thinTiles works from the top left, so each cell settles the edges and the corner that it
// shares with the cells before it, and leaves wall on the rest for later cells to open.
func (m *Map) thinTiles() Tiles {
	const north, west = uint8(grid.North), uint8(grid.West)
	t := Tiles{Width: 2*m.Width + 1, Height: 2*m.Height + 1}
	t.Codes = make([]Tile, t.Width*t.Height)
	for y := range m.Height {
		above, middle, below := t.Row(2*y), t.Row(2*y+1), t.Row(2*y+2)
		for x := range m.Width {
			i := y*m.Width + x
			cell, walls := m.Cells[i], m.Walls[i]
			if cell == Rock {
				continue
			}
			*(*[3]Tile)(above[2*x:]) = [3]Tile{WallTile, WallTile, WallTile}
			*(*[3]Tile)(middle[2*x:]) = [3]Tile{WallTile, floorTile(cell), WallTile}
			*(*[3]Tile)(below[2*x:]) = [3]Tile{WallTile, WallTile, WallTile}
			if walls&north == 0 {
				above[2*x+1] = floorTile(cell | m.Cells[i-m.Width])
			}
			if walls&west == 0 {
				middle[2*x] = floorTile(cell | m.Cells[i-1])
			}
			if m.OpenCorner(i) {
				above[2*x] = floorTile(cell | m.Cells[i-1] | m.Cells[i-m.Width] | m.Cells[i-m.Width-1])
			}
		}
	}
	return t
}

// OpenCorner reports whether no wall reaches the north-west corner of a floor cell.
func (m *Map) OpenCorner(cell int) bool {
	return m.Walls[cell]&uint8(grid.North|grid.West) == 0 &&
		m.Walls[cell-1]&uint8(grid.North)|m.Walls[cell-m.Width]&uint8(grid.West) == 0
}
