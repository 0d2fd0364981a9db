package style

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
)

// place returns the style with the parameters of a motif, of which usual is the default, and with a
// last line in its plan that dresses the map.
func place(layout Style, usual string) *Style {
	s := layout
	s.Params = slices.Concat([]*param.Spec{dress.Motif.WithDefault(param.Word(usual))}, layout.Params, []*param.Spec{dress.Furniture, dress.Water})
	s.Plan = func(v param.Values) *plan.Plan {
		p := layout.Plan(v)
		if v.Text(dress.Motif) != motif.None {
			p.Leave()
			p.Do(dress.Step, v)
		}
		return p
	}
	return &s
}
