package connect

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// gateWatch keeps the joins that follow a route from making a way round its gates.
type gateWatch struct {
	sides grid.Sets // of spaces, joined by everything but gates
	seen  int32     // of the builder's joins
}

// bypassesGate reports whether only gates connect two spaces, so that joining them would make a way round.
func (d *Digger) bypassesGate(space, other int32) bool {
	if d.course.Wings == 0 {
		return false
	}
	g, graph := &d.gates, &d.b.Graph
	for len(g.sides) < len(graph.Spaces) {
		g.sides.Add()
	}
	for ; int(g.seen) < len(graph.Joins); g.seen++ {
		if join := graph.Joins[g.seen]; !d.course.Gate.At(g.seen) {
			g.sides.Join(int(join.From), int(join.To))
		}
	}
	return graph.Suite(space) == graph.Suite(other) && g.sides.Find(int(space)) != g.sides.Find(int(other))
}

// passesGate reports whether the path last found would open on both sides of a gate.
func (d *Digger) passesGate() bool {
	b := d.b
	if d.course.Wings == 0 {
		return false
	}
	met := []int32{b.SpaceAt(d.from)}
	meet := func(cell int) {
		if space := b.SpaceAt(cell); space != 0 && !slices.Contains(met, space) {
			met = append(met, space)
		}
	}
	cell := d.from
	for _, step := range d.steps {
		cell = b.Next(cell, step)
		meet(cell)
		for _, side := range grid.Sides {
			if b.Map.Thick && b.SpaceAt(cell) == 0 {
				meet(b.Next(cell, side))
			}
		}
	}
	for i, space := range met {
		for _, other := range met[:i] {
			if d.bypassesGate(space, other) {
				return true
			}
		}
	}
	return false
}
