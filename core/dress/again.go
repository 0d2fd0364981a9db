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
type Redresser struct{ d *dresser }

// NewRedresser reads a dressed map as it was made, and does not change it.
func NewRedresser(made *level.Map) *Redresser {
	m, kept := *made, made.Recipe.(*recipe)
	m.Rooms = slices.Clone(m.Rooms)
	d := &dresser{}
	d.begin(&m, &recipe{kept.orders, kept.tracts, slices.Clone(kept.ground)})
	d.findRooms()
	d.linkRooms()
	d.choosePurposes() // for the roles
	for i := range d.rooms {
		if s := &d.rooms[i]; s.tract != nil {
			s.orient()
		}
	}
	return &Redresser{d}
}

// Redress gives a room a new purpose, furniture and contents, on a copy of the map whose rooms have
// the same ids. The ground, the ladders and the bridges stay, as do the room's items and the kept features.
func (r *Redresser) Redress(m *level.Map, id, roll int, kept []level.Feature) {
	d, s := r.d, &r.d.rooms[id-1]
	made := *s
	defer func() { *s = made }()
	d.Map, s.Room, s.keys, s.dice = m, &m.Rooms[id-1], nil, s.dice.At(forReroll, roll)
	inRoom := func(p grid.Point) bool { return s.Bounds.Contains(p) && m.RoomAt(p) == id }
	for _, under := range slices.Backward(d.ground) {
		if int(m.Room[under.cell]) == id {
			m.Terrain[under.cell] = under.terrain
		}
	}
	m.Features = slices.DeleteFunc(m.Features, func(f level.Feature) bool {
		return inRoom(f.Bounds.Centre()) && f.Kind != feature.Entrance && f.Kind != feature.Bridge && !slices.Contains(kept, f)
	})
	for p := range s.Bounds.Cells {
		if inRoom(p) {
			d.taken[m.Index(p)], m.Blocked[m.Index(p)] = false, 0
		}
	}
	d.markTaken()

	// Having been used many times makes the purpose that it was made with unlikely.
	alone := s.alone()
	alone.uses[max(slices.Index(s.tract.Purposes, s.tract.Purpose(made.Purpose)), 0)] = 3
	s.purpose = d.choosePurpose(s, alone)

	f := &d.floor
	f.load(s)
	f.workRound(m.Features)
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
