package main

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/style"
)

// page is one file of the catalogue, with the links that it should hold.
type page struct {
	name   string
	wishes []wish
}

type wish struct {
	query    string
	withText bool
}

// unfrozen lists the styles, steps, parameters and examples that are in no release yet, and so may still change.
var unfrozen = []string{
	"halls", "chained", "dress", "motif", "furniture_percent", "water_percent", "levels", "edits",
	"mirrored", "mine", "vault", "riverside", // example plans
}

func pages() (all []page) {
	for _, s := range style.All {
		if !slices.Contains(unfrozen, s.Name) {
			all = append(all, page{s.Name, styleWishes(s)})
		}
	}
	for _, example := range plan.Examples {
		if slices.Contains(unfrozen, example.Name) {
			continue
		}
		text := "&plan=" + url.QueryEscape(example.Text)
		all = append(all, page{"plan-" + example.Name, []wish{
			{"seed=1" + text, true}, {"seed=ember" + text, true}, {"seed=again&reroll=contents:1" + text, false},
		}})
	}
	return append(all, page{"plans-at-random", randomPlans()})
}

func styleWishes(s *style.Style) []wish {
	base := "style=" + s.Name + "&seed="
	wishes := []wish{
		{base + "1", true},
		{base + url.QueryEscape("Ærø 龍"), true},
		{base + "small&width=33&height=32", true},
		{base + "again&reroll=contents:2", false},
		{base + "large&width=256&height=200" + counts(s, 12), false},
		{base + "huge&width=1024&height=700" + counts(s, 100), false},
	}
	for _, spec := range s.Params {
		if slices.Contains(unfrozen, spec.Name) {
			continue
		}
		for _, value := range otherValues(spec) {
			text := spec.Format(value)
			wishes = append(wishes, wish{base + spec.Name + "-" + text + "&" + spec.Name + "=" + text, false})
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
		values = []param.Value{param.Flag(false), param.Flag(true)}
	case param.Int:
		values = []param.Value{param.Number(low), param.Number(high)}
	case param.Range:
		values = []param.Value{param.Span(low, low), param.Span(low, high)}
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

// randomPlans reach the options, regions and mixtures of steps that no style uses.
func randomPlans() (wishes []wish) {
	const count, mostCells = 150, 200 * 200
	for n := 0; len(wishes) < count; n++ {
		pairs := trial.Plan(dice.New("catalogue", strconv.Itoa(n)).Between)
		for i := range pairs {
			if pairs[i].Name == style.Seed.Name {
				pairs[i].Value = strconv.Itoa(len(wishes))
			}
		}
		if d, err := trial.Run(pairs); err == nil && d != nil && len(d.Cells) <= mostCells {
			wishes = append(wishes, wish{link.Format(pairs), false})
		}
	}
	return wishes
}
