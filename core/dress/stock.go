package dress

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/populate"
)

// thing is an item or a ladder that lay in the room before its furniture.
type thing struct {
	at   *grid.Point
	kind level.ItemKind
}

// liftThings frees the cells of items and the down ladder, so that they break no row of columns.
// It returns where each is recorded, and keeps room for them all.
func (f *floor) liftThings() (lifted []thing) {
	lift := func(at *grid.Point, kind level.ItemKind) {
		if cell := f.under(*at); *cell&(unfit|recess|track) == occupied {
			*cell &^= occupied
			lifted = append(lifted, thing{at, kind})
		}
	}
	if f.d.roomAt(f.d.Exits[1]) == f.room && f.d.roomAt(f.d.Exits[0]) != f.room && !f.d.orders.Ladders[1].Fixed {
		lift(&f.d.Exits[1], level.Key)
	}
	for _, key := range f.keys {
		lift(&f.d.Items[key].At, f.d.Items[key].Kind)
	}
	f.countVacant(len(lifted))
	return lifted
}

// countVacant settles how much floor the furniture must leave, which is enough for so many things.
func (f *floor) countVacant(things int) {
	f.vacant = len(f.vacantCells())
	f.spare = max(things, min(f.vacant, 2), f.vacant/4)
}

// vacantCells lists the cells that are not unfit. The list lasts until the next search.
func (f *floor) vacantCells() []int32 {
	list, count := f.queue, 0
	for cells, i := f.cells, f.stride+1; i < len(cells)-f.stride-1; i++ {
		if list[count] = int32(i); cells[i].without(unfit) {
			count++
		}
	}
	return list[:count]
}

// stock puts back what was lifted, then adds what the room's purpose holds. The entrance is safe,
// the boss guards the way down, and whoever finds a hidden room is rewarded.
func (f *floor) stock(lifted []thing) {
	// Twins have the same furniture, but not the same contents.
	f.roll = f.dice.At(forContents, 0).At(f.Bounds.X, f.Bounds.Y)
	roll, percent := &f.roll, f.d.orders.Percent(f.ID, f.first, f.tract.contents)
	var vacant []int32 // listed when first wanted
	for _, t := range lifted {
		*t.at, _ = f.takeCell(t.kind, &vacant)
	}
	add := func(kind level.ItemKind) {
		if at, found := f.takeCell(kind, &vacant); found {
			f.d.Items = append(f.d.Items, level.Item{Kind: kind, At: at})
		}
	}
	holds := f.purpose.Holds
	switch {
	case percent == 0:
		return
	case f.d.roomAt(f.d.Exits[1]) == f.room:
		if !f.d.orders.HasBoss {
			add(level.Boss)
		}
		add(level.Treasure)
	case f.d.roomAt(f.d.Exits[0]) == f.room:
		return
	case f.traits&(motif.Hidden|motif.End) == motif.Hidden|motif.End:
		add(level.Treasure)
	case len(holds) > 0:
		// People are met twice as often as anything else.
		if kind := dice.Pick(roll, holds); roll.Percent(percent) || kind == level.Person && roll.Percent(2*percent) {
			add(kind)
		}
	}
	for range f.Area / populate.CellsPerThing {
		if len(holds) > 0 && roll.Percent(percent/2) {
			add(dice.Pick(roll, holds))
		}
	}
}

// takeCell takes the best of a few of the vacant cells off their list, if any is left.
func (f *floor) takeCell(kind level.ItemKind, vacant *[]int32) (at grid.Point, found bool) {
	if *vacant == nil {
		*vacant = f.vacantCells()
	}
	cells, tries := *vacant, 10
	if len(cells) == 0 {
		return at, false
	}
	if kind == level.Boss {
		tries = 60
	}
	best, most := 0, -1<<30
	for range tries {
		i := f.roll.Below(len(cells))
		if merit := f.merit(kind, int(cells[i])); merit > most {
			best, most = i, merit
		}
	}
	cell := int(cells[best])
	f.cells[cell] |= occupied
	cells[best], *vacant = cells[len(cells)-1], cells[:len(cells)-1]
	return f.onMap(f.point(cell)), true
}

// merit says how well a cell suits an item. All keep clear of each other and, but for the boss,
// of the middle, where the room's number goes.
func (f *floor) merit(kind level.ItemKind, cell int) (merit int) {
	walls, doorsteps := 0, 0
	for _, offset := range f.offsets() {
		switch near := f.cells[cell+offset]; {
		case near&inside == 0:
			walls++
		case near&occupied != 0:
			merit -= 6
		case near&passage != 0:
			doorsteps++
		}
	}
	p, middle := f.point(cell), f.body.Centre()
	if f.cells[cell]&(track|composed|recess) != 0 || p == middle && kind != level.Boss {
		merit -= 5
	}
	switch kind {
	case level.Boss:
		return merit - 3*grid.Abs(p.X-middle.X) - p.Distance(middle) - 4*walls
	case level.Trap:
		return merit + 4*doorsteps - walls
	case level.Treasure, level.Key:
		if p.X == middle.X { // the axis is the furniture's
			merit -= 3
		}
		return merit + 3*min(walls, 1) - 4*doorsteps - 4*p.Y/f.height
	}
	return merit - 2*walls - 2*doorsteps
}
