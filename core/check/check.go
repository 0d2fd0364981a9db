// Package check tests a finished map against the guarantees in docs/guarantees.md. It walks the
// map with a flood fill of its own, so that it shares no fault with the steps that made it.
package check

import (
	"fmt"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Guarantee is the number of a promise that every map keeps.
type Guarantee int

// The guarantees that one dungeon can show. Model stands for the map's lists and arrays agreeing.
const (
	Model       Guarantee = 0
	Finishable  Guarantee = 2
	NoLeaks     Guarantee = 3
	RealDoors   Guarantee = 4
	RoomsAsked  Guarantee = 5
	ThingsPlace Guarantee = 6
	StairsMeet  Guarantee = 10
)

// Error says which guarantee a map breaks, and where.
type Error struct {
	Guarantee Guarantee
	// Rule is the same text for every fault of one kind.
	Rule string
	At   grid.Point
}

func (e *Error) Error() string {
	broken := "the map model"
	if e.Guarantee != Model {
		broken = fmt.Sprint("guarantee ", int(e.Guarantee))
	}
	return fmt.Sprintf("%s is broken at %d,%d: %s", broken, e.At.X, e.At.Y, e.Rule)
}

func broken(g Guarantee, at grid.Point, rule string) error { return &Error{g, rule, at} }

// Map returns the first fault that it finds as an *Error, or nil for a sound map.
// Its time is in step with the map's size.
func Map(m *level.Map) error {
	_, err := checked(m)
	return err
}

func checked(m *level.Map) (*checker, error) {
	c := &checker{Map: m}
	// Each pass relies on what those before it have shown.
	for _, pass := range []func() error{
		c.arrays, c.cells, c.listDoors, c.walls, c.thickness, c.rooms, c.tree, c.corridors, c.sealing,
		c.things, c.ladders, c.doorways, c.doorTiles, c.dressing, c.walk,
	} {
		if err := pass(); err != nil {
			return nil, err
		}
	}
	return c, nil
}

type checker struct {
	*level.Map
	// listed holds the sides of each cell where a doorway is listed, and barred those of them
	// that are secret or locked.
	listed, barred []grid.Side
}

func (c *checker) point(cell int) grid.Point { return grid.Point{X: cell % c.Width, Y: cell / c.Width} }

func (c *checker) floor(p grid.Point) bool {
	return c.Bounds().Contains(p) && c.Cells[c.Index(p)] != level.Rock
}

func (c *checker) roomAt(p grid.Point) int { return int(c.Room[c.Index(p)]) }

// open reports whether p is floor with no wall on that side.
func (c *checker) open(p grid.Point, side grid.Side) bool {
	return c.floor(p) && c.Walls[c.Index(p)]&uint8(side) == 0
}

// pieces numbers, from 1, the pieces that the floor falls into when the cut sides of each cell
// are walls as well. A cell that is blocked, if any are given, is in none and holds -1.
func (c *checker) pieces(cut []grid.Side, blocked []uint8) (piece []int32, count int) {
	piece = make([]int32, len(c.Cells))
	for cell, b := range blocked {
		piece[cell] = -int32(b)
	}
	offsets := [4]int{-c.Width, 1, c.Width, -1}
	var stack []int
	for start, kind := range c.Cells {
		if kind == level.Rock || piece[start] != 0 {
			continue
		}
		count++
		piece[start] = int32(count)
		for stack = append(stack, start); len(stack) > 0; {
			cell := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			shut := grid.Side(c.Walls[cell]) | cut[cell]
			for i, offset := range offsets {
				if next := cell + offset; shut&grid.Sides[i] == 0 && piece[next] == 0 {
					piece[next] = int32(count)
					stack = append(stack, next)
				}
			}
		}
	}
	return piece, count
}
