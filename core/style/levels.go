package style

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
)

// Levels is a parameter of every style.
var Levels = &param.Spec{
	Name: "levels", Label: "Levels", Type: param.Int, Group: param.Basics, Min: 1, Max: plan.MaxLevels, Default: param.Number(1),
	Help: "How many levels lie on each other, joined by stairs. Adding one changes no layout above it.",
}

// underground says what lies under the motifs that belong under the sky.
var underground = map[string]string{"keep": "prison", "hamlet": "crypt"}

// stacked returns the plan of as many levels as the values ask, each made by one of two functions.
func stacked(v param.Values, top, lower func(param.Values) *plan.Plan) *plan.Plan {
	p := top(v)
	for range v.Int(Levels) - 1 {
		v = slices.Clone(v)
		for i, setting := range v {
			if motif, ok := underground[setting.Value.Text]; ok && setting.Spec.Name == dress.Motif.Name {
				v[i].Value = param.Word(motif)
			}
		}
		p.Stack(lower(v))
	}
	return p
}
