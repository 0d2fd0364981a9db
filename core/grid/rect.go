package grid

// Rect is a block of cells whose top left cell is X, Y.
type Rect struct{ X, Y, Width, Height int }

// Right is the first column past the rectangle.
func (r Rect) Right() int { return r.X + r.Width }

// Bottom is the first row past the rectangle.
func (r Rect) Bottom() int { return r.Y + r.Height }

// Empty reports whether the rectangle holds no cell.
func (r Rect) Empty() bool { return r.Width <= 0 || r.Height <= 0 }

// Corner returns the top left cell.
func (r Rect) Corner() Point { return Point{r.X, r.Y} }

// Centre returns the middle cell, or the one south-east of the middle.
func (r Rect) Centre() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

// Contains reports whether p is one of the rectangle's cells.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.Width && p.Y >= r.Y && p.Y < r.Y+r.Height
}

// Holds reports whether all of s lies within the rectangle.
func (r Rect) Holds(s Rect) bool {
	return s.X >= r.X && s.Y >= r.Y && s.Right() <= r.Right() && s.Bottom() <= r.Bottom()
}

// Plus returns the rectangle moved by p.
func (r Rect) Plus(p Point) Rect { return Rect{r.X + p.X, r.Y + p.Y, r.Width, r.Height} }

// Grow moves every edge out by n cells, or in when n is negative.
func (r Rect) Grow(n int) Rect { return Rect{r.X - n, r.Y - n, r.Width + 2*n, r.Height + 2*n} }

// Intersect returns the cells in both rectangles, or the zero Rect when there are none.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	both := Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
	if both.Empty() {
		return Rect{}
	}
	return both
}

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	if r.Empty() {
		return s
	}
	if s.Empty() {
		return r
	}
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Nearest returns the rectangle's cell that is closest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{min(max(p.X, r.X), r.X+r.Width-1), min(max(p.Y, r.Y), r.Y+r.Height-1)}
}

// Distance counts the steps between the closest cells of two rectangles.
func (r Rect) Distance(s Rect) int {
	return max(0, s.X-r.X-r.Width+1, r.X-s.X-s.Width+1) + max(0, s.Y-r.Y-r.Height+1, r.Y-s.Y-s.Height+1)
}

// Transpose swaps the axes, so that code written for rows also serves columns.
func (r Rect) Transpose() Rect { return Rect{r.Y, r.X, r.Height, r.Width} }

// Spot returns the rectangle of one cell.
func Spot(p Point) Rect { return Rect{p.X, p.Y, 1, 1} }

// Stretch moves some sides out by n cells, or in when n is negative.
func (r Rect) Stretch(sides Side, n int) Rect {
	north, west := n*int(sides&1), n*int(sides>>3)
	return Rect{r.X - west, r.Y - north, r.Width + west + n*int(sides>>1&1), r.Height + north + n*int(sides>>2&1)}
}

// Trim returns the rectangle without its Edge on that side.
func (r Rect) Trim(s Side) Rect { return r.Stretch(s, -1) }

// Edge returns the row or column of cells along one side.
func (r Rect) Edge(s Side) Rect {
	switch s {
	case North:
		r.Height = 1
	case East:
		r.X, r.Width = r.Right()-1, 1
	case South:
		r.Y, r.Height = r.Bottom()-1, 1
	case West:
		r.Width = 1
	}
	return r
}

// Beyond returns the cells that lie up to that far past one side.
func (r Rect) Beyond(s Side, depth int) Rect { return r.Edge(s).Stretch(s, depth).Trim(s.Opposite()) }

// Cells gives each cell in reading order: for p := range r.Cells.
func (r Rect) Cells(yield func(Point) bool) {
	for y := r.Y; y < r.Y+r.Height; y++ {
		for x := r.X; x < r.X+r.Width; x++ {
			if !yield(Point{x, y}) {
				return
			}
		}
	}
}
