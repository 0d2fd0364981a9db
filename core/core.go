// Package core generates dungeons.
//
//	dungeon, err := core.Generate(core.Style("bsp"), core.Seed("ember"), core.Size(80, 50))
//
// Everything here is safe to call from many goroutines at once.
package core

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/story"
	"github.com/undercroft-maps/undercroft/core/style"
)

// Dungeon is a finished map, with what it takes to make it again.
type Dungeon struct {
	// Map is the top level, unless Level has chosen another.
	*level.Map
	// Levels holds every level, from the top. There is at least one.
	Levels   []*level.Map
	Settings *Settings
	// Notes says which settings were ignored, then where the map holds less than was asked.
	Notes []string
	// Edited says what became of each of the edits. It is nil if there are none, and for players.
	Edited *edit.Result

	plan *plan.Plan
	// reframed is set when Map is a larger copy of one of Levels.
	reframed bool
	key      *story.Key
}

// PlanText returns the plan that made the map. Its rerolls are written in, so with the same
// seed it makes the map again.
func (d *Dungeon) PlanText() string { return d.plan.String() }

// Parts lists what can be rerolled alone on this level: regions, plan.Contents, and in a stack the whole level.
func (d *Dungeon) Parts() []string {
	if plans := d.plan.Levels(); d.Above < len(plans) {
		return plans[d.Above].Parts()
	}
	return nil // players are not told the plan
}

// Generate makes a dungeon. Every option has a default, and a missing seed is drawn fresh.
// The error is a *param.Error, which names the parameter and what it allows.
func Generate(options ...Option) (*Dungeon, error) {
	var pairs []param.Pair
	for _, option := range options {
		pairs = append(pairs, option...)
	}
	settings, err := FromPairs(pairs)
	if err != nil {
		return nil, err
	}
	return settings.Generate()
}

// Styles lists the styles, each with its parameters. They are shared, and must not be changed.
func Styles() []*style.Style { return slices.Clone(style.All) }

// Option is one or more parameters for Generate.
type Option []param.Pair

// Style picks one of Styles by its name.
func Style(name string) Option { return Text(styleName, name) }

// Seed picks the map. It is any text of up to 256 characters.
func Seed(text string) Option { return Text(style.Seed.Name, text) }

// Size sets the map's width and height in cells.
func Size(width, height int) Option {
	return append(Int(style.Width.Name, width), Int(style.Height.Name, height)...)
}

// Plan runs a plan's text in place of a style.
func Plan(text string) Option { return Text(planName, text) }

// Int sets a parameter that takes a whole number.
func Int(name string, n int) Option { return Text(name, strconv.Itoa(n)) }

// Range sets a parameter that takes a least and a most.
func Range(name string, low, high int) Option {
	return Text(name, strconv.Itoa(low)+","+strconv.Itoa(high))
}

// Bool sets a parameter that is on or off.
func Bool(name string, on bool) Option { return Text(name, strconv.FormatBool(on)) }

// Text sets a parameter that takes a choice or text, or any parameter as a link would spell it.
func Text(name, value string) Option { return Option{{Name: name, Value: value}} }
