package symbol

import (
	"math"
	"slices"
)

// figures gives each word that draws from a fixed count of numbers. Given more, it draws again.
var figures = []struct {
	word  string
	count int
	open  bool
	nodes func(n []float64) []Node
}{
	{"dash", 4, true, func(n []float64) []Node { return []Node{{X: n[0], Y: n[1]}, {X: n[2], Y: n[3]}} }},
	{"arc", 5, true, func(n []float64) []Node { return arc(n[0], n[1], n[2], n[3], n[4]) }},
	{"box", 4, false, box},
	{"pad", 5, false, pad},
	{"disc", 3, false, func(n []float64) []Node { return oval(n[0], n[1], n[2], n[2]) }},
	{"oval", 4, false, func(n []float64) []Node { return oval(n[0], n[1], n[2], n[3]) }},
	{"rod", 5, false, rod},
	{"star", 5, false, star},
	{"puff", 4, false, puff},
	{"rock", 3, false, rock},
}

// shapesOf returns what a word draws, or nil if there is no such word for so many numbers.
func shapesOf(word string, numbers []number) (shapes []Shape) {
	smooth, closed := word == "blob" || word == "curve", word == "blob" || word == "poly"
	if (smooth || closed || word == "line") && len(numbers) >= 4 && len(numbers)%2 == 0 {
		var nodes []Node
		for pair := range slices.Chunk(numbers, 2) {
			nodes = append(nodes, Node{pair[0].value, pair[1].value, smooth || pair[0].pull})
		}
		return []Shape{newShape(nodes, closed)}
	}
	values := make([]float64, len(numbers))
	for i, n := range numbers {
		values[i] = n.value
	}
	for _, figure := range figures {
		if figure.word == word && len(values)%figure.count == 0 {
			for n := range slices.Chunk(values, figure.count) {
				shapes = append(shapes, newShape(figure.nodes(n), !figure.open))
			}
		}
	}
	return shapes
}

// newShape takes nodes in hundredths of a cell.
func newShape(nodes []Node, closed bool) Shape {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for i := range nodes {
		n := &nodes[i]
		n.X, n.Y = n.X/100, n.Y/100
		left, top, right, bottom = min(left, n.X), min(top, n.Y), max(right, n.X), max(bottom, n.Y)
	}
	return Shape{nodes, closed, max(right-left, bottom-top)}
}

// polar takes degrees clockwise from the east.
func polar(radius, degrees float64) (x, y float64) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return radius * cos, radius * sin
}

func spoke(x, y, radius, degrees float64, pull bool) Node {
	dx, dy := polar(radius, degrees)
	return Node{x + dx, y + dy, pull}
}

// scatter returns a number from -1 to 1 that looks random, but depends only on those given.
func scatter(n []float64, i int) float64 {
	return math.Sin(n[0]*12.9 + n[1]*78.2 + n[2]*3.7 + float64(i*i)*2.4 + float64(i))
}

func box(n []float64) []Node {
	return []Node{{X: n[0], Y: n[1]}, {X: n[2], Y: n[1]}, {X: n[2], Y: n[3]}, {X: n[0], Y: n[3]}}
}

// pad is a box with round corners.
func pad(n []float64) []Node {
	left, top, right, bottom, r := n[0], n[1], n[2], n[3], n[4]
	return []Node{
		{left, top + r, false}, {left, top, true}, {left + r, top, false},
		{right - r, top, false}, {right, top, true}, {right, top + r, false},
		{right, bottom - r, false}, {right, bottom, true}, {right - r, bottom, false},
		{left + r, bottom, false}, {left, bottom, true}, {left, bottom - r, false},
	}
}

func oval(x, y, wide, tall float64) []Node {
	sides := 8.0
	if size := max(wide, tall); size > 45 {
		sides = 12
	} else if size < 4 {
		sides = 4
	}
	nodes := make([]Node, int(sides))
	for i := range nodes {
		dx, dy := polar(1/math.Cos(math.Pi/sides), 360*(float64(i)+0.5)/sides)
		nodes[i] = Node{x + dx*wide, y + dy*tall, true}
	}
	return nodes
}

func arc(x, y, radius, from, to float64) []Node {
	steps := max(1, math.Ceil(math.Abs(to-from)/45))
	step := (to - from) / steps
	nodes := []Node{spoke(x, y, radius, from, false)}
	for i := 0.5; i < steps; i++ {
		nodes = append(nodes, spoke(x, y, radius/math.Cos(step*math.Pi/360), from+i*step, true))
	}
	return append(nodes, spoke(x, y, radius, to, false))
}

// rod is a bar of some radius between two points, with round ends.
func rod(n []float64) (nodes []Node) {
	heading := math.Atan2(n[3]-n[1], n[2]-n[0]) * 180 / math.Pi
	for end, away := range [2]float64{heading + 180, heading} {
		x, y, r := n[2*end], n[2*end+1], n[4]
		nodes = append(nodes, spoke(x, y, r, away-90, false), spoke(x, y, r*1.35, away-45, true),
			spoke(x, y, r*1.35, away+45, true), spoke(x, y, r, away+90, false))
	}
	return nodes
}

// star has a centre, an outer and an inner radius, and a count of points.
func star(n []float64) (nodes []Node) {
	for i := range 2 * int(n[4]) {
		nodes = append(nodes, spoke(n[0], n[1], n[2+i%2], 180*float64(i)/n[4]-90, false))
	}
	return nodes
}

// puff is a cloud with a centre, a radius and a count of uneven lobes.
func puff(n []float64) (nodes []Node) {
	x, y, radius, step := n[0], n[1], n[2], 360/n[3]
	bulge := min(0.3, 2.2/n[3])
	for i := range int(n[3]) {
		at, reach := step*(float64(i)+0.12*scatter(n, i)), radius*(1.02+0.08*scatter(n, i+40))
		nodes = append(nodes, spoke(x, y, reach*(1-bulge), at, false), spoke(x, y, reach, at+0.15*step, true), spoke(x, y, reach, at+0.8*step, true))
	}
	return nodes
}

// rock is an uneven polygon with a centre and a radius.
func rock(n []float64) (nodes []Node) {
	sides := min(5+int(n[2]/7), 11)
	for i := range sides {
		at := 360*(float64(i)+0.25*scatter(n, i))/float64(sides) + 90*scatter(n, 20)
		nodes = append(nodes, spoke(n[0], n[1], n[2]*(0.97+0.15*scatter(n, i+40)), at, false))
	}
	return nodes
}
