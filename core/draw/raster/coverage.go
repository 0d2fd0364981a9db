package raster

import "math/bits"

// coverage finds how much of each pixel some polygons cover, by the signed areas of font-rs and
// stb_truetype: an edge records only how coverage changes from one pixel to the next, and a running
// sum along the row gives the rest. Its work follows the length of the edges, not the area inside.
type coverage struct {
	width, height int
	// changes is row-major, and changed has a bit for each entry that is in use. A row has room
	// past its last pixel, and fills whole words of changed.
	changes []float32
	changed []uint64
	stride  int
	usedRow []bool
	spans   []span
}

// span is a run of pixels in a row that are covered alike, from 1 to 255.
type span struct {
	from, to int32
	cover    uint32
}

// resize must only be called while nothing is recorded.
func (c *coverage) resize(width, height int) {
	c.width, c.height, c.stride = width, height, (width+2+63)&^63
	if c.stride*height > len(c.changes) || height > len(c.usedRow) {
		c.changes, c.changed, c.usedRow = make([]float32, c.stride*height), make([]uint64, c.stride*height/64), make([]bool, height)
	}
}

// addPolygon records a polygon. Those that are wound the same way add up to their union.
func (c *coverage) addPolygon(points []point) {
	a := points[len(points)-1]
	for _, b := range points {
		if a.y < b.y {
			c.addEdge(a, b, 1)
		} else if b.y < a.y {
			c.addEdge(b, a, -1)
		}
		a = b
	}
}

func (c *coverage) addEdge(top, bottom point, sign float32) {
	y, end, right := greater(top.y, 0), lesser(bottom.y, float32(c.height)), float32(c.width)
	slope := (bottom.x - top.x) / (bottom.y - top.y)
	for row := int(y); y < end; row++ {
		next := lesser(float32(row+1), end)
		a, b := top.x+(y-top.y)*slope, top.x+(next-top.y)*slope
		low, high, rise := lesser(a, b), greater(a, b), (next-y)*sign
		y, c.usedRow[row] = next, true

		// Each pixel that the edge crosses takes its share of the rise. What lies beyond either side
		// of the picture counts as lying on that side.
		for x := low; ; {
			column := int(lesser(greater(x, 0), right))
			until, share := float32(column+1), rise
			if x < 0 {
				until = 0
			}
			last := until >= high || x >= right
			if last {
				until = high
			} else {
				share = rise * (until - x) / (high - x)
			}
			beyond := share * lesser(greater((x+until)/2-float32(column), 0), 1)
			at := uint(row*c.stride + column)
			c.changes[at] += share - beyond
			c.changes[at+1] += beyond
			c.changed[at/64] |= 1 << (at % 64)
			c.changed[(at+1)/64] |= 1 << ((at + 1) % 64)
			if last {
				break
			}
			x, rise = until, rise-share
		}
	}
}

// sweep hands over the spans of each row that has any, and forgets the polygons.
func (c *coverage) sweep(use func(y int, spans []span)) {
	for y, used := range c.usedRow[:c.height] {
		if used {
			c.usedRow[y] = false
			use(y, c.takeRow(y))
		}
	}
}

func (c *coverage) takeRow(y int) []span {
	changes, changed, spans := c.changes[y*c.stride:][:c.stride], c.changed[y*c.stride/64:][:c.stride/64], c.spans[:0]
	var sum float32
	var run span
	for i, word := range changed {
		for ; word != 0; word &= word - 1 {
			x := i*64 + bits.TrailingZeros64(word)
			sum, changes[x] = sum+changes[x], 0
			if cover := uint32(lesser(greater(sum, -sum), 1)*255 + 0.5); cover != run.cover {
				if run.to = int32(min(x, c.width)); run.cover != 0 {
					spans = append(spans, run)
				}
				run = span{from: run.to, cover: cover}
			}
		}
	}
	clear(changed)
	c.spans = spans
	return spans
}

// lesser and greater are min and max without the slow care for NaN.
func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}
