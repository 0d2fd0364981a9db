// Package populate holds the steps that stock a finished layout: ladders, locks and keys,
// doors, and contents. None of them moves a wall.
package populate

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The options of populate.
var (
	Doors = &param.Spec{
		Name: "doors_percent", Label: "Doors", Type: param.Int, Group: param.Contents,
		Help: "The share of doorways that get a door. Wide ones count only in halls or under a motif.", Max: 100, Default: param.Value{Low: 60},
	}
	Secrets = &param.Spec{
		Name: "secret_percent", Label: "Secret doors", Type: param.Int, Group: param.Contents,
		Help: "The share of doorways, of those that the way down does not need, that are secret.",
		Max:  100, Default: param.Value{Low: 10},
	}
	Locks = &param.Spec{
		Name: "locks", Label: "Locks", Type: param.Int, Group: param.Contents,
		Help: "How many keys there are to find, each ahead of the doors that it opens.",
		Max:  20, Usual: param.Between(0, 8),
	}
	Contents = &param.Spec{
		Name: "contents_percent", Label: "Contents", Type: param.Int, Group: param.Contents,
		Help: "The share of rooms that hold treasure, monsters or traps. Above 0, a boss guards the way down.",
		Max:  100, Default: param.Value{Low: 50},
	}
)

// Step stocks the map.
var Step = &step.Kind{
	Name:    "populate",
	Help:    "Hangs doors, sets locks and keys, and places treasure, monsters, traps and a boss. It runs once the layout is done, wherever its line is.",
	Options: []*param.Spec{Doors, Secrets, Locks, Contents},
	Phase:   step.Stock, WholeMap: true,
	Run: populate,
}

func populate(c *step.Context) error {
	t := build.Spare[tree](&c.Spares)
	t.findDoorways(c)
	t.grow(c)

	c.Map.StartFrame(level.Hung)
	stream := *c.Dice // before any roll, for whatever rolls by its place
	hangDoors(c, t, setLocks(c, t, c.Options.Int(Locks), stream), stream)
	if err := hangOrdered(c, t); err != nil {
		return err
	}

	if percent := c.Options.Int(Contents); percent > 0 || c.Orders.Stocks != nil || c.Orders.Marks != nil {
		c.Map.StartFrame(level.Stocked)
		placeOrdered(c, t)
		stock(c, t, percent)
	}
	return nil
}

func place(c *step.Context, kind level.ItemKind, cell, key int) {
	c.Take(cell)
	c.Map.Items = append(c.Map.Items, level.Item{Kind: kind, At: c.Point(cell), Key: key})
}
