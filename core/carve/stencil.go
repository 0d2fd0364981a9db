package carve

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// stencil is the outline of a room that is not carved yet. X and Y say where it lies.
type stencil struct {
	grid.Rect
	shape level.Shape
	// rows holds its cells relative to X and Y, and is nil for a rectangle.
	rows []stencilRow
	// nested is the radius of the diamond in the middle of a round room, or 0.
	nested     int
	undersized bool
	drawn      *tracing
}

type stencilRow struct{ x, y, length int16 }

// How far a cutter holds sizes down. Between these it lowers the top of each range.
const (
	fullSize  = 0
	leastSize = 3
)

// cutter rolls the stencils that a rooms step asks for, and carves them.
type cutter struct {
	*step.Context
	shapes        []string
	weights, owed []int
	sides         param.Value
	rows          []stencilRow // backs every stencil
	traced        map[string]*[poses]tracing
	spans         []build.Span
	cave          caveGrower
	undersized    bool
}

func newCutter(c *step.Context) *cutter {
	k := &cutter{Context: c, sides: c.Options.Get(RoomSize)}
	k.shapes, k.weights = c.Options.Mix(Shape)
	k.owed = make([]int, len(k.shapes))
	for i, weight := range k.weights {
		k.owed[i] = c.Dice.Below(weight)
	}
	return k
}

// deal returns the shape that is most overdue, so that even a few rooms match the weights.
func (k *cutter) deal() string {
	best, total := 0, 0
	for i, weight := range k.weights {
		k.owed[i] += weight
		total += weight
		if k.owed[i] > k.owed[best] {
			best = i
		}
	}
	k.owed[best] -= total
	return k.shapes[best]
}

// cut rolls a stencil. It goes below the size asked for only if that exceeds limit.
func (k *cutter) cut(shape string, restraint int, limit grid.Rect) stencil {
	undersized := false
	roll := func(size param.Value, most int) int {
		low, high := size.Low, max(size.Low, size.High)
		undersized = undersized || low > most
		return k.Dice.Between(min(low, most), min(high-(high-low)*restraint/leastSize, most))
	}
	mostRadius := (min(limit.Width, limit.Height) - 1) / 2
	var s stencil
	switch shape {
	case RectShape:
		s.Width, s.Height = roll(k.sides, limit.Width), roll(k.sides, limit.Height)
	case CaveShape:
		cave, bounds := k.cave.grow(k.Dice, roll(k.Options.Get(CaveArea), limit.Width*limit.Height*2/3+1), restraint, limit)
		s = k.stencilOf(level.Cave, &cave, bounds)
	case RoundShape:
		s = k.symmetric(level.Round, roll(k.Options.Get(RoundRadius), mostRadius))
	case DiamondShape:
		radii := k.Options.Get(DiamondRadius)
		radius := roll(radii, mostRadius)
		if radius > radii.Low && (radius-radii.Low)%2 == 1 {
			radius += k.Dice.Below(min(2, mostRadius-radius+1, radii.High-radius+1))*2 - 1
		}
		s = k.symmetric(level.Diamond, radius)
	case NestShape:
		radius := roll(k.Options.Get(NestRadius), mostRadius)
		s = k.symmetric(level.Round, radius)
		s.nested = max(0, min(radius*5/8, radius-3))
	default:
		s = k.drawnRoom(shape)
	}
	s.undersized = undersized
	return s
}

// symmetric returns a round or diamond stencil.
func (k *cutter) symmetric(shape level.Shape, radius int) stencil {
	first := len(k.rows)
	for y := -radius; y <= radius; y++ {
		reach := radius - grid.Abs(y)
		for shape == level.Round && grid.InDisc(grid.Point{X: reach + 1, Y: y}, grid.Point{}, radius) {
			reach++
		}
		k.rows = append(k.rows, stencilRow{int16(radius - reach), int16(radius + y), int16(2*reach + 1)})
	}
	return stencil{Rect: grid.Rect{Width: 2*radius + 1, Height: 2*radius + 1}, shape: shape, rows: k.rows[first:]}
}

// stencilOf returns the stencil of a mask's cells, all of which lie within bounds. It is not a grid.Full.
func (k *cutter) stencilOf(shape level.Shape, cells *grid.Mask, bounds grid.Rect) stencil {
	first := len(k.rows)
	for run := range cells.Runs(bounds, true) {
		k.rows = append(k.rows, stencilRow{int16(run.X - bounds.X), int16(run.Y - bounds.Y), int16(run.Width)})
	}
	return stencil{Rect: grid.Rect{Width: bounds.Width, Height: bounds.Height}, shape: shape, rows: k.rows[first:]}
}

// carve makes the room, and returns its id.
func (k *cutter) carve(s stencil) int {
	k.undersized = k.undersized || s.undersized
	switch {
	case s.drawn != nil:
		return k.carveDrawn(s)
	case s.rows == nil:
		return k.AddRect(level.Rect, s.Rect)
	case s.nested > 0:
		return k.carveNest(s)
	}
	k.spans = k.spans[:0]
	for _, row := range s.rows {
		k.spans = append(k.spans, build.Span{Start: int32(k.Cell(s.X+int(row.x), s.Y+int(row.y))), Length: int32(row.length)})
	}
	return k.AddRoom(s.shape, k.spans)
}

// carveNest makes a round room about a diamond, with a doorway at one of the diamond's tips.
func (k *cutter) carveNest(s stencil) int {
	centre, rock := s.Centre(), k.Margin
	cells := grid.MaskOf(s.Rect, func(p grid.Point) bool {
		return grid.InDisc(p, centre, s.Width/2) && centre.Distance(grid.Spot(p).Grow(rock).Nearest(centre)) > s.nested
	})
	ring := k.stencilOf(level.Round, &cells, s.Rect)
	ring.Rect = s.Rect
	outer := k.carve(ring)

	diamond := k.symmetric(level.Diamond, s.nested)
	diamond.Rect = grid.Spot(centre).Grow(s.nested)
	k.carve(diamond)

	side := grid.Sides[k.Dice.Below(4)]
	tunnel(k.Builder, centre.Ahead(side, s.nested), side, rock)
	return outer
}

// tunnel leads from a room's cell through that much rock to the floor beyond.
func tunnel(b *build.Builder, from grid.Point, side grid.Side, rock int) {
	if cell := b.Cell(from.X, from.Y); rock == 0 {
		b.Doorway(cell, side)
	} else {
		b.Dig(cell, side.Repeat(make([]grid.Side, 0, 8), rock+1))
	}
}
