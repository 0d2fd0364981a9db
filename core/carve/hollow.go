package carve

import (
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Rough is the option of Hollow.
var Rough = &param.Spec{
	Name: "rough", Label: "Rough", Type: param.Bool, Group: param.Layout,
	Help: "Make it a cave with ragged walls.",
}

// Hollow makes one room of a region.
var Hollow = &step.Kind{
	Name:    "hollow",
	Help:    "Makes one room of all the rock that is left in the region, such as a gallery along a line.",
	Options: []*param.Spec{Rough},
	Run:     runHollow, MakesRooms: true,
}

func runHollow(c *step.Context) error {
	p, shape := newPlots(c.Builder), level.Grown
	if c.Untouched() {
		shape = level.Rect
	}
	rough := c.Options.Bool(Rough)
	if rough {
		shape = level.Cave
	}
	l, stride := p.labels, p.stride
	for at := range p.bounds().Cells {
		i := p.index(at.X, at.Y)
		// Rock is left along the wall in patches of two cells by two.
		patch := c.Dice.At(at.X/2, at.Y/2)
		if l[i] == vacantPlot && (!rough || min(l[i-1], l[i+1], l[i-stride], l[i+stride]) != blockedPlot || patch.Percent(50)) {
			l[i] = 1
		}
	}
	if p.carve(4, func(int32) level.Shape { return shape }) == 0 {
		settleForOneRoom(c.Builder, "space to hollow")
	}
	return nil
}
