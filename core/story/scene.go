package story

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// scene is what is true of a room.
type scene struct {
	purpose string
	facts
	features []*level.Feature
	counts   map[string]int
	// inReach holds the kinds of feature that a phrase may name: the room's, or those near the item in hand.
	inReach facts
	// blocks holds the features near each block of cells, for a great cave has thousands.
	blocks map[grid.Point][]*level.Feature
}

// look gathers what anyone can see of a room.
func (vol *volume) look(id int) scene {
	const small, large = 12, 45 // cells
	sc := scene{features: vol.drafts[id].features, counts: map[string]int{}}
	sc.add("outdoors", vol.Outdoors)
	sc.add("borrowed", vol.book(id) != vol.key.tale.book)
	sc.add(vol.book(id).motif, true)
	sc.add(vol.key.tale.cast["nature"], true)
	if id == 0 {
		return sc
	}
	for _, f := range sc.features {
		sc.counts[f.Kind]++
		sc.inReach.add(f.Kind, true)
	}
	room := &vol.Rooms[id-1]
	var ground [len(level.TerrainNames)]int
	for y := room.Bounds.Y; y < room.Bounds.Bottom(); y++ {
		first := y*vol.Width + room.Bounds.X
		for x, owner := range vol.Room[first:][:room.Bounds.Width] {
			if int(owner) == id {
				ground[vol.Terrain[first+x]]++
			}
		}
	}
	for terrain, cells := range ground {
		sc.add(level.TerrainNames[terrain], cells > 0)
	}
	wet := ground[level.Shallows] + ground[level.Deeps]
	sc.purpose = room.Purpose
	sc.add("water", wet > 0)
	sc.add("flooded", 2*wet > room.Area)
	sc.add(room.Shape.String(), true)
	sc.add("small", room.Area <= small)
	sc.add("large", room.Area >= large)
	return sc
}

// focus leaves in reach only the features within a few steps of an item.
func (s *scene) focus(at grid.Point) {
	const nearby, blockBits = 3, 4
	if s.blocks == nil {
		s.blocks = map[grid.Point][]*level.Feature{}
		for _, f := range s.features {
			r := f.Bounds.Grow(nearby)
			for y := r.Y >> blockBits; y <= r.Bottom()>>blockBits; y++ {
				for block := (grid.Point{X: r.X >> blockBits, Y: y}); block.X <= r.Right()>>blockBits; block.X++ {
					s.blocks[block] = append(s.blocks[block], f)
				}
			}
		}
	}
	s.inReach = facts{}
	for _, f := range s.blocks[grid.Point{X: at.X >> blockBits, Y: at.Y >> blockBits}] {
		s.inReach.add(f.Kind, f.Bounds.Distance(grid.Spot(at)) <= nearby)
	}
}

// allows reports whether a phrase is true here.
func (s *scene) allows(p *phrase) bool {
	for i := range p.guards {
		g, met := &p.guards[i], uint64(0)
		for word := range g.any {
			met |= g.any[word] & (s.facts[word] | s.inReach[word])
		}
		if met != 0 == g.negated {
			return false
		}
	}
	return p.purposes == nil || slices.Contains(p.purposes, s.purpose)
}

// feature fills a gap such as {urn}, {the urn} or {one urn,crate}, and says how many it names.
func (s *scene) feature(gap string, roll dice.Dice) (words string, count int) {
	form, list, found := strings.Cut(gap, " ")
	if !found {
		form, list = "", gap
	}
	names := []string{list}
	if strings.IndexByte(list, ',') >= 0 {
		names = strings.Split(list, ",")
		dice.Shuffle(&roll, names)
	}
	i := slices.IndexFunc(names, s.inReach.has)
	if i < 0 {
		return "", 0
	}
	kind, count := feature.Named(names[i]), s.counts[names[i]]
	switch _, heap, _ := strings.Cut(kind.One, " of "); {
	case strings.HasSuffix(heap, "s") && form != "one": // bones, and not two scatters of bones
		return strings.TrimSpace(form + " " + heap), 2
	case count == 1 && form == "" && needsAn([]byte("a "), []byte(kind.One)):
		return "an " + kind.One, 1
	case count == 1 && form == "":
		return "a " + kind.One, 1
	case count == 1:
		return "the " + kind.One, 1
	case form == "one":
		return "one " + kind.One, 1
	case form == "the":
		return "the " + kind.Many, count
	}
	return spell(count) + " " + kind.Many, count
}
