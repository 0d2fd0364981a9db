package studio

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

// Probe asks what is at a cell or, while Touring, in the Nth room on from the one there.
type Probe struct {
	Cell        grid.Point
	On, Touring bool
	Nth         int
}

// Tip answers a Probe. Where there is only rock, it has no Lines.
type Tip struct {
	Cell    grid.Point
	Lines   []string
	Outline string // of the room, as path data
	Stair   Stair  // with Level 0 unless the cell leads to another
}

func (j *Show) tip(v *seen) Tip {
	g, cell := &v.guide, j.Probe.Cell
	if j.Probe.Touring {
		cell = g.nthRoom(cell, j.Probe.Nth)
	}
	if !g.m.Bounds().Contains(cell) {
		return Tip{}
	}
	id := g.roomAt(cell)
	tip := Tip{Cell: cell, Outline: j.outline(v.drawing, id)}
	switch {
	case !g.m.IsFloor(cell): // outdoors it may bear a tree
		tip.Lines = v.thingsAt(cell)
	case id == 0:
		tip.Lines = append(v.thingsAt(cell), capital(g.words().Way()), "At "+strconv.Itoa(cell.X)+", "+strconv.Itoa(cell.Y))
	case g.m == v.Map && v.Key().Room(v.Above, id).Name != "":
		tip.Lines = v.roomTip(id, j.Look.Units, &j.Probe)
	default:
		tip.Lines = plainTip(g.words().Entry(id))
	}
	for _, way := range v.stairsFrom(v.Above) {
		if way.From == cell {
			tip.Stair, tip.Lines = way, append(tip.Lines, way.Name)
			break
		}
	}
	return tip
}

// roomTip is short, for the key has the rest. A tour is also for those who cannot see the room.
func (v *seen) roomTip(id int, units string, probe *Probe) []string {
	entry := v.Key().Room(v.Above, id)
	kind := strings.ReplaceAll(cmp.Or(v.Rooms[id-1].Purpose, "room"), "_", " ")
	tip := []string{strconv.Itoa(entry.Number) + ". " + entry.Name, capital(kind) + ", " + entry.Size(units)}
	if probe.Touring {
		return append(tip, entry.Aloud)
	}
	return append(tip, v.thingsAt(probe.Cell)...)
}

// thingsAt names what the frame on view has at a cell, from the top down.
func (v *seen) thingsAt(cell grid.Point) (things []string) {
	m := v.frame
	for i, item := range m.Items {
		if item.At != cell {
			continue
		}
		name := ""
		if m == v.Map {
			name = v.Key().ItemName(v.Above, i)
		}
		things = append(things, capital(cmp.Or(name, roomkey.ItemName(item))))
	}
	for _, door := range m.Doors {
		if door.B == cell && door.Kind != level.Open {
			things = append(things, "A "+roomkey.DoorName(door))
		}
	}
	for _, f := range slices.Backward(m.Features) {
		if f.Bounds.Contains(cell) {
			things = append(things, capital(feature.Named(f.Kind).One))
		}
	}
	if m.Dressed() && m.Terrain[m.Index(cell)] != level.Bare {
		things = append(things, capital(level.TerrainNames[m.Terrain[m.Index(cell)]]))
	}
	return things
}

// capital is for our own words, which start with a plain letter.
func capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }
