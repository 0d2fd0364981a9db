package check

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

func (c *checker) blocked(cell int) bool { return c.Dressed() && c.Blocked[cell] != 0 }

// dressing shows that Blocked says what the features and the terrain do, and that they cover
// nothing. The walk then takes blocked cells for rock.
func (c *checker) dressing() error {
	if !c.Dressed() && len(c.Features) == 0 && c.Blocked == nil {
		return nil
	}
	if len(c.Terrain) != len(c.Cells) || len(c.Blocked) != len(c.Cells) {
		return broken(Model, grid.Point{}, "the dressing's arrays are not width times height long")
	}
	standing, bridged := make([]*feature.Kind, len(c.Cells)), make([]bool, len(c.Cells))
	for _, f := range c.Features {
		kind, err := c.featureKind(f)
		if err != nil {
			return err
		}
		for p := range f.Bounds.Cells {
			switch cell := c.Index(p); {
			case kind.Name == feature.Bridge:
				bridged[cell] = true
			case kind.Name == feature.Entrance:
			case c.Room[cell] != c.Room[c.Index(f.Bounds.Centre())] || c.Cells[cell] == level.Rock && !c.Outdoors:
				return broken(ThingsPlace, p, "a feature stands in a wall")
			case kind.Under:
			case standing[cell] != nil:
				return broken(ThingsPlace, p, "two features share a cell")
			default:
				standing[cell] = kind
			}
		}
	}
	for cell, terrain := range c.Terrain {
		gap := (terrain == level.Deeps || terrain == level.Chasm) && !bridged[cell]
		solid := gap || standing[cell] != nil && standing[cell].Solid
		if int(terrain) >= len(level.TerrainNames) || c.Blocked[cell] > 1 || c.blocked(cell) != (solid && c.Cells[cell] != level.Rock) {
			return broken(Model, c.point(cell), "a cell is blocked by nothing, or is not blocked by what is there")
		}
	}
	for _, p := range c.keptClear() {
		if c.blocked(c.Index(p)) || standing[c.Index(p)] != nil {
			return broken(ThingsPlace, p, "a doorway, ladder, portal or item is covered")
		}
	}
	return c.numbers()
}

func (c *checker) featureKind(f level.Feature) (*feature.Kind, error) {
	kind, r := feature.Named(f.Kind), f.Bounds
	across, deep := r.Width, r.Height
	if f.Facing == grid.East || f.Facing == grid.West {
		across, deep = deep, across
	}
	if kind == nil || r.Empty() || r.Intersect(c.Bounds()) != r || !slices.Contains(grid.Sides[:], f.Facing) || !kind.Fits(across, deep) {
		return nil, broken(Model, grid.Point{X: r.X, Y: r.Y}, "a feature's kind, place, facing or size is wrong")
	}
	return kind, nil
}

func (c *checker) keptClear() []grid.Point {
	cells := c.places()
	for _, door := range c.Doors {
		cells = append(cells, door.A, door.B)
	}
	return cells
}

func (c *checker) numbers() error {
	used := make([]bool, len(c.Rooms)+1)
	for _, room := range c.Rooms {
		if n := room.Label(); n < 1 || n > len(c.Rooms) || used[n] {
			return broken(Model, room.Bounds.Centre(), "the rooms' numbers do not run from 1 with no gap")
		}
		used[room.Label()] = true
	}
	return nil
}
