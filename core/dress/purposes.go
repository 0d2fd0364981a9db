package dress

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/stable"
)

// district is the rooms of one region and one motif, which share out its purposes among themselves.
type district struct {
	rooms int
	uses  []int // of each purpose
}

// alone returns a district of just this room.
func (s *room) alone() *district { return &district{1, make([]int, len(s.tract.Purposes))} }

// choosePurposes goes from the largest room down, so that the rooms that matter pick first. The
// rooms with the ladders take their part in that, and only then become the entrance and the goal,
// so that a ladder that moves changes no other room.
func (d *dresser) choosePurposes() {
	d.findTraits()
	order, districts := d.queue[:0], map[[2]string]*district{}
	for i := range d.rooms {
		s := &d.rooms[i]
		if s.tract == nil {
			continue
		}
		order = append(order, int32(i))
		name := [2]string{s.Region, s.Motif}
		if s.district = districts[name]; s.district != nil {
			s.district.rooms++
		} else {
			s.district = s.alone()
			districts[name] = s.district
		}
	}
	stable.Sort(order, func(a, b int32) int { return d.Rooms[b].Area - d.Rooms[a].Area })

	entrance, goal := d.roomAt(d.Exits[0]), d.roomAt(d.Exits[1])
	// In a stack the way in is at the top and the goal at the bottom, but what stands outdoors is a place of its own.
	if d.Above > 0 {
		entrance = nil
	}
	if d.Below > 0 && !d.Outdoors {
		goal = nil
	}
	takeRole := func(s *room, role motif.Traits) {
		if s != nil && s.tract != nil {
			s.traits = s.traits&^motif.Exclusive | cmp.Or(s.traits&motif.Yard, role)
			s.purpose = d.choosePurpose(s, s.alone())
		}
	}
	for _, i := range order {
		switch s := &d.rooms[i]; {
		case len(districts) == 1 && (s == entrance || s == goal): // nothing else can move them
		case s.model != nil && s.model.purpose != nil:
			s.purpose = s.model.purpose
		default:
			s.purpose = d.choosePurpose(s, s.district)
		}
	}
	for _, id := range d.orders.RoadEnds {
		takeRole(&d.rooms[id-1], motif.Entrance)
	}
	takeRole(entrance, motif.Entrance)
	takeRole(goal, motif.Goal)
	for _, i := range order {
		s := &d.rooms[i]
		if s.Drawing != "" {
			s.purpose = cmp.Or(s.tract.Purpose(s.Drawing), s.purpose)
		}
		s.Purpose = s.purpose.Name
	}
}

func (d *dresser) choosePurpose(s *room, among *district) *motif.Purpose {
	const (
		liking   = 3 // each trait liked makes a purpose 2³ times as likely
		tiring   = 3 // and each use more than its share, 2³ times less
		quotaFor = 24
	)
	const usual = 32 // lists no longer than this stay off the heap
	purposes, rounds := s.tract.Purposes, (among.rooms+quotaFor-1)/quotaFor
	weights := slices.Grow(make([]int, 0, usual), len(purposes))[:len(purposes)]
	for i, p := range purposes {
		if !s.suits(p) || p.Most != 0 && among.uses[i] >= p.Most*rounds {
			continue
		}
		likes := bits.OnesCount32(uint32(p.Likes & s.traits))
		if p.Beside != nil && d.isBeside(s, p.Beside) {
			likes++
		}
		weights[i] = 1 + p.Weight<<(6+liking*min(likes, 2))>>min(tiring*among.uses[i]/rounds, 9)
	}
	roll := s.dice.At(forPurpose, 0)
	chosen := roll.Weighted(weights)
	among.uses[chosen]++
	s.Purpose = purposes[chosen].Name
	return purposes[chosen]
}

// isBeside reports whether a door leads to a room of the district with one of those purposes.
func (d *dresser) isBeside(s *room, purposes []string) bool {
	for _, step := range s.doorsteps {
		for other := range d.roomsBeyond(step.door, s) {
			if other.purpose != nil && other.district == s.district && slices.Contains(purposes, other.Purpose) {
				return true
			}
		}
	}
	return false
}

func (s *room) suits(p *motif.Purpose) bool {
	return s.traits&p.Needs == p.Needs && s.traits&p.Shuns == 0 && s.traits&motif.Exclusive == p.Needs&motif.Exclusive &&
		s.Area >= p.LeastArea && s.Area <= p.MostArea && min(s.Bounds.Width, s.Bounds.Height) >= p.LeastWidth
}
