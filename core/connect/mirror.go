package connect

import (
	"errors"
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Mirror copies one region into another.
var Mirror = &step.Kind{
	Name:     "mirror",
	Help:     "Joins up the first named region, and copies its rooms, corridors and doors into the second in mirror image.",
	WholeMap: true, TakesRegions: true,
	Run: mirror,
}

func mirror(c *step.Context) error {
	if len(c.Regions) != 2 {
		return errors.New("mirror takes two regions: the one to copy, and the one to fill")
	}
	source, target := c.Regions[0], c.Regions[1]
	a, b := source.Mask.Bounds, target.Mask.Bounds
	both, sideBySide := a.Union(b), a.Y == b.Y && a.Height == b.Height
	if !sideBySide && (a.X != b.X || a.Width != b.Width) {
		return errors.New(source.Name + " and " + target.Name + " must lie in the same rows, or in the same columns, to mirror each other")
	}
	if a.Width > b.Width || a.Height > b.Height {
		return errors.New(source.Name + " is larger than " + target.Name + ", which could not hold its mirror image")
	}
	image := func(p grid.Point) grid.Point {
		if sideBySide {
			return grid.Point{X: both.X + both.Right() - 1 - p.X, Y: p.Y}
		}
		return grid.Point{X: p.X, Y: both.Y + both.Bottom() - 1 - p.Y}
	}

	c.Enter(source)
	joinUp(c)
	leadOutDoors(c)
	cells := spacesWithin(c, source)
	if !slices.ContainsFunc(cells, func(spans []build.Span) bool { return spans != nil }) {
		return errors.New("region " + source.Name + " has no rooms to mirror; make some ahead of this line")
	}
	c.Enter(target)
	if err := checkImage(c, cells, image); err != nil {
		return err
	}

	rooms, joins := len(c.Map.Rooms), len(c.Graph.Joins)
	for i, original := range c.Mirror(cells, image) {
		c.Orders.Doors.Set(int32(joins+i), step.DoorOrder{Original: original + 1})
	}
	for _, room := range c.Map.Rooms[rooms:] {
		if marks := c.Orders.MarksOf(room.Twin); marks != nil {
			c.SetMarks(room.ID, marks.Moved(image))
		}
	}
	for space, spans := range cells {
		if spans != nil && c.Course.Passage.At(int32(space)).Role != step.Unplanned { // so that it too may have wide doors
			p := image(c.Point(int(spans[0].Start)))
			c.Course.Passage.Set(c.SpaceAt(c.Cell(p.X, p.Y)), step.Passage{Role: step.Ordinary})
		}
	}
	return nil
}

// spacesWithin lists, by space, the cells of each that lies wholly in the region, which is the current one.
func spacesWithin(c *step.Context, region *level.Region) [][]build.Span {
	cells := make([][]build.Span, len(c.Graph.Spaces))
	for p := range region.Mask.Bounds.Cells {
		cell := c.Cell(p.X, p.Y)
		switch space := c.SpaceAt(cell); {
		case space == 0 || c.Is(cell, build.Outside):
		case c.SpaceAt(cell-1) == space && !c.Is(cell-1, build.Outside):
			cells[space][len(cells[space])-1].Length++
		default:
			cells[space] = append(cells[space], build.Span{Start: int32(cell), Length: 1})
		}
	}
	for p := range c.Map.Bounds().Cells {
		if cell := c.Cell(p.X, p.Y); c.Is(cell, build.Outside) {
			cells[c.SpaceAt(cell)] = nil
		}
	}
	return cells
}

// checkImage shows that the target, which is the current region, is what the source would be
// without the spaces to be copied: rock, and the far half of any room on the axis.
func checkImage(c *step.Context, cells [][]build.Span, image func(grid.Point) grid.Point) error {
	source, target := c.Regions[0], c.Regions[1]
	for p := range source.Mask.Bounds.Cells {
		if !source.Mask.Has(p) {
			continue
		}
		q := image(p)
		here, there := c.Cell(p.X, p.Y), c.Cell(q.X, q.Y)
		space := c.SpaceAt(here)
		copied := cells[space] != nil
		switch {
		case space != 0 && !copied:
			if c.SpaceAt(there) != space || c.RoomAt(here) == 0 {
				return errors.New("what lies at " + p.Text() + " crosses the edge of " + source.Name + ", and is not a room that is its own mirror image")
			}
		case c.SpaceAt(there) != 0 || copied && c.Is(there, build.Forbidden) ||
			copied && c.Orders.MarksOf(c.RoomAt(here)) != nil && !c.Clear(grid.Spot(q).Grow(1), build.Floor):
			return errors.New("the mirror image does not fit: " + q.Text() + " is taken, or is not within " + target.Name)
		case copied && c.Is(here, level.CorridorFloor) && c.Is(here, build.Sealed):
			return errors.New("a route's corridor cannot be mirrored; put this line above the route")
		}
	}
	for space, spans := range cells {
		for way := range c.Graph.Ways(int32(space)) {
			if p := c.Point(int(way.Arrive)); spans != nil && cells[way.To] == nil {
				q, from := image(p), c.Point(int(way.Leave))
				if !source.Mask.Has(p) || c.Is(c.Cell(q.X, q.Y), build.Sealed|build.Taken) || from.Distance(p) != 1 {
					return errors.New("the way out of " + source.Name + " at " + p.Text() + " has no mirror image; put this line above the step that makes it")
				}
			}
		}
	}
	return nil
}
