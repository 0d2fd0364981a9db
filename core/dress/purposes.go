package dress

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/stable"
)

// district is the rooms that share out a motif's purposes among themselves.
type district struct {
	region, motif string
}

// tally counts a district's rooms, and the uses of each of its motif's purposes.
type tally struct {
	rooms int
	uses  []int
}

// choosePurposes goes from the largest room down, so that the rooms that matter pick first. The
// rooms with the ladders take their part in that, and only then become the entrance and the goal,
// so that a ladder that moves changes no other room.
func (d *dresser) choosePurposes(w *ways) {
	d.findTraits(w)
	order, tallies := make([]*site, 0, len(d.sites)), map[district]*tally{}
	for i := range d.sites {
		s := &d.sites[i]
		if s.tract == nil {
			continue
		}
		order = append(order, s)
		t := tallies[s.district()]
		if t == nil {
			t = &tally{uses: make([]int, len(s.tract.Purposes))}
			tallies[s.district()] = t
		}
		t.rooms++
	}
	stable.Sort(order, func(a, b *site) int { return cmp.Or(b.Area-a.Area, a.ID-b.ID) })

	entrance, goal := d.siteAt(d.Exits[0]), d.siteAt(d.Exits[1])
	// In a stack the way in is at the top and the goal at the bottom, but what stands outdoors is a place of its own.
	if d.Above > 0 {
		entrance = nil
	}
	if d.Below > 0 && !d.Outdoors {
		goal = nil
	}
	takeRole := func(s *site, role motif.Traits) {
		if s != nil && s.tract != nil {
			s.traits = s.traits&^motif.Exclusive | cmp.Or(s.traits&motif.Yard, role)
			s.purpose = s.choosePurpose(w, &tally{1, make([]int, len(s.tract.Purposes))})
		}
	}
	for _, s := range order {
		switch {
		case len(tallies) == 1 && (s == entrance || s == goal): // nothing else can move them
		case s.model != nil && s.model.purpose != nil:
			s.purpose = s.model.purpose
		default:
			s.purpose = s.choosePurpose(w, tallies[s.district()])
		}
	}
	for _, id := range d.orders.Gatehouses {
		takeRole(&d.sites[id-1], motif.Entrance)
	}
	takeRole(entrance, motif.Entrance)
	takeRole(goal, motif.Goal)
	for _, s := range order {
		for _, purpose := range s.tract.Purposes {
			if purpose.Name == s.Drawing {
				s.purpose = purpose
			}
		}
		s.Purpose = s.purpose.Name
	}
}

func (s *site) district() district { return district{s.Region, s.Motif} }

func (s *site) choosePurpose(w *ways, t *tally) *motif.Purpose {
	const (
		liking   = 3 // each trait liked makes a purpose 2³ times as likely
		tiring   = 3 // and each use more than its share, 2³ times less
		quotaFor = 24
	)
	const usual = 32 // lists no longer than this stay off the heap
	beside := make([]string, 0, usual)
	for _, step := range s.doorsteps {
		for other := range w.roomsBeyond(step.door, s) {
			if other.purpose != nil && other.district() == s.district() {
				beside = append(beside, other.Purpose)
			}
		}
	}
	purposes, rounds := s.tract.Purposes, (t.rooms+quotaFor-1)/quotaFor
	weights := zeroed(make([]int, 0, usual), len(purposes))
	for i, p := range purposes {
		if !s.suits(p) || p.Most != 0 && t.uses[i] >= p.Most*rounds {
			continue
		}
		likes := bits.OnesCount32(uint32(p.Likes & s.traits))
		if slices.ContainsFunc(p.Beside, func(name string) bool { return slices.Contains(beside, name) }) {
			likes++
		}
		weights[i] = 1 + p.Weight<<(6+liking*min(likes, 2))>>min(tiring*t.uses[i]/rounds, 9)
	}
	chosen := s.roll(forPurpose).Weighted(weights)
	t.uses[chosen]++
	s.Purpose = purposes[chosen].Name
	return purposes[chosen]
}

func (s *site) suits(p *motif.Purpose) bool {
	return s.traits&p.Needs == p.Needs && s.traits&p.Shuns == 0 && s.traits&motif.Exclusive == p.Needs&motif.Exclusive &&
		s.Area >= p.LeastArea && s.Area <= p.MostArea && min(s.Bounds.Width, s.Bounds.Height) >= p.LeastWidth
}
