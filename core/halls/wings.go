package halls

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// offspring lists the roles of the rooms that a room may lead to, each as likely as the next.
var offspring = [len(roleNames)][]role{
	entrance: {chamber, closet},
	ante:     {chamber, chamber, chamber, gallery, chapel},
	hall:     {chapel, chapel, gallery, gallery, crossing, chamber},
	crossing: {chapel, chamber, chamber, gallery},
	gallery:  {chapel, chapel, crossing, chamber},
	chapel:   {chamber, chamber, closet},
	chamber:  {chamber, chamber, chamber, closet, gallery, chapel},
}

// flankPercent says how often a room of the axis gets wings of its own.
var flankPercent = [len(roleNames)]int{entrance: 20, ante: 70, crossing: 80, gallery: 60}

// flankHall builds on the free walls of the great hall.
func (l *layout) flankHall() {
	for i := l.ward.first; i < l.ward.firstWing; i++ {
		if r := &l.rooms[i]; r.role == hall {
			l.flank(i)
			l.extend(i, l.rooms[i].head)
		}
	}
}

// flankAxis builds beside most of the other rooms of the axis.
func (l *layout) flankAxis() {
	for i := l.ward.first; i < l.ward.firstWing; i++ {
		if l.lacking() > 2 && l.dice.Percent(flankPercent[l.rooms[i].role]) {
			l.flank(i)
		}
	}
}

func (l *layout) flank(i int) {
	side := l.eitherHand(l.rooms[i].head)
	l.extend(i, side)
	l.extend(i, side.Opposite())
}

// growWings adds rooms until the ward has enough. It favours the newest, so wings reach out.
func (l *layout) growWings() {
	for tries := 8 * l.ward.wanted; tries > 0 && l.lacking() > 0; tries-- {
		count := len(l.rooms) - l.ward.first
		i := l.ward.first + max(l.dice.Below(count), l.dice.Below(count))
		if l.rooms[i].role == entrance || l.rooms[i].neighbours&1 != 0 && i >= l.ward.firstWing {
			continue // the way in stands out from the rest
		}
		side := l.rooms[i].head
		if l.dice.Percent(60) {
			side = l.eitherHand(side)
		}
		l.extend(i, side)
	}
}

// extend builds on one wall of a room, if that wall is free and anything fits there.
func (l *layout) extend(i int, side grid.Side) {
	const tries = 4
	r := &l.rooms[i]
	if (r.doors|r.spent)&side != 0 || r.private || offspring[r.role] == nil || r.shape == level.Apse && side == r.head {
		return
	}
	r.spent |= side
	paired, bounds, roles := l.dice.Percent(l.symmetry), r.bounds, offspring[r.role]
	if breadth(bounds, side) >= 9 && side != r.head && l.lacking() >= 4 && l.dice.Percent(45) && l.layBays(i, side, paired) {
		return
	}
	place := middle(bounds, side)
	for try := range tries {
		f := l.rollForm(pick(l.dice, roles))
		if try == tries-1 || f.across%2 != place%2 {
			f = l.rollForm(chamber)
		}
		if f.across%2 != place%2 {
			continue
		}
		p := straight(i, bounds, side, place, 2-place%2, pick(l.dice, []int{1, 1, 1, 1, 1, 3, 3, 4}))
		if place%2 == 1 && l.dice.Percent(15) {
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
	f, bounds := l.rollForm(bay), l.rooms[i].bounds
	count := min((breadth(bounds, side)+1)/(f.across+1), 3)
	first := middle(bounds, side) - (count-1)*(f.across+1)
	if count < 2 || first%2 != f.across%2 {
		return false
	}
	for n := range count {
		a := wing(straight(i, bounds, side, first+2*n*(f.across+1), 2-f.across%2, 1), f)
		built = l.build(&a, paired) || built
	}
	return built
}
