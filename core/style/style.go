// Package style holds the styles. Each is a function from a few parameters to a plan.
package style

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
)

// Style is one kind of dungeon.
type Style struct {
	Name  string
	Title string
	Help  string // one sentence
	// Params holds the style's own parameters. Every style also takes Seed, Reroll and Edits.
	Params []*param.Spec
	// Plan is given a checked value for each of Params.
	Plan func(param.Values) *plan.Plan
	// under lays out the lower levels of a style whose own layout belongs under the sky.
	under func(param.Values) *plan.Plan
}

// The parameters that every style has.
var (
	Seed = &param.Spec{
		Name: "seed", Label: "Seed", Type: param.Text, Group: param.Basics, Max: 256,
		Help: "Any text. The same seed and settings always give the same map.",
	}
	Reroll = &param.Spec{
		Name: "reroll", Label: "Reroll", Type: param.Text, Group: param.Basics, Max: 2000,
		Help: "Rolls some regions, or the doors and contents, again and keeps the rest: nw:2,contents:1. On lower levels: 2.nw:1,3.all:1.",
	}
	Edits = &param.Spec{
		Name: "edits", Label: "Edits", Type: param.Text, Group: param.Basics, Max: 100_000,
		Help: "Changes to the finished map, parted by semicolons: name 12,30: Throne Room; door 14,28 secret; fill 40,9.",
	}
	Width = &param.Spec{
		Name: "width", Label: "Width", Type: param.Int, Group: param.Basics,
		Min: plan.MinSide, Max: plan.MaxSide, Usual: struct{ Low, High int }{20, 200},
		Default: param.Value{Low: plan.DefaultWidth}, Help: "Cells from west to east.",
	}
	Height = &param.Spec{
		Name: "height", Label: "Height", Type: param.Int, Group: param.Basics,
		Min: plan.MinSide, Max: plan.MaxSide, Usual: struct{ Low, High int }{20, 200},
		Default: param.Value{Low: plan.DefaultHeight}, Help: "Cells from north to south.",
	}
)

// Specs lists every parameter that the style takes: Seed, its own, Reroll and Edits.
func (s *Style) Specs() []*param.Spec {
	return append(append([]*param.Spec{Seed}, s.Params...), Reroll, Edits)
}

// Defaults returns the default of each of Params.
func (s *Style) Defaults() param.Values {
	values := make(param.Values, len(s.Params))
	for i, spec := range s.Params {
		values[i] = spec.Is(spec.Default)
	}
	return values
}

// Named returns the style of that name, or nil.
func Named(name string) *Style {
	if i := slices.IndexFunc(All, func(s *Style) bool { return s.Name == name }); i >= 0 {
		return All[i]
	}
	return nil
}

// blank starts a plan at the size that the values give.
func blank(v param.Values, thick bool) *plan.Plan {
	return plan.New(v.Int(Width), v.Int(Height), thick)
}
