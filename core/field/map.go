package field

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
)

// Field is one field of a map.
type Field struct {
	Name   string
	Traits Trait
	Help   string
	Visit  func(v *Visitor, d *core.Dungeon)
}

// Trait says when a field is made, and where it shows. Without any, JavaScript makes it on first
// read, and every level, copy and JSON file has it.
type Trait uint8

const (
	// Eager fields are there when generate returns.
	Eager Trait = 1 << iota
	// Outermost fields belong to the whole dungeon, and not to a level or a frame within it.
	Outermost
	// Analysis fields follow from the others, so copies and JSON leave them out.
	Analysis
	// Stacked fields only repeat the others when there is one level, so JSON then leaves them out.
	Stacked
)

// Has reports whether the field has a trait.
func (f *Field) Has(trait Trait) bool { return f.Traits&trait != 0 }

// All lists a map's fields. After a change, run: go test ./scripts/derive -update
var All = []Field{
	{"link", Outermost, "The query string that makes this map.",
		func(v *Visitor, d *core.Dungeon) { v.Text(link.Format(d.Settings.Pairs())) }},
	{"params", Outermost, "Every parameter, with defaults filled in. They make this map again.",
		func(v *Visitor, d *core.Dungeon) { v.Params(d.Settings.Resolved()) }},
	{"plan", Outermost, "The text of the plan that made the map.",
		func(v *Visitor, d *core.Dungeon) { v.Text(d.PlanText()) }},
	{"notes", Outermost, "What was ignored, and where the map holds less than was asked.",
		func(v *Visitor, d *core.Dungeon) { list(v, d.Notes, text) }},

	{"title", Outermost, "The place's name. Empty on a bare map, unless an edit gives it.",
		func(v *Visitor, d *core.Dungeon) { v.Text(d.Key().Front().Title) }},
	{"story", Outermost, "Who built it, what went wrong, who is here now, and why the party comes. Empty on a bare map, unless an edit gives it.",
		func(v *Visitor, d *core.Dungeon) { v.Text(d.Key().Front().Story) }},
	{"wanderers", Outermost, "Six things to meet between rooms, one for each face of a die. A bare map has none.",
		func(v *Visitor, d *core.Dungeon) { list(v, d.Key().Front().Wanderers, text) }},

	{"levels", Outermost | Stacked, "Every level, from the top. The map's own fields are the first's. JSON leaves this out if there is no other.", levels},
	{"stairs", Outermost, "The ways between levels, from the top down. Each is climbed both ways.", stairs},

	{"origin", 0, "Where the top left cell lies in the frame that all the levels share. The first level's is 0, 0.",
		func(v *Visitor, d *core.Dungeon) { v.Point(d.Origin) }},
	{"width", Eager, "In cells.", func(v *Visitor, d *core.Dungeon) { v.Int(d.Width) }},
	{"height", Eager, "In cells.", func(v *Visitor, d *core.Dungeon) { v.Int(d.Height) }},
	{"thick", Eager, "Whether walls are cells of rock. If not, a wall may also stand between two floor cells.",
		func(v *Visitor, d *core.Dungeon) { v.Bool(d.Thick) }},
	{"stats", 0, "The map's measures.", stats},

	{"exits", 0, "The up ladder, then the down ladder.",
		func(v *Visitor, d *core.Dungeon) { list(v, d.Exits, point) }},
	{"rooms", 0, "The rooms, in order of id.", rooms},
	{"corridors", 0, "The dug paths. They may cross and share cells, unless they are sealed.",
		func(v *Visitor, d *core.Dungeon) { records(v, "Corridor", d.Corridors, corridor) }},
	{"doors", 0, "The doorways. A wide one is listed once for each cell across it.",
		func(v *Visitor, d *core.Dungeon) { records(v, "Door", d.Doors, door) }},
	{"portals", 0, "Each joins two cells, both ways.",
		func(v *Visitor, d *core.Dungeon) { records(v, "Portal", d.Portals, portal) }},
	{"items", 0, "Keys, treasure and dangers.", items},
	{"features", 0, "Furniture and fittings, with those that lie under others first. A bare map has none.",
		func(v *Visitor, d *core.Dungeon) { records(v, "Feature", d.Features, feature) }},
	{"regions", 0, "The named parts of the plan.", regions},
	{"tree", 0, "The nodes of every binary space partition, parents first.",
		func(v *Visitor, d *core.Dungeon) { records(v, "TreeNode", d.Tree, node) }},

	{"cells", Eager, "0 rock, 1 room floor, 2 corridor floor.",
		func(v *Visitor, d *core.Dungeon) { v.Bytes(d.Cells, d.Width) }},
	{"walls", Eager, "The sides of a floor cell where a wall stands, summed: 1 north, 2 east, 4 south, 8 west. A door's side is clear.",
		func(v *Visitor, d *core.Dungeon) { v.Bytes(d.Walls, d.Width) }},
	{"room", Eager, "The id of each cell's room, else 0.",
		func(v *Visitor, d *core.Dungeon) { v.Uints(d.Room, d.Width) }},
	{"terrain", 0, "Each cell's ground: 0 bare, 1 shallows, 2 deeps, 3 chasm, 4 rubble, 5 channel, 6 rails, 7 field, 8 road.",
		func(v *Visitor, d *core.Dungeon) { v.Bytes(orZeros(d.Terrain, d), d.Width) }},
	{"blocked", 0, "1 for each floor cell where nobody can stand, else 0.",
		func(v *Visitor, d *core.Dungeon) { v.Bytes(orZeros(d.Blocked, d), d.Width) }},
	{"result", 0, "Rows of tiles: 0 void, 1 floor, 2 wall, 3 door, 5 corridor, 7 portal, 8 up, 9 down. " +
		"With thin walls there are 2 width + 1 by 2 height + 1, so that each edge has a tile.", tiles},

	{"route", Analysis, "A walk from the up ladder to the down ladder, by way of the keys and through no secret door. " +
		"Two points in a row are side by side, or the ends of a portal.", route},
	{"graph", Analysis, "The pairs of rooms that lead to each other.", graph},
	{"distances", Analysis, "Each cell's steps from the up ladder with every door open, or -1 where there is no way.", distances},
	{"hidden", Analysis, "The ids of the rooms that are reached only through a secret door.", hidden},
	{"frames", Analysis | Outermost, "The replay, from solid rock to the finished map.", frames},
}

// orZeros fills in a grid that a bare map does not keep.
func orZeros(cells []uint8, d *core.Dungeon) []uint8 {
	if cells == nil {
		return make([]uint8, len(d.Cells))
	}
	return cells
}
