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
func (rm *room) alone() *district { return &district{1, make([]int, len(rm.tract.Purposes))} }

// choosePurposes goes from the largest room down, so that the rooms that matter pick first. The
// rooms with the ladders take their part in that, and only then become the entrance and the goal,
// so that a ladder that moves changes no other room.
func (d *dresser) choosePurposes() {
	d.findTraits()
	order, districts := d.queue[:0], map[[2]string]*district{}
	latest, among := [2]string{}, (*district)(nil)
	for i := range d.rooms {
		rm := &d.rooms[i]
		if rm.tract == nil {
			continue
		}
		order = append(order, int32(i))
		if name := [2]string{rm.Region, rm.Motif}; name != latest { // mostly it is the same
			if latest, among = name, districts[name]; among == nil {
				among = &district{uses: make([]int, len(rm.tract.Purposes))}
				districts[name] = among
			}
		}
		rm.district = among
		among.rooms++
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
	takeRole := func(rm *room, role motif.Traits) {
		if rm != nil && rm.tract != nil {
			rm.traits = rm.traits&^motif.Exclusive | cmp.Or(rm.traits&motif.Yard, role)
			rm.purpose = d.choosePurpose(rm, rm.alone())
		}
	}
	for _, i := range order {
		switch rm := &d.rooms[i]; {
		case len(districts) == 1 && (rm == entrance || rm == goal): // nothing else can move them
		case rm.model != nil && rm.model.purpose != nil:
			rm.purpose = rm.model.purpose
		default:
			rm.purpose = d.choosePurpose(rm, rm.district)
		}
	}
	for _, id := range d.orders.RoadEnds {
		takeRole(&d.rooms[id-1], motif.Entrance)
	}
	takeRole(entrance, motif.Entrance)
	takeRole(goal, motif.Goal)
	for _, i := range order {
		rm := &d.rooms[i]
		if rm.Drawing != "" {
			rm.purpose = cmp.Or(rm.tract.Purpose(rm.Drawing), rm.purpose)
		}
		rm.Purpose = rm.purpose.Name
	}
}

func (d *dresser) choosePurpose(rm *room, among *district) *motif.Purpose {
	const (
		liking   = 3 // each trait liked makes a purpose 2³ times as likely
		tiring   = 3 // and each use more than its share, 2³ times less
		quotaFor = 24
	)
	const usual = 32 // lists no longer than this stay off the heap
	purposes, rounds := rm.tract.Purposes, (among.rooms+quotaFor-1)/quotaFor
	weights := slices.Grow(make([]int, 0, usual), len(purposes))[:len(purposes)]
	for i, p := range purposes {
		if !rm.suits(p) || p.Most != 0 && among.uses[i] >= p.Most*rounds {
			continue
		}
		likes := bits.OnesCount32(uint32(p.Likes & rm.traits))
		if p.Beside != nil && d.isBeside(rm, p.Beside) {
			likes++
		}
		weights[i] = 1 + p.Weight<<(6+liking*min(likes, 2))>>min(tiring*among.uses[i]/rounds, 9)
	}
	roll := rm.dice.At(forPurpose, 0)
	chosen := roll.Weighted(weights)
	among.uses[chosen]++
	rm.Purpose = purposes[chosen].Name
	return purposes[chosen]
}

// isBeside reports whether a door leads to a room of the district with one of those purposes.
func (d *dresser) isBeside(rm *room, purposes []string) bool {
	for _, step := range rm.doorsteps {
		for other := range d.roomsBeyond(step.door, rm) {
			if other.purpose != nil && other.district == rm.district && slices.Contains(purposes, other.Purpose) {
				return true
			}
		}
	}
	return false
}

func (rm *room) suits(p *motif.Purpose) bool {
	return rm.traits&p.Needs == p.Needs && rm.traits&p.Shuns == 0 && rm.traits&motif.Exclusive == p.Needs&motif.Exclusive &&
		rm.Area >= p.LeastArea && rm.Area <= p.MostArea && min(rm.Bounds.Width, rm.Bounds.Height) >= p.LeastWidth
}
