package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// sampling returns how many cells make one pixel of a bitmap, and the first cell that it shows.
// That cell is a multiple of the step, so panning never changes which cells are sampled.
func (p *painter) sampling() (step int, first grid.Point) {
	step = int(math.Ceil(1 / p.Scale))
	return step, grid.Point{X: p.shown.X / step * step, Y: p.shown.Y / step * step}
}

// paintBitmap shows the floor with at most one sample for each pixel of the window.
func (p *painter) paintBitmap() {
	step, first := p.sampling()
	b := &Bitmap{Columns: (p.shown.Right() - first.X + step - 1) / step, Rows: (p.shown.Bottom() - first.Y + step - 1) / step}
	b.Pixels = make([]byte, 4*b.Columns*b.Rows)
	pixel := func(cells int, origin float64) int { return int(math.Floor(float64(cells)*p.Scale+0.5) - origin) }
	b.X, b.Y = pixel(first.X, p.left), pixel(first.Y, p.top)
	b.Width, b.Height = pixel(first.X+b.Columns*step, p.left)-b.X, pixel(first.Y+b.Rows*step, p.top)-b.Y
	p.scene.Bitmap = b

	t, m := p.Theme, p.m
	colours := append([]Colour{p.scene.Background, t.Floor, t.Rock.Mix(t.Ink, 0.45+0.25/float64(step))}, pastels...)
	p.tintBitmap(colours, func(cell int) int {
		switch tone := toneOf(m, cell, step); {
		case t.manner != squared:
			return tone
		case m.Room[cell] != 0:
			return tones + int(m.Room[cell])%len(pastels)
		case tone == rockTone || step == 1 && m.Cells[cell] == level.Rock:
			return rockTone
		}
		return floorTone
	})
}

// What a pixel of the bitmap shows.
const (
	rockTone = iota
	floorTone
	wallTone
	tones
)

// toneOfCell puts a wall in the rock beside it, or else in the cell to its south or east.
func toneOfCell(m *level.Map, cell int) int {
	cells, walls, last := m.Cells, m.Walls[cell], len(m.Cells)-1
	north, west := cells[max(cell-m.Width, 0)], cells[max(cell-1, 0)]
	if cells[cell] == level.Rock {
		if north|west|cells[min(cell+1, last)]|cells[min(cell+m.Width, last)] == level.Rock {
			return rockTone
		}
		return wallTone
	}
	if walls&uint8(grid.North) != 0 && north != level.Rock || walls&uint8(grid.West) != 0 && west != level.Rock {
		return wallTone
	}
	return floorTone
}

// toneOf reads the top row and left column of a square of cells, which any corridor that
// runs through it must cross.
func toneOf(m *level.Map, cell, side int) int {
	if side == 1 {
		return toneOfCell(m, cell)
	}
	var floor level.Cell
	var walls uint8
	last := len(m.Cells) - 1
	for i := range side {
		across, down := min(cell+i, last), min(cell+i*m.Width, last)
		floor |= m.Cells[across] | m.Cells[down]
		walls |= m.Walls[across]&uint8(grid.West) | m.Walls[down]&uint8(grid.North)
	}
	switch {
	case floor == level.Rock:
		return rockTone
	case walls != 0 || m.Cells[cell] == level.Rock || floor == level.CorridorFloor:
		return wallTone
	}
	return floorTone
}

func (p *painter) tintBitmap(colours []Colour, choice func(cell int) int) {
	b := p.scene.Bitmap
	step, first := p.sampling()
	for row := range b.Rows {
		cell := (first.Y+row*step)*p.m.Width + first.X
		for pixels := b.Pixels[4*row*b.Columns:][:4*b.Columns]; len(pixels) >= 4; pixels, cell = pixels[4:], cell+step {
			chosen := choice(cell)
			if chosen == untinted {
				continue
			}
			red, green, blue, alpha := colours[chosen].Channels()
			if alpha != 0xff {
				over := func(old, added uint8) uint8 { return old + uint8((int(added)-int(old))*int(alpha)>>8) }
				red, green, blue = over(pixels[0], red), over(pixels[1], green), over(pixels[2], blue)
			}
			pixels[0], pixels[1], pixels[2], pixels[3] = red, green, blue, 0xff
		}
	}
}
