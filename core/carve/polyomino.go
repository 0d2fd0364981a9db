package carve

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

const hexomino = 6

// The options of Polyomino.
var (
	PieceSize = &param.Spec{
		Name: "piece_size", Label: "Squares to a piece", Type: param.Range, Group: param.Layout,
		Min: 2, Max: hexomino, Default: param.Value{Low: 4, High: 6},
		Help: "The set of pieces: 2 is dominoes, 4 tetrominoes, 5 pentominoes and 6 hexominoes.",
	}
	Pieces = &param.Spec{
		Name: "pieces", Label: "Pieces", Type: param.Mix, Group: param.Layout,
		Choices: []string{"any"}, Default: param.Value{Text: "any"},
		Help: "Drawn rooms to lay first, turned and mirrored, with a square for each cell. Other pieces fill the gaps.",
	}
	PieceScale = &param.Spec{
		Name: "scale", Label: "Square size", Type: param.Int, Group: param.Layout,
		Min: 2, Max: 12, Default: param.Value{Low: 3},
		Help: "Cells along the side of each square of a piece.",
	}
)

// Polyomino tiles the region with rooms shaped as polyominoes, after an idea of GeePaw Hill.
var Polyomino = &step.Kind{
	Name:    "polyomino",
	Help:    "Tiles the region with rooms shaped as polyominoes.",
	Options: []*param.Spec{PieceSize, PieceScale, Pieces},
	Run:     runPolyomino, MakesRooms: true,
}

// tiler lays pieces on a board of squares, which are labelled and ringed as the cells of plots
// are. Any connected group of squares is a polyomino, so it needs no table of shapes.
type tiler struct {
	dice        *dice.Dice
	squares     []int32
	stride      int32
	least, most int
	piece       []int32
	pocket      []int32
	sizes       []uint8 // of each piece, by its label
}

func runPolyomino(c *step.Context) error {
	p, scale := newPlots(c.Builder), c.Options.Int(PieceScale)
	columns, rows := max(1, p.width/scale), max(1, p.height/scale)
	t := tiler{dice: c.Dice, squares: make([]int32, (columns+2)*(rows+2)), stride: int32(columns + 2)}
	t.sizes = make([]uint8, 1, columns*rows/2+2)
	t.least, t.most = c.Options.Range(PieceSize)

	// The last row and column of squares absorb the cells that are left over.
	eachSquare := func(visit func(square *int32, cells grid.Rect)) {
		for y := range rows {
			for x := range columns {
				cells := grid.Rect{X: x * scale, Y: y * scale, Width: scale, Height: scale}
				if x == columns-1 {
					cells.Width = p.width - cells.X
				}
				if y == rows-1 {
					cells.Height = p.height - cells.Y
				}
				visit(&t.squares[(y+1)*(columns+2)+x+1], cells)
			}
		}
	}
	closeRing(t.squares, int(t.stride), blockedPlot)
	untouched := c.Untouched()
	if !untouched {
		eachSquare(func(square *int32, cells grid.Rect) { *square = blockedPlot * int32(grid.OneIf(!p.vacant(cells))) })
	}
	var drawings []string // by label
	if c.Options.States(Pieces) {
		var err error
		if drawings, err = t.layDrawn(c); err != nil {
			return err
		}
	}
	laid, smaller := t.tile()
	eachSquare(func(square *int32, cells grid.Rect) {
		if *square > 0 {
			p.paint(cells, *square)
		}
	})
	if len(drawings) > 1 {
		smaller = 0
	} else if !untouched {
		smaller += p.absorbFringe(laid)
	}

	var labels []int32 // of the rooms, if any is drawn
	rooms := p.carve(1, func(label int32) level.Shape {
		if drawings != nil {
			labels = append(labels, label)
		}
		return level.Polyomino
	})
	for i, label := range labels {
		if int(label) < len(drawings) {
			c.Map.Rooms[len(c.Map.Rooms)-rooms+i].Drawing = drawings[label]
		}
	}
	if rooms == 0 {
		settleForOneRoom(c.Builder, "space to tile")
	} else if smaller > 0 {
		c.Note("used a smaller piece for " + strconv.Itoa(min(smaller, rooms)) + " of " + strconv.Itoa(rooms) + " rooms")
	}
	return nil
}

// tile covers the vacant squares in reading order. It counts the pieces, and those of them that
// are smaller than the set's.
func (t *tiler) tile() (laid int32, smaller int) {
	const tries = 8 // to find a piece that walls in no pocket too small for another
	laid = int32(len(t.sizes) - 1)
	for first, label := range t.squares {
		if label != vacantPlot {
			continue
		}
		laid++
		for try := 1; ; try++ {
			size := t.dice.Between(t.least, t.most)
			t.lay(int32(first), size, laid)
			if len(t.piece) < size || try == tries || !t.wallsInPocket() {
				break
			}
			t.label(vacantPlot)
		}
		t.sizes = append(t.sizes, uint8(len(t.piece)))
		if len(t.piece) < t.least && !t.joinNeighbour(laid) {
			smaller++
		}
	}
	return laid, smaller
}

// label gives the newest piece's squares a label.
func (t *tiler) label(label int32) {
	for _, square := range t.piece {
		t.squares[square] = label
	}
}

// joinNeighbour adds the newest piece to one beside it, if the two make a piece of the set.
func (t *tiler) joinNeighbour(own int32) bool {
	for _, square := range t.piece {
		for _, beside := range t.around(square) {
			other := t.squares[beside]
			if other <= 0 || other == own || int(t.sizes[other])+len(t.piece) > t.most {
				continue
			}
			t.sizes[other] += uint8(len(t.piece))
			t.label(other)
			return true
		}
	}
	return false
}

// lay grows a piece from a square, to that size or until it is walled in.
func (t *tiler) lay(square int32, size int, label int32) {
	var rim [4 * hexomino]int32
	open := 0
	for t.piece = t.piece[:0]; ; {
		t.squares[square] = label
		if t.piece = append(t.piece, square); len(t.piece) == size {
			return
		}
		for _, beside := range t.around(square) {
			if t.squares[beside] == vacantPlot && !slices.Contains(rim[:open], beside) {
				rim[open] = beside
				open++
			}
		}
		if open == 0 {
			return
		}
		i := t.dice.Below(open)
		open--
		square, rim[i] = rim[i], rim[open]
	}
}

func (t *tiler) around(square int32) [4]int32 {
	return [4]int32{square + t.stride, square + 1, square - 1, square - t.stride}
}

// wallsInPocket reports whether the newest piece has cut off too few squares to make another.
func (t *tiler) wallsInPocket() bool {
	for _, square := range t.piece {
		for _, beside := range t.around(square) {
			// No piece reaches far south, so a square with a vacant one below is seldom shut in.
			if t.squares[beside] == vacantPlot && t.squares[beside+t.stride] != vacantPlot && t.cramped(beside) {
				return true
			}
		}
	}
	return false
}

func (t *tiler) cramped(square int32) bool {
	t.pocket = append(t.pocket[:0], square)
	for i := 0; i < len(t.pocket) && len(t.pocket) < t.least; i++ {
		for _, beside := range t.around(t.pocket[i]) {
			if t.squares[beside] == vacantPlot && !slices.Contains(t.pocket, beside) {
				t.pocket = append(t.pocket, beside)
			}
		}
	}
	return len(t.pocket) < t.least
}

// absorbFringe gives each vacant cell to the nearest of the plots, which number up to last. Cells
// out of their reach become plots of their own, which it counts.
func (p *plots) absorbFringe(last int32) (added int) {
	var queue []int32
	spread := func() {
		for stride := int32(p.stride); len(queue) > 0; queue = queue[1:] {
			cell := queue[0]
			for _, beside := range [4]int32{cell - stride, cell - 1, cell + 1, cell + stride} {
				if p.labels[beside] == vacantPlot {
					p.labels[beside] = p.labels[cell]
					queue = append(queue, beside)
				}
			}
		}
	}
	for i, label := range p.labels {
		if label > 0 {
			queue = append(queue, int32(i))
		}
	}
	spread()
	for i, label := range p.labels {
		if label == vacantPlot {
			added++
			p.labels[i] = last + int32(added)
			queue = append(queue, int32(i))
			spread()
		}
	}
	return added
}
