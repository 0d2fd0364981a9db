package studio

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

// Inventory lists what can be edited in the room at a cell or, outside rooms, at the cell itself.
type Inventory struct {
	Subject
	Cell grid.Point // a door's tile becomes the cell of its room

	// Room names the room for an edit. Its In is zero if there is none.
	Room    edit.Place
	Dressed bool
	Things  []Thing  // items, furniture, doors, and then what is part of the floor
	Keyless []string // what to add for each of the level's locks that has no key: key 2
	NewLock int      // a number that no lock or key has
}

// Thing is a door, an item or a feature.
type Thing struct {
	Name string
	// Kind, At and Side are as an edit names them.
	Kind           string
	At             grid.Point
	Side           grid.Side
	Bounds         grid.Rect
	IsDoor, IsItem bool
}

// At returns the index of the first thing on a cell, or -1.
func (j *Inventory) At(cell grid.Point) int {
	return slices.IndexFunc(j.Things, func(t Thing) bool { return t.Bounds.Contains(cell) })
}

// Find returns the index of a thing that was listed before the last edit, or -1.
func (j *Inventory) Find(old *Thing) int {
	return slices.IndexFunc(j.Things, func(t Thing) bool {
		return t.At == old.At && t.IsDoor == old.IsDoor && (t.IsDoor && t.Side == old.Side || !t.IsDoor && t.Kind == old.Kind)
	})
}

// InRoom reports whether the cell is in one.
func (j *Inventory) InRoom() bool { return j.Room.In != edit.Size{} }

func (j *Inventory) do(s *Studio) {
	v := s.seen
	g := v.guideTo(v.Above)
	isAt := func(item level.Item) bool { return item.At == j.Cell }
	if i := slices.IndexFunc(v.Doors, func(d level.Door) bool { return d.B == j.Cell }); i >= 0 && g.roomAt(j.Cell) == 0 && !slices.ContainsFunc(v.Items, isAt) {
		j.Cell = v.Doors[i].A
	}
	const reach = 24 // cells, for a cavern may hold thousands of things
	id, area := g.roomAt(j.Cell), grid.Spot(j.Cell)
	if j.Room = v.placeAt(j.Cell); id != 0 {
		j.Room.At, j.Dressed, area = g.middle(id), v.Rooms[id-1].Motif != "", area.Grow(reach)
	}
	var floor []Thing
	add := func(list *[]Thing, t Thing) {
		if t.Bounds.Distance(area) == 0 && g.roomAt(t.At) == id {
			*list = append(*list, t)
		}
	}
	for _, i := range g.words().Items(id) {
		item := v.Items[i]
		add(&j.Things, Thing{Name: roomkey.ItemName(item), Kind: item.Kind.String(), At: item.At, Bounds: grid.Spot(item.At), IsItem: true})
	}
	for _, f := range v.Features {
		if kind, list := feature.Named(f.Kind), &j.Things; f.Kind != feature.Entrance {
			if kind.Under {
				list = &floor
			}
			add(list, Thing{Name: capital(kind.One), Kind: f.Kind, At: grid.Point{X: f.Bounds.X, Y: f.Bounds.Y}, Side: f.Facing, Bounds: f.Bounds})
		}
	}
	for _, way := range g.words().Doorways(id) {
		add(&j.Things, v.doorThing(way))
	}
	j.Things = append(j.Things, floor...)
	for _, lock := range edit.Keyless(v.Map) {
		j.Keyless = append(j.Keyless, level.Key.String()+" "+strconv.Itoa(lock))
	}
	for _, m := range v.Levels {
		for _, door := range m.Doors {
			j.NewLock = max(j.NewLock, door.Key)
		}
	}
	j.NewLock++
}

func (v *seen) doorThing(way roomkey.Doorway) Thing {
	t := Thing{
		Name: capital(way.Side.Name()) + " doorway", At: way.Inside, Side: way.Side,
		Bounds: grid.Spot(way.Door.A).Union(grid.Spot(way.Door.B)), IsDoor: true,
	}
	along := grid.East
	if way.Door.A.Y == way.Door.B.Y {
		along = grid.South
	}
	for next, wider := way.Door, true; wider; {
		t.Bounds, next.A, next.B = t.Bounds.Union(grid.Spot(next.B)), next.A.Step(along), next.B.Step(along)
		wider = slices.Contains(v.Doors, next) && v.Widens(next)
	}
	t.Kind = edit.DoorKinds[way.Met.Kind]
	return t
}

// placeAt names a cell of the shown level for an edit.
func (v *seen) placeAt(cell grid.Point) edit.Place {
	place := edit.Place{Above: v.Above, At: cell}
	if id := v.guideTo(v.Above).roomAt(cell); id != 0 {
		place.In = edit.Size{Width: v.Rooms[id-1].Bounds.Width, Height: v.Rooms[id-1].Bounds.Height}
	}
	return place
}
