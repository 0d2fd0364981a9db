package story

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// nearby is how many steps an item may lie from the furniture that its sentence names.
const nearby = 3

// scene is what is true of a room.
type scene struct {
	purpose  string
	facts    []string
	features []*level.Feature
	// counts and rows index the features by kind and by row, for a great cave holds thousands.
	counts map[string]int
	rows   map[int][]*level.Feature
	// focus is where the item in hand lies, or nil.
	focus *grid.Point
}

func (s *scene) add(fact string, holds bool) {
	if holds {
		s.facts = append(s.facts, fact)
	}
}

// has reports whether any of some facts and features, with commas between them, is here.
func (s *scene) has(names string) bool {
	for name := range strings.SplitSeq(names, ",") {
		if slices.Contains(s.facts, name) || s.countOf(name) > 0 {
			return true
		}
	}
	return false
}

// countOf counts a kind of feature, and gives 0 if none is near the focus.
func (s *scene) countOf(kind string) int {
	count := s.counts[kind]
	if s.focus == nil || count == 0 {
		return count
	}
	isNear := func(f *level.Feature) bool { return f.Kind == kind && f.Bounds.Distance(grid.Spot(*s.focus)) <= nearby }
	for y := s.focus.Y - nearby; y <= s.focus.Y+nearby; y++ {
		if slices.ContainsFunc(s.rows[y], isNear) {
			return count
		}
	}
	return 0
}

func newScene(features []*level.Feature) scene {
	s := scene{features: features, counts: map[string]int{}, rows: map[int][]*level.Feature{}}
	for _, f := range features {
		s.counts[f.Kind]++
		for y := f.Bounds.Y; y < f.Bounds.Bottom(); y++ {
			s.rows[y] = append(s.rows[y], f)
		}
	}
	return s
}

// feature fills a gap such as {urn}, {the urn} or {one urn,crate}, and says how many it names.
func (s *scene) feature(gap string, roll dice.Dice) (words string, count int) {
	form, list, found := strings.Cut(gap, " ")
	if !found {
		form, list = "", gap
	}
	names := strings.Split(list, ",")
	dice.Shuffle(&roll, names)
	for _, name := range names {
		count := s.countOf(name)
		if count == 0 {
			continue
		}
		kind := feature.Named(name)
		switch _, heap, _ := strings.Cut(kind.One, " of "); {
		case strings.HasSuffix(heap, "s") && form != "one": // bones, and not two scatters of bones
			return strings.TrimSpace(form + " " + heap), 2
		case count == 1 && form == "":
			return article("a ", kind.One) + kind.One, 1
		case count == 1:
			return "the " + kind.One, 1
		case form == "one":
			return "one " + kind.One, 1
		case form == "the":
			return "the " + kind.Many, count
		default:
			return spell(count) + " " + kind.Many, count
		}
	}
	return "", 0
}

// look gathers what anyone can see of a room.
func (s *survey) look(id int) scene {
	const small, large = 12, 45 // cells
	sc := newScene(s.sites[id].features)
	sc.add("outdoors", s.Outdoors)
	sc.add("borrowed", s.book(id) != s.key.tale.book)
	sc.facts = append(sc.facts, s.book(id).motif, s.key.tale.cast["nature"])
	if id == 0 {
		return sc
	}
	room := &s.Rooms[id-1]
	var ground [len(level.TerrainNames)]int
	for p := range room.Bounds.Cells {
		if s.roomAt(p) == id {
			ground[s.Terrain[s.Index(p)]]++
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
