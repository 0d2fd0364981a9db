package style

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Levels is a parameter of every style.
var Levels = &param.Spec{
	Name: "levels", Label: "Levels", Type: param.Int, Group: param.Basics, Min: 1, Max: plan.MaxLevels, Default: param.Number(1),
	Help: "How many levels lie on each other, joined by stairs. Adding one changes no layout above it.",
}

// underground says what lies under the motifs that belong under the sky.
var underground = map[string]string{"keep": "prison", "hamlet": "crypt"}

// Plan returns the plan of every level, from a checked value for each of Params.
func (s *Style) Plan(v param.Values) *plan.Plan {
	p := s.level(v)
	if p.Title = s.Title; s.openAir {
		s = &builtHalls
	}
	for range v.Int(Levels) - 1 {
		v = slices.Clone(v)
		for i, setting := range v {
			if below, ok := underground[setting.Value.Text]; ok && setting.Spec.Name == dress.Motif.Name {
				v[i].Value = param.Word(below)
			}
		}
		p.Stack(s.level(v))
	}
	return p
}

// level lays out one level, stocks it, and dresses it if it has a motif.
func (s *Style) level(v param.Values) *plan.Plan {
	p := plan.New(v.Int(Width), v.Int(Height), s.thick)
	s.layOut(p, v)
	p.Do(populate.Step, v)
	if v.Text(dress.Motif) == motif.None {
		p.Lack(step.Need{Option: dress.Furniture, What: "a motif"}, v)
		p.Lack(step.Need{Option: dress.Water, What: "a motif"}, v)
	} else {
		p.Leave()
		p.Do(dress.Step, v)
	}
	return p
}
