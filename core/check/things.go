package check

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// places lists the cells of the ladders, portals, shafts and items.
func (c *checker) places() []grid.Point {
	places := slices.Clone(c.Exits)
	for _, portal := range c.Portals {
		places = append(places, portal.A, portal.B)
	}
	for _, shaft := range c.Shafts {
		places = append(places, shaft.At)
	}
	for _, item := range c.Items {
		places = append(places, item.At)
	}
	return places
}

func (c *checker) things() error {
	for _, item := range c.Items {
		if int(item.Kind) >= len(level.ItemKindNames) || item.Key < 0 || (item.Kind == level.Key) != (item.Key != 0) {
			return broken(Model, item.At, "an item's kind and its key disagree")
		}
	}

	taken := make([]bool, len(c.Cells))
	for _, p := range c.places() {
		if !c.floor(p) {
			return broken(ThingsPlace, p, "a ladder, portal or item is not on floor")
		}
		if taken[c.Index(p)] {
			return broken(ThingsPlace, p, "two things share a cell")
		}
		taken[c.Index(p)] = true
	}
	for _, door := range c.Doors {
		if c.Thick && door.Kind != level.Open && taken[c.Index(door.B)] {
			return broken(ThingsPlace, door.B, "a ladder, portal or item stands on a door's tile")
		}
	}
	for _, portal := range c.Portals {
		if room := c.roomAt(portal.A); room != 0 && room == c.roomAt(portal.B) {
			return broken(RoomsAsked, portal.A, "a portal links a room to itself")
		}
	}
	return nil
}

func (c *checker) ladders() error {
	if len(c.Exits) != 2 {
		return broken(ThingsPlace, grid.Point{}, "there are not two ladders")
	}
	up, down := c.roomAt(c.Exits[0]), c.roomAt(c.Exits[1])
	onLane := c.Outdoors && c.Dressed()
	if len(c.Rooms) >= 2 && (up == down || up == 0 && !onLane || down == 0) {
		return broken(ThingsPlace, c.Exits[1], "the ladders are not in different rooms")
	}
	return nil
}
