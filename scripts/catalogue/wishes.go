package main

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/style"
)

// page is one file of the catalogue, with the links that it should hold.
type page struct {
	name   string
	wishes []wish
}

// wish is a link that is wanted. Its pairs are drawn only if its page has no entry with its seed.
type wish struct {
	seed     string
	pairs    func() []param.Pair
	withText bool
}

func wishFor(seed, query string, withText bool) wish {
	return wish{seed, func() []param.Pair { return link.Parse(query) }, withText}
}

func pages() (all []page) {
	for _, s := range style.All {
		all = append(all, page{s.Name, styleWishes(s)})
	}
	for _, name := range motif.Names {
		all = append(all, page{"motif-" + name, motifWishes(name)})
	}
	for _, example := range plan.Examples {
		text := func() []param.Pair { return core.Plan(example.Text) }
		again := func() []param.Pair { return append(text(), link.Parse("reroll=contents:1")...) }
		all = append(all, page{"plan-" + example.Name, []wish{{"1", text, true}, {"ember", text, false}, {"again", again, false}}})
	}
	return append(all,
		page{"places", placeWishes()}, page{"levels", levelWishes()}, page{"edits", editWishes()},
		page{"plan-lines", lineWishes()}, page{"plans-at-random", randomPlans()})
}

func styleWishes(s *style.Style) []wish {
	base := "style=" + s.Name
	wishes := []wish{
		wishFor("1", base, true),
		wishFor("Ærø 龍", base, false),
		wishFor("small", base+"&width=33&height=32", true),
		wishFor("again", base+"&reroll=contents:2", false),
		wishFor("large", base+"&width=256&height=200"+counts(s, 12), false),
		wishFor("huge", base+"&width=1024&height=700"+counts(s, 100), false),
	}
	for i, spec := range s.Params {
		needs := ""
		if spec == dress.Furniture || spec == dress.Water {
			needs = "&motif=" + motif.Names[i%len(motif.Names)]
		}
		for _, value := range otherValues(spec) {
			text := spec.Format(value)
			if spec == style.Levels {
				needs = "&width=40&height=36"
			}
			wishes = append(wishes, wishFor(spec.Name+"-"+text, base+needs+"&"+spec.Name+"="+text, false))
		}
	}
	return wishes
}

// counts multiplies the numbers of rooms, so that a large map is not empty.
func counts(s *style.Style, times int) (query string) {
	for _, spec := range s.Params {
		if spec.Name == "rooms_count" || spec.Name == "rooms_per_wing" {
			query += "&" + spec.Name + "=" + strconv.Itoa(spec.Default.Low*times)
		}
	}
	return query
}

// otherValues lists every other choice, or the ends of a parameter's usual range.
func otherValues(spec *param.Spec) (others []param.Value) {
	low, high := spec.Min, spec.Max
	if spec.Usual.High != 0 {
		low, high = max(spec.Usual.Low, low), spec.Usual.High
	}
	var values []param.Value
	switch spec.Type {
	case param.Bool:
		values = []param.Value{param.Switch(false), param.Switch(true)}
	case param.Int:
		values = []param.Value{param.Number(low), param.Number(high)}
	case param.Range:
		values = []param.Value{param.Between(low, low), param.Between(low, high)}
	}
	for _, choice := range spec.Choices {
		values = append(values, param.Word(choice))
	}
	for _, value := range values {
		if value != spec.Default {
			others = append(others, value)
		}
	}
	return others
}

// motifWishes holds many seeds, for each draws only a few of a motif's plots, purposes and phrases.
func motifWishes(name string) []wish {
	base := "style=halls&motif=" + name
	wishes := []wish{
		wishFor("text", base, true),
		wishFor("chapters", base+"&width=150&height=120", false),
		wishFor("sparse", base+"&furniture_percent=20&water_percent=0", false),
		wishFor("crowded", base+"&furniture_percent=100&water_percent=100&contents_percent=100&secret_percent=40&locks=3", false),
	}
	for n := range 12 {
		wishes = append(wishes, wishFor(strconv.Itoa(n), base, false))
	}
	return wishes
}

func placeWishes() (wishes []wish) {
	for _, place := range core.Places() {
		for _, seed := range []string{"1", "2", "3"} {
			wishes = append(wishes, wish{place.Name + "-" + seed, func() []param.Pair { return slices.Clone(place.Pairs) }, false})
		}
	}
	return wishes
}

func levelWishes() []wish {
	wishes := []wish{
		wishFor("text", "style=halls&levels=2&width=44&height=36", true),
		wishFor("rerolled", "style=halls&levels=3&reroll=1.all:1,2.contents:2", false),
		wishFor("rerolled-wing", "style=quest&levels=2&reroll=2.nw:1", false),
		wishFor("keep", "style=castle&motif=keep&levels=3", false),
		wishFor("hamlet", "style=village&motif=hamlet&levels=2", false),
	}
	for i, s := range style.All {
		wishes = append(wishes, wishFor(s.Name, "style="+s.Name+"&levels=2&locks=2&width=48&height=40&motif="+motif.Names[i%len(motif.Names)], false))
	}
	return wishes
}
