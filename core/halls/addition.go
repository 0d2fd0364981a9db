package halls

// addition is what is built in one go: a room with its way in, a room with two, or a passage
// between two rooms that stand already.
type addition struct {
	room     room // with no form, if there is none
	passages [2]passage
	count    int // of passages
}

// wing returns the addition of a room at the end of a passage.
func wing(p passage, f *form) addition {
	return addition{room: p.roomAtEnd(f), passages: [2]passage{p}, count: 1}
}

func (l *layout) fits(a *addition) bool {
	if a.room.form != nil && (len(l.rooms)+2 > l.ward.first+mostRooms || !l.roomFits(a.room.bounds)) {
		return false
	}
	for i := range a.count {
		p, to := &a.passages[i], &a.room
		if to.form == nil {
			to = &l.rooms[p.to]
		}
		if end := p.last(); l.rooms[p.from].private || to.private || !to.opens(end.heading.Opposite(), end.Rect) || !l.passageFits(p) {
			return false
		}
	}
	return true
}

func (l *layout) add(a *addition) {
	if a.room.form != nil {
		parent := &l.rooms[a.passages[0].from]
		a.room.inner, a.room.depth = parent.inner, parent.depth+1
		at := l.addRoom(&a.room)
		a.passages[0].to, a.passages[1].to = at, at
	}
	for i := range a.count {
		l.addPassage(&a.passages[i])
	}
}

// build adds something if it fits, and reports whether it did. Where it is to be paired and the
// plan has a place for its mirror image, both are built or neither.
func (l *layout) build(a *addition, paired bool) bool {
	if !l.fits(a) {
		return false
	}
	m, image := l.mirrorFor(a), *a
	if !paired || m == (mirror{}) || !l.reflect(&image, m) {
		l.add(a)
		return true
	}
	if !l.fits(&image) {
		return false
	}
	for i := range a.count {
		image.passages[i].mirrors = len(l.passages) + i
	}
	l.add(a)
	l.add(&image)
	if a.room.form != nil {
		l.pair(len(l.rooms)-2, len(l.rooms)-1, m)
	}
	return true
}

func (l *layout) pair(i, j int, m mirror) {
	l.rooms[i].twin, l.rooms[i].mirror = j, m
	l.rooms[j].twin, l.rooms[j].mirror = i, m
}

// mirrorFor returns the mirror of a twin that the addition adjoins, or else the axis of the room
// that it leaves.
func (l *layout) mirrorFor(a *addition) mirror {
	first := &a.passages[0]
	other := first.from
	if a.count == 2 {
		other = a.passages[1].from
	} else if a.room.form == nil {
		other = first.to
	}
	for _, i := range [2]int{first.from, other} {
		if l.rooms[i].twin != none {
			return l.rooms[i].mirror
		}
	}
	return l.rooms[first.from].axis()
}

// reflect turns an addition into its mirror image, and reports whether it has one.
func (l *layout) reflect(a *addition, m mirror) bool {
	if r := &a.room; r.form != nil {
		if m.cuts(r.bounds) {
			return false
		}
		*r = newRoom(r.form, m.rect(r.bounds), m.side(r.head))
	}
	for i := range a.count {
		p := &a.passages[i]
		p.from = l.imageOf(p.from, m)
		if a.room.form == nil {
			p.to = l.imageOf(p.to, m)
		}
		if p.from == none || p.to == none || m.cuts(p.legs[0].Rect) || p.bends() && m.cuts(p.legs[1].Rect) {
			return false
		}
		for j, old := range p.legs {
			if old.heading != 0 {
				p.legs[j] = leg{m.rect(old.Rect), m.side(old.heading)}
			}
		}
		// Opposite a turn of the axis, a wing stands alone.
		if r := &l.rooms[p.from]; r.private || r.axial&p.legs[0].heading != 0 {
			return false
		}
	}
	return true
}

// imageOf returns the room that a mirror shows in a room's place: its twin, itself, or none.
func (l *layout) imageOf(i int, m mirror) int {
	switch r := &l.rooms[i]; {
	case r.twin != none && r.mirror == m:
		return r.twin
	case m.rect(r.bounds) == r.bounds:
		return i
	}
	return none
}
