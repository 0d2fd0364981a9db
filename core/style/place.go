package style

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/step"
)

// place returns the style with levels, and with the parameters of a motif, of which usual is the default.
func place(layout Style, usual string) *Style {
	s := layout
	s.Params = slices.Concat([]*param.Spec{dress.Motif.WithDefault(param.Word(usual)), Levels}, layout.Params, []*param.Spec{dress.Furniture, dress.Water})
	top, lower := dressed(layout.Plan), dressed(layout.Plan)
	if layout.under != nil {
		lower = dressed(layout.under)
	}
	s.Plan = func(v param.Values) *plan.Plan { return stacked(v, top, lower) }
	return &s
}

// dressed gives a layout's plan a last line that dresses the map.
func dressed(layout func(param.Values) *plan.Plan) func(param.Values) *plan.Plan {
	return func(v param.Values) *plan.Plan {
		p := layout(v)
		if v.Text(dress.Motif) == motif.None {
			p.Lack(step.Need{Option: dress.Furniture, What: "a motif"}, v)
			p.Lack(step.Need{Option: dress.Water, What: "a motif"}, v)
			return p
		}
		p.Leave()
		p.Do(dress.Step, v)
		return p
	}
}
