// Package style holds the styles. Each is a function from a few parameters to a plan.
package style

import (
	"cmp"
	"slices"

	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/motif"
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

	// layOut adds the lines that make and join a level's rooms.
	layOut func(*plan.Plan, param.Values)
	thick  bool
	// openAir styles belong under the sky, so their lower levels are halls.
	openAir bool
	// motif is the default, if that is not none.
	motif string
}

// All lists the styles in the order that they are offered.
var All = offer(&builtHalls, &quest, &rooms, &bsp, &cavern, &mixed, &castle, &village, &cellular, &maze, &growth, &polyomino)

// offer gives each style the parameters of a motif and of levels.
func offer(styles ...*Style) []*Style {
	for _, s := range styles {
		usual := dress.Motif.WithDefault(param.Word(cmp.Or(s.motif, motif.None)))
		s.Params = slices.Concat([]*param.Spec{usual, Levels}, s.Params, []*param.Spec{dress.Furniture, dress.Water})
	}
	return styles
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
		Min: plan.MinSide, Max: plan.MaxSide, Usual: param.Between(20, 200),
		Default: param.Value{Low: plan.DefaultWidth}, Help: "Cells from west to east.",
	}
	Height = &param.Spec{
		Name: "height", Label: "Height", Type: param.Int, Group: param.Basics,
		Min: plan.MinSide, Max: plan.MaxSide, Usual: param.Between(20, 200),
		Default: param.Value{Low: plan.DefaultHeight}, Help: "Cells from north to south.",
	}
)

// Specs lists every parameter that the style takes: Seed, its own, Reroll and Edits.
func (s *Style) Specs() []*param.Spec {
	return append(append([]*param.Spec{Seed}, s.Params...), Reroll, Edits)
}

// Defaults returns the default of each of Params.
func (s *Style) Defaults() param.Values { return param.Defaults(s.Params) }

// Named returns the style of that name, or nil.
func Named(name string) *Style {
	if i := slices.IndexFunc(All, func(s *Style) bool { return s.Name == name }); i >= 0 {
		return All[i]
	}
	return nil
}
