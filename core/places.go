package core

import (
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
)

// Place is a kind of map that is worth offering by name. It is only the pairs of a link, less a seed.
type Place struct {
	Name, Title string
	Pairs       []param.Pair
}

// Places lists those that the playground offers first.
func Places() []Place {
	place := func(name, title string, words ...string) Place {
		p := Place{Name: name, Title: title}
		for i := 0; i < len(words); i += 2 {
			p.Pairs = append(p.Pairs, param.Pair{Name: words[i], Value: words[i+1]})
		}
		return p
	}
	return []Place{
		place("crypt", "Crypt", "style", "halls"),
		place("temple", "Temple", "style", "halls", "motif", "temple", "symmetry_percent", "100", "ruin_percent", "0"),
		place("flooded_cave", "Flooded cave", "style", "cavern", "motif", "lair", "width", "54", "height", "38",
			"spacing", "2", "loops_percent", "40", "water_percent", "50"),
		place("mine", "Mine", "style", "cavern", "motif", "mine", "width", "54", "height", "38",
			"rooms_count", "13", "cave_area", "30,70", "spacing", "3", "corridor_curves", "straight"),
		place("prison", "Prison", "style", "halls", "motif", "prison", "doors_percent", "100", "locks", "2"),
		place("sewer", "Sewer", "style", "halls", "motif", "sewer", "symmetry_percent", "20", "doors_percent", "35"),
		place("keep", "Keep", "style", "castle", "motif", "keep", "width", "47", "height", "39", "ward_size", "24", "range_depth", "4,5"),
		place("village", "Village", "style", "village", "motif", "hamlet", "width", "54", "height", "38", "lane_spacing", "16"),
		place("riverside", "Keep and village", "plan", plan.Riverside),
	}
}
