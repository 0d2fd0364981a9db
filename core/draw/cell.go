package draw

import "math"

// The limits on a picture whose cell is left to us. Tabletops' importers shrink or crop a larger one.
const UsualPixels, UsualSide = 67_000_000, 16383

// FoundryCell is the pixels to a square that Foundry expects.
const FoundryCell = 100

// LargestCell returns the most pixels to a cell at which a map's Whole picture has no more than
// so many pixels in all, and on a side. It is 0 if none does.
func LargestCell(columns, rows, pixels, side int) int {
	squares := Whole(columns, rows, 1)
	return min(side/max(squares.Width, squares.Height), int(math.Sqrt(float64(pixels/(squares.Width*squares.Height)))))
}

// UsualCell returns the pixels to a cell that are wanted, or as many as keep within the usual limits.
func UsualCell(wanted, columns, rows int) int {
	return min(wanted, LargestCell(columns, rows, UsualPixels, UsualSide))
}
