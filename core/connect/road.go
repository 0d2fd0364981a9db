package connect

import (
	"errors"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Road joins regions by open corridors.
var Road = &step.Kind{
	Name:     "road",
	Help:     "Joins the named regions, in order, by a wide and open way. It makes for a castle's gate, or else for a lane or a corridor.",
	Options:  []*param.Spec{Width.WithDefault(param.Number(2)), Curves},
	WholeMap: true, TakesRegions: true,
	Run: road,
}

func road(c *step.Context) error {
	d := NewDigger(c)
	d.width = c.Options.Int(Width)
	for i, region := range c.Regions[1:] {
		before := c.Regions[i]
		from := roadEnd(c, before, region.Mask.Bounds.Centre())
		to := roadEnd(c, region, from.aim.Centre())
		if to.side != 0 { // a path keeps to the very cell only where it starts
			from, to = to, roadEnd(c, before, to.aim.Centre())
		}
		if from.space == 0 || to.space == 0 || from.space == to.space {
			return errors.New("a road needs rooms in both " + before.Name + " and " + region.Name + "; make some ahead of it")
		}
		if !d.joinEnds(from, to, endlessEffort) {
			return errors.New("no way is left for a road from " + before.Name + " to " + region.Name + ", or it would go round a gate")
		}
		if from.side != 0 {
			c.Orders.RoadEnds = append(c.Orders.RoadEnds, int(c.Graph.Spaces[from.space].Room))
		}
	}
	return nil
}

// roadEnd returns a region's gate, or else the cell of it that best faces a point.
func roadEnd(c *step.Context, region *level.Region, towards grid.Point) (best end) {
	const roomDetour = 20
	for _, gate := range c.Course.Gatehouses {
		if p := c.Point(gate); region.Mask.Has(p) {
			return end{space: c.SpaceAt(gate), aim: grid.Spot(p), near: grid.Spot(p), side: grid.South}
		}
	}
	least := 1 << 30
	for cell := range c.Walls(region.Mask.Bounds, grid.AllSides) {
		p := c.Point(cell)
		distance := p.Distance(towards)
		if c.RoomAt(cell) != 0 {
			distance += roomDetour
		}
		if distance < least && region.Mask.Has(p) && !c.Is(cell, build.Forbidden) {
			best, least = end{space: c.SpaceAt(cell), aim: grid.Spot(p), near: grid.Spot(p)}, distance
		}
	}
	return best
}

// sketchFromGate runs south from a gate, and turns aside as late as it can.
func (d *Digger) sketchFromGate(from, to end, curve string) bool {
	start := from.aim.Centre()
	way, cell := to.aim.Centre().Minus(start), d.b.Cell(start.X, start.Y)
	aside, _ := legs(grid.Point{}, grid.Point{X: way.X})
	for left := 0; left < way.Y-1; left++ {
		p := pen{d: d, source: from.space, goal: to.space, from: cell, cell: cell}
		if curve == Straight {
			_ = p.run(grid.South, way.Y-left) && p.run(aside.side, aside.length) && p.run(grid.South, left)
		} else if p.run(grid.South, 2) {
			long, short := legs(d.b.Point(p.cell), to.aim.Centre())
			p.meander(long, short, curve)
		}
		if p.arrived && p.from == cell {
			d.from, d.steps = cell, d.steps[:p.steps]
			return true
		}
	}
	return false
}
