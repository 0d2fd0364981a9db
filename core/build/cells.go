package build

import (
	"iter"
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Flag describes a cell while the map is being built.
type Flag = uint8

// The flags. The lowest two bits are the cell's kind, level.RoomFloor or level.CorridorFloor.
const (
	Outside   Flag = 4 << iota // beyond the current region, or in the rock kept round its edge
	Barred                     // closed for a while by Bar
	Sealed                     // a sealed corridor or a drawn room's marks, or the rock that is kept beside them
	Taken                      // a ladder, portal, item or door's tile
	Slanted                    // the floor of a round or diamond room
	threshold                  // either cell of a doorway

	Floor = level.RoomFloor | level.CorridorFloor
	// Forbidden cells may be neither carved nor walked by a new path.
	Forbidden = Outside | Barred | Sealed
)

// Cells answers what lies where. It names a cell by a number. A ring of Outside cells lies round
// the map, so every cell of the map has eight neighbours and no step checks bounds.
type Cells struct {
	// Stride is what to add to a cell for the one south of it. For the one east, add 1.
	Stride int
	// Area bounds the cells that are not Outside.
	Area grid.Rect
	// Margin is the cells of rock that must lie between spaces: 1 on a thick map, else 0.
	Margin int
	// Region confines the steps, or is nil for the whole map. Those in Aside are Outside to every step but their own.
	Region *level.Region
	Aside  []*level.Region

	whole   grid.Rect
	blank   bool // no floor yet
	offsets [16]int
	flags   grid.Bytes
	walls   grid.Bytes // grid.Side bits
	spaces  []uint32
}

func (c *Cells) init(whole grid.Rect, thick bool) {
	c.whole, c.Stride, c.blank, c.Margin, c.Region, c.Aside = whole, whole.Width+2, true, 0, nil, nil
	c.offsets = [16]int{grid.North: -c.Stride, grid.East: 1, grid.South: c.Stride, grid.West: -1}
	count := c.Stride * (whole.Height + 2)
	c.flags, c.walls, c.spaces = Zeroed(c.flags, count+grid.SpareBytes), Zeroed(c.walls, count+grid.SpareBytes), Zeroed(c.spaces, count)
	if thick {
		c.Margin = 1
	}
	c.Area = c.inner(whole)
	// The border runs on from the end of each row to the start of the next.
	depth := 1 + c.Margin
	c.flags.Rewrite(0, depth*c.Stride, 0, Outside)
	c.flags.Rewrite(count-depth*c.Stride, depth*c.Stride, 0, Outside)
	for row := c.Stride; row < count; row += c.Stride {
		c.flags[row-depth], c.flags[row-1], c.flags[row], c.flags[row+depth-1] = Outside, Outside, Outside, Outside
	}
}

// Cell returns the number of the cell at x, y.
func (c *Cells) Cell(x, y int) int { return (y+1)*c.Stride + x + 1 }

// Point returns the place of a cell on the map.
func (c *Cells) Point(cell int) grid.Point {
	row := int(uint32(cell) / uint32(c.Stride))
	return grid.Point{X: cell - row*c.Stride - 1, Y: row - 1}
}

// Next returns the cell across one side.
func (c *Cells) Next(cell int, side grid.Side) int { return cell + c.offsets[side&grid.AllSides] }

// Is reports whether a cell has any of the flags.
func (c *Cells) Is(cell int, flags Flag) bool { return c.flags[cell]&flags != 0 }

// SpaceAt returns the number of the room or corridor that first claimed a cell, and 0 for rock.
func (c *Cells) SpaceAt(cell int) int32 { return int32(c.spaces[cell]) }

// Walled reports whether a wall stands on that side of a floor cell.
func (c *Cells) Walled(cell int, side grid.Side) bool { return grid.Side(c.walls[cell])&side != 0 }

// Walls yields each floor cell of r with each of those sides of it that is walled, in reading order.
func (c *Cells) Walls(r grid.Rect, sides grid.Side) iter.Seq2[int, grid.Side] {
	return func(yield func(int, grid.Side) bool) {
		for y := r.Y; y < r.Bottom(); y++ {
			for start, end := c.Cell(r.X, y), c.Cell(r.Right(), y); start < end; start += 8 {
				for walls := c.walls.Eight(start, end-start) & (grid.EachOfEight * uint64(sides)); walls != 0; walls &= walls - 1 {
					if bit := bits.TrailingZeros64(walls); !yield(start+bit>>3, 1<<(bit&3)) {
						return
					}
				}
			}
		}
	}
}

// Free reports whether a room may take the cell: it is rock in the current region and, on a
// thick map, has no floor among its eight neighbours.
func (c *Cells) Free(cell int) bool {
	f, above, below := c.flags, cell-c.Stride, cell+c.Stride
	return f[cell]&(Floor|Forbidden) == 0 && (c.Margin == 0 ||
		(f[above-1]|f[above]|f[above+1]|f[cell-1]|f[cell+1]|f[below-1]|f[below]|f[below+1])&Floor == 0)
}

// Fits reports whether every cell of r, which must lie on the map, is Free.
func (c *Cells) Fits(r grid.Rect) bool {
	return c.Clear(r, Forbidden) && c.Clear(r.Grow(c.Margin), Floor)
}

// Untouched reports whether every cell of Area is Free, so that a step need not ask for each.
func (c *Cells) Untouched() bool {
	return (c.Region == nil || c.Region.Mask.IsFull()) && (c.Aside == nil || c.Clear(c.Area, Outside)) &&
		(c.blank || c.Clear(c.Area.Grow(c.Margin), Floor|Sealed))
}

// Clear reports whether no cell of r has any of the flags. r may reach one cell past the map.
func (c *Cells) Clear(r grid.Rect, flags Flag) bool {
	for y := r.Y; y < r.Bottom(); y++ {
		for start, end := c.Cell(r.X, y), c.Cell(r.Right(), y); start < end; start += 8 {
			if c.flags.Eight(start, end-start)&(grid.EachOfEight*uint64(flags)) != 0 {
				return false
			}
		}
	}
	return true
}

func (c *Cells) inner(r grid.Rect) grid.Rect { return r.Grow(-c.Margin).Intersect(r) }

func (c *Cells) rewrite(r grid.Rect, cleared, set Flag) {
	for y := r.Y; y < r.Bottom(); y++ {
		c.flags.Rewrite(c.Cell(r.X, y), r.Width, cleared, set)
	}
}
