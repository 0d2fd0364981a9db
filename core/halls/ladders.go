package halls

// keepApproach keeps the rock clear from the entrance to the edge of the region.
func (l *layout) keepApproach(r *room) {
	back := r.head.Opposite()
	r.axial, r.doors, l.up = r.axial|back, r.doors|back, new(r.bounds.Edge(back).Centre())
	place := middle(r.bounds, back)
	l.take(beyond(r.bounds, back, place, r.across+4, l.area.Width+l.area.Height).Intersect(l.area))
	if l.ward.wanted > longestAxis && l.dice.Percent(60) {
		// It stands out from the rest, like a porch.
		l.take(beyond(r.bounds.Edge(r.head), back, place, r.across+2*l.dice.Between(3, 9), r.deep+approach).Intersect(l.area))
	}
}

// placeWayDown picks the down ladder's cell in the ward's last room: by a side wall that has no
// door, or else in the middle. It replaces an earlier ward's only if the room is grand.
func (l *layout) placeWayDown() {
	last := &l.rooms[l.ward.firstWing-1]
	if last.role != sanctum && l.down != nil {
		return
	}
	side := l.eitherHand(last.head)
	if last.doors&side != 0 {
		side = side.Opposite()
	}
	spot := last.bounds.Edge(side).Centre()
	if last.doors&side != 0 {
		spot = last.bounds.Centre()
	}
	l.down = &spot
}
