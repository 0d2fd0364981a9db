package halls

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// offspring lists the roles of the rooms that a room may lead to, each as likely as the next.
var offspring = [len(roleNames)][]role{
	entrance: {chamber, closet},
	ante:     {chamber, chamber, chamber, gallery, chapel},
	hall:     {chapel, chapel, chapel, gallery, gallery, crossing, chamber},
	crossing: {chapel, chamber, chamber, gallery},
	gallery:  {chapel, crossing, chamber, chamber},
	chapel:   {chamber, closet},
	chamber:  {chamber, chamber, closet, gallery, chapel},
	bay:      {closet, chamber},
}

// flankPercent says how often a room gets wings on both sides as soon as it is built.
var flankPercent = [len(roleNames)]int{entrance: 25, ante: 70, crossing: 80, gallery: 80}

// flankHall builds on the free walls of the great hall.
func (l *layout) flankHall() {
	for i := l.ward.first; i < l.ward.firstWing; i++ {
		if l.rooms[i].role == hall {
			l.flank(i)
			l.extend(i, l.rooms[i].head, true)
		}
	}
}

// flankRooms builds beside most of the rooms that lead somewhere, those that it adds included.
func (l *layout) flankRooms() {
	for i := l.ward.first; i < len(l.rooms) && l.lacking() > 2; i++ {
		if l.rooms[i].twin == none && l.dice.Percent(flankPercent[l.rooms[i].role]) {
			l.flank(i)
		}
	}
}

func (l *layout) flank(i int) {
	side := l.eitherHand(l.rooms[i].head)
	l.extend(i, side, true)
	l.extend(i, side.Opposite(), true)
}

// growWings adds rooms until the ward has enough, but for those to be spared. It keeps near the
// axis and to the symmetry asked for, for as long as it finds space.
func (l *layout) growWings(spared int) {
	const triesPerRoom = 3
	for _, round := range [...]struct {
		depth, shortfall int // the deepest room to build on, and the rooms that the ward may do without
		mayPair          bool
	}{{1, 0, true}, {3, 1, true}, {3, l.ward.wanted / 4, false}} {
		for tries := triesPerRoom * l.ward.wanted; tries > 0 && l.lacking() > spared+round.shortfall; tries-- {
			i := l.ward.first + l.dice.Below(len(l.rooms)-l.ward.first)
			r := &l.rooms[i]
			if r.depth > round.depth || round.depth == 1 && (r.role == entrance || r.role == bay) {
				continue
			}
			side := r.head
			if l.dice.Percent(65) {
				side = l.eitherHand(side)
			}
			l.extend(i, side, round.mayPair)
		}
	}
}

// extend builds on one wall of a room, if that wall is free and anything fits there.
func (l *layout) extend(i int, side grid.Side, mayPair bool) {
	r, tries, onAxis := &l.rooms[i], 3, i < l.ward.firstWing
	if onAxis {
		tries = 8 // a bare wall on the axis would be missed
	}
	if r.doors&side != 0 || r.private || offspring[r.role] == nil || r.shape == level.Apse && side == r.head {
		return
	}
	paired, bounds, roles := mayPair && l.dice.Percent(l.symmetry), r.bounds, offspring[r.role]
	if r.twin != none {
		paired = paired && l.rooms[r.twin].doors&r.mirror.side(side) == 0
	} else if side != r.head {
		paired = paired && r.doors&side.Opposite() == 0
	}
	place := middle(bounds, side)
	if least := beyond(bounds, side, place, 3, 4); !l.ward.reach.Holds(least) || !l.clear(least) {
		return
	}
	if breadth(bounds, side) >= 7 && l.lacking() >= 4 && l.dice.Percent(50) && l.layBays(i, side, paired) {
		return
	}
	for try := range tries {
		f := l.rollForm(dice.Pick(l.dice, roles))
		if try == tries-1 || f.across%2 != place%2 {
			f = l.rollForm(chamber)
		}
		if f.across%2 != place%2 {
			continue
		}
		p := straight(i, bounds, side, place, 2-place%2, dice.Pick(l.dice, []int{1, 1, 1, 3}))
		if place%2 == 1 && !onAxis && l.dice.Percent(12) {
			p = straight(i, bounds, side, place, 1, l.dice.Between(3, 5))
			p.bend(l.eitherHand(side), l.dice.Between(1, 3))
		}
		if a := wing(p, f); l.build(&a, paired) {
			return
		}
	}
}

// layBays builds a row of like rooms along one wall, and reports whether any fitted.
func (l *layout) layBays(i int, side grid.Side, paired bool) (built bool) {
	f, r := l.rollForm(bay), l.rooms[i]
	pitch := f.across + 1
	if r.shape == level.Niched {
		pitch += pitch % 2
	}
	count := min((breadth(r.bounds, side)+2)/pitch, 3)
	first := middle(r.bounds, side) - (count-1)*pitch
	if count < 2 || first%2 != f.across%2 {
		return false
	}
	for n := range count {
		a := wing(straight(i, r.bounds, side, first+2*n*pitch, 2-f.across%2, 1), f)
		if !l.build(&a, paired) {
			continue
		}
		// Two bays that are not mirrored across the room mirror each other.
		if last := len(l.rooms) - 1; built && paired && l.rooms[last].twin == none && l.rooms[last-1].twin == none && count == 2 {
			l.pair(last-1, last, mirror{side.Upright(), middle(r.bounds, side)})
		}
		built = true
	}
	return built
}
