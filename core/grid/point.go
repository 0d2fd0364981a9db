// Package grid holds the geometry of a square grid: points, sides, rectangles and masks.
package grid

import "strconv"

// Point names a cell. X grows to the east and Y to the south.
type Point struct{ X, Y int }

// Text spells a cell as plans and messages do: 12,7.
func (p Point) Text() string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// Plus returns p moved by q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns p moved back by q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Step returns the neighbouring cell across one side.
func (p Point) Step(s Side) Point {
	return Point{p.X + int(s>>1&1) - int(s>>3), p.Y + int(s>>2&1) - int(s&1)}
}

// Ahead returns the cell that lies that many steps across one side.
func (p Point) Ahead(s Side, steps int) Point {
	unit := Point{}.Step(s)
	return Point{p.X + unit.X*steps, p.Y + unit.Y*steps}
}

// Distance counts the steps from p to q on open ground.
func (p Point) Distance(q Point) int {
	return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
}

// Facing returns the side of p on which its neighbour q lies.
func (p Point) Facing(q Point) Side {
	switch {
	case q.Y < p.Y:
		return North
	case q.X > p.X:
		return East
	case q.Y > p.Y:
		return South
	}
	return West
}

// OneIf turns a condition into a number, for sums that take the place of a branch which no
// processor could predict.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Abs returns a number without its sign.
func Abs(n int) int { return max(n, -n) }
