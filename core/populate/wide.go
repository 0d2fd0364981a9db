package populate

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/stable"
	"github.com/undercroft-maps/undercroft/core/step"
)

// widestDoor is the most cells that a door can span.
const widestDoor = 5

// opening is one cell's width of a doorway.
type opening struct {
	join, inside, beyond int32
	side                 grid.Side
	// place is one more for the next opening along the same wall.
	place int32
}

// along returns the side, east or south, towards which a doorway's places count up.
func (o opening) along() grid.Side {
	if o.side.Upright() {
		return grid.East
	}
	return grid.South
}

func openingOf(c *step.Context, join int32) opening {
	door := &c.Map.Doors[c.Graph.Joins[join].Door]
	o := opening{join: join, inside: int32(c.Cell(door.A.X, door.A.Y)), beyond: int32(c.Cell(door.B.X, door.B.Y)), side: door.Side()}
	o.place = o.inside
	if o.along() == grid.South {
		o.place = int32(door.A.X*(c.Map.Height+1) + door.A.Y)
	}
	o.place += int32(o.side) << 24 // past the last cell
	return o
}

// fitWideDoors finds the tailored doorways that are wider than a cell and can hold a door. All the
// joins across such a doorway fit, and follow the earliest of them.
func (t *tree) fitWideDoors(c *step.Context) {
	openings := make([]opening, 0, len(t.doorways)/4)
	for i, d := range t.doorways {
		if !d.tailored || d.fits {
			continue
		}
		if o := openingOf(c, int32(i)); !c.Map.Thick || !c.Is(int(o.beyond), build.Taken) {
			openings = append(openings, o)
		}
	}
	stable.Sort(openings, func(a, b opening) int { return int(a.place - b.place) })
	type row struct {
		openings []opening
		leader   int32
	}
	var rows []row
	for len(openings) > 0 {
		n, leader := 1, openings[0].join
		for ; n < len(openings) && openings[n].place == openings[0].place+int32(n); n++ {
			leader = min(leader, openings[n].join)
		}
		if n > 1 && n <= widestDoor {
			rows = append(rows, row{openings[:n], leader})
		}
		openings = openings[n:]
	}
	// Where two doorways share their tiles, the one that was dug first gets the door.
	stable.Sort(rows, func(a, b row) int { return int(a.leader - b.leader) })
	for _, r := range rows {
		if !holdsDoor(c, r.openings) {
			continue
		}
		for _, o := range r.openings {
			t.doorways[o.join] = doorway{fits: true, tailored: true, wide: true, leader: r.leader}
			if c.Map.Thick {
				c.Take(int(o.beyond))
			}
		}
	}
}

// holdsDoor reports whether a row of openings leads from one space into one other, with a wall at
// each end and none between.
func holdsDoor(c *step.Context, row []opening) bool {
	first, last, along := row[0], row[len(row)-1], row[0].along()
	for _, o := range row {
		inside, beyond := int(o.inside), int(o.beyond)
		if c.SpaceAt(inside) != c.SpaceAt(int(first.inside)) || c.SpaceAt(beyond) != c.SpaceAt(int(first.beyond)) ||
			o != last && (c.Walled(inside, along) || c.Walled(beyond, along)) || c.Map.Thick && !tileIsFree(&c.Cells, inside, beyond) {
			return false
		}
	}
	if c.Map.Thick {
		return !c.Is(c.Next(int(first.beyond), along.Opposite()), build.Floor) && !c.Is(c.Next(int(last.beyond), along), build.Floor)
	}
	return hasPost(c, int(first.inside), first.side, along.Opposite()) && hasPost(c, int(last.inside), last.side, along)
}
