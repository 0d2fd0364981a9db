package dress

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/step"
)

// recipe is what a map keeps of its dressing, so that a room can be dressed again.
type recipe struct {
	orders step.Orders
	tracts []tract
	// ground holds what lay under each patch of terrain that is part of a room's furniture.
	ground []groundCell
}

type groundCell struct {
	cell    int
	terrain level.Terrain
}

// Redresser dresses the rooms of one map again, each with other dice.
type Redresser struct{ d dresser }

// NewRedresser reads a dressed map as it was made, and does not change it.
func NewRedresser(made *level.Map) *Redresser {
	r, m, kept := &Redresser{}, *made, *made.Recipe.(*recipe)
	m.Rooms, kept.ground = slices.Clone(m.Rooms), slices.Clone(kept.ground)
	r.d.begin(&m, &kept)
	r.d.linkRooms()
	r.d.choosePurposes() // for the roles
	return r
}

// Redress gives a room a new purpose, furniture and contents, on a copy of the map whose rooms have
// the same ids. The ground, the ladders and the bridges stay, as do the room's items and the kept features.
func (r *Redresser) Redress(m *level.Map, id, roll int, kept []level.Feature) {
	d, rm := &r.d, &r.d.rooms[id-1]
	made := *rm
	defer func() { *rm = made }()
	d.Map, rm.Room, rm.keys, rm.dice = m, &m.Rooms[id-1], nil, rm.dice.At(forReroll, roll)
	inRoom := func(p grid.Point) bool { return rm.Bounds.Contains(p) && m.RoomAt(p) == id }
	for i := len(d.ground) - 1; i >= 0; i-- {
		if under := d.ground[i]; int(m.Room[under.cell]) == id {
			m.Terrain[under.cell] = under.terrain
		}
	}
	m.Features = slices.DeleteFunc(m.Features, func(f level.Feature) bool {
		return inRoom(f.Bounds.Centre()) && f.Kind != feature.Entrance && f.Kind != feature.Bridge && !slices.Contains(kept, f)
	})
	for p := range rm.Bounds.Cells {
		if inRoom(p) {
			d.taken[m.Index(p)], m.Blocked[m.Index(p)] = false, 0
		}
	}
	d.markTaken()

	// Having been used many times makes the purpose that it was made with unlikely.
	alone := rm.alone()
	alone.uses[max(slices.Index(rm.tract.Purposes, rm.tract.Purpose(made.Purpose)), 0)] = 3
	rm.purpose = d.choosePurpose(rm, alone)

	f := &d.floor
	f.load(rm)
	f.workRound(m.Features)
	f.storeGaps()
	f.countVacant(0)
	f.furnish()
	hadBoss, items := slices.ContainsFunc(m.Items, func(item level.Item) bool { return item.Kind == level.Boss }), len(m.Items)
	f.stock(nil)
	f.store()
	if len(m.Items) > items && m.Items[items].Kind == level.Boss && (hadBoss || m.Below > 0) {
		m.Items[items].Kind = level.Monster // there is one boss, at the bottom
	}
}

// workRound keeps furniture off the features that are there already, and clear of bridges and the way in.
func (f *floor) workRound(features []level.Feature) {
	for _, there := range features {
		if there.Bounds.Distance(f.Bounds) > 1 {
			continue
		}
		area, kind := there.Bounds, feature.Named(there.Kind)
		gives, _ := footprint(&motif.Piece{Kind: kind})
		if kind.Name == feature.Bridge || kind.Name == feature.Entrance {
			area, gives = area.Beyond(there.Facing, 1).Union(area.Beyond(there.Facing.Opposite(), 1)), passage|underlaid
		}
		for p := range area.Intersect(f.Bounds).Cells {
			if cell := f.under(p); *cell&inside != 0 {
				if kind.Name == feature.Bridge && there.Bounds.Contains(p) && *cell&covered == 0 {
					*cell &^= blocked
				}
				*cell |= gives
			}
		}
	}
}
