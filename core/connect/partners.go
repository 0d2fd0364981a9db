package connect

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
)

// couple is two rooms, by their places in the list of rooms being joined.
type couple [2]int32

// matching joins each room to a partner, and keeps the books that pruning needs. Corridors that
// happen to cross do not count as a join here.
type matching struct {
	*Digger
	rooms     []int
	nearby    *nearby
	joined    grid.Sets // of spaces
	made      int
	connected bool
}

func (d *Digger) joinPartners(options param.Values) {
	b := d.b
	m := matching{Digger: d, rooms: b.RoomsHere(), connected: options.Bool(Connected)}
	if len(m.rooms) < 2 {
		return
	}
	m.nearby = newNearby(b, m.rooms)
	m.joined = make(grid.Sets, len(b.Graph.Spaces))
	for space := range m.joined {
		m.joined[space] = int32(b.Graph.Suite(int32(space)))
	}
	eachRoom, budget := options.Bool(EachRoom), len(m.rooms)+options.Int(Delta)

	wishes := m.wishes(options.Text(Partner), eachRoom)
	if !m.connected {
		wishes = prune(wishes, len(m.rooms), budget, eachRoom)
	}
	var spare []couple
	for _, wish := range wishes {
		if m.apart(wish) {
			m.make(wish)
		} else {
			spare = append(spare, wish)
		}
	}
	if m.connected || eachRoom {
		m.makeNeeded()
	}
	for _, wish := range spare {
		if m.made < budget {
			m.make(wish)
		}
	}
}

// wishes lists each room with the partner that it picks, once for a pair that pick each other.
func (m *matching) wishes(rule string, eachRoom bool) []couple {
	if rule == noPartner {
		return nil
	}
	partners := make([]int32, len(m.rooms))
	wishes := make([]couple, 0, len(m.rooms))
	for i := range int32(len(m.rooms)) {
		partner := i
		switch {
		case !eachRoom && m.dice.Percent(50):
		case rule == closest:
			partner = m.nearby.nearest[i][0]
		case rule == farthest:
			partner = m.nearby.farthest(i)
		default:
			partner = (i + 1 + int32(m.dice.Below(len(m.rooms)-1))) % int32(len(m.rooms))
		}
		partners[i] = partner
		if partner > i || partners[partner] != i {
			wishes = append(wishes, couple{i, partner})
		}
	}
	return wishes
}

// LongSteps guesses how many steps of corridor it takes to join that many rooms of an area to
// partners that may lie anywhere in it. It is 0 if the options pick near ones. The farthest lie in
// the corners, so paths to them share a few trunks.
func LongSteps(options param.Values, rooms int, area grid.Rect) (steps int64, onTrunks bool) {
	steps = int64(rooms) * int64(area.Width+area.Height)
	switch options.Text(Transitions) {
	case portals:
		return 0, false
	case both:
		steps = steps * int64(100-options.Int(Portals)) / 100
	}
	switch options.Text(Partner) {
	case farthest:
		return steps * 3 / 4, true
	case random:
		return steps / 3, false
	}
	return 0, false
}

// prune drops wishes until they are within budget: first those that close a loop, then any that
// no room depends on.
func prune(wishes []couple, rooms, budget int, eachRoom bool) []couple {
	degree, joined := make([]int32, rooms), grid.NewSets(rooms)
	for _, wish := range wishes {
		degree[wish[0]]++
		degree[wish[1]]++
	}
	excess := len(wishes) - budget
	for _, loopsOnly := range [2]bool{true, false} {
		kept := wishes[:0]
		for _, wish := range wishes {
			needed := eachRoom && min(degree[wish[0]], degree[wish[1]]) == 1
			if loopsOnly && joined.Join(int(wish[0]), int(wish[1])) || needed || excess <= 0 {
				kept = append(kept, wish)
				continue
			}
			degree[wish[0]]--
			degree[wish[1]]--
			excess--
		}
		wishes = kept
	}
	return wishes
}

// makeNeeded joins rooms that the wishes left apart or alone, from ever wider lists of pairs.
func (m *matching) makeNeeded() {
	if m.done() {
		return
	}
	groups := make([]int32, len(m.rooms))
	for i := range groups {
		groups[i] = int32(m.joined.Find(m.space(int32(i))))
	}
	for _, pair := range m.nearby.pairs(groups) {
		m.makeIfNeeded(pair)
	}
	if m.done() {
		return
	}
	b := m.b
	if m.portalsPercent == 100 {
		m.chainPortals()
		return
	}
	place := make([]int32, len(b.Map.Rooms)+1)
	for i, id := range m.rooms {
		place[id] = int32(i + 1)
	}
	for _, pair := range neighbours(b, m.dice, max(b.Area.Width, b.Area.Height)) {
		here, there := place[b.Graph.Spaces[pair.From].Room]-1, place[b.Graph.Spaces[pair.To].Room]-1
		switch {
		case here >= 0 && there >= 0:
			m.makeIfNeeded(couple{here, there})
		case !m.connected && max(here, there) >= 0 && m.alone(max(here, there)):
			m.joinPair(&pair, usualEffort) // it can only reach a corridor
		}
	}
}

// chainPortals threads the rooms that have cells to spare. Every tree of joins has such a room.
func (m *matching) chainPortals() {
	const twoPortalsAndALadder = 3
	last := int32(-1)
	for i, id := range m.rooms {
		if m.b.Vacancies(id) >= twoPortalsAndALadder {
			if last >= 0 {
				m.makeIfNeeded(couple{last, int32(i)})
			}
			last = int32(i)
		}
	}
}

func (m *matching) done() bool {
	for i := range int32(len(m.rooms)) {
		if m.needs(couple{0, i}) {
			return false
		}
	}
	return true
}

func (m *matching) needs(l couple) bool {
	if m.connected {
		return m.apart(l)
	}
	return m.alone(l[0]) || m.alone(l[1])
}

func (m *matching) alone(room int32) bool {
	return m.b.Graph.Spaces[m.b.SpaceOf(m.rooms[room])].Ways == 0
}

func (m *matching) space(room int32) int { return int(m.b.SpaceOf(m.rooms[room])) }

func (m *matching) apart(l couple) bool {
	return m.joined.Find(m.space(l[0])) != m.joined.Find(m.space(l[1]))
}

func (m *matching) makeIfNeeded(l couple) {
	if m.needs(l) {
		m.make(l)
	}
}

func (m *matching) make(l couple) {
	room, other := m.rooms[l[0]], m.rooms[l[1]]
	if m.joinBy(room, other, func() bool { return m.Join(room, other) }) {
		m.joined.Join(m.space(l[0]), m.space(l[1]))
		m.made++
	}
}
