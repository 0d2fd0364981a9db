// Package step says what a step of a plan is. The steps themselves are in packages of their own.
package step

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

// Phase says when a step runs. The phases run in order, and within each the lines do.
type Phase uint8

// The phases.
const (
	// LayOut steps make rooms and join them. The phase ends with the ladders.
	LayOut Phase = iota
	// Stock steps hang doors and place items, and move no wall. Each stands once in a plan.
	Stock
	// Dress steps say what kind of place the finished map is.
	Dress
)

// Kind declares a step: the word that starts its line, its options, and what it does.
type Kind struct {
	Name    string
	Help    string
	Options []*param.Spec
	// Needs lists the options that only apply beside others.
	Needs []Need
	Phase Phase
	// MakesRooms is set for the steps of which a plan needs at least one.
	MakesRooms bool
	// OpenAir steps build what stands under the sky, once it is dressed.
	OpenAir bool
	// WholeMap steps see the whole map, whichever region their line is in.
	WholeMap bool
	// TakesRegions steps name two or more regions ahead of their options.
	TakesRegions bool
	// Run does one line of a LayOut or Stock step. It returns an error, which names the cause but
	// not the line, if the step cannot be met.
	Run func(*Context) error
	// Dress does all the lines of a Dress step at once.
	Dress func(*DressContext) error
	// Bares reports whether a line of a Dress step leaves its region bare. It may be nil.
	Bares func(param.Values) bool
}

// Context is what one line of a LayOut or Stock step works with. The builder is confined to the
// line's region.
type Context struct {
	*build.Builder
	Options param.Values
	// Dice is this line's own stream.
	Dice *dice.Dice
	// Regions holds the regions that the line names.
	Regions []*level.Region
	// Later holds the regions that each later line of the same step names.
	Later [][]*level.Region
	// Drawn holds the rooms that the plan draws as text, by name.
	Drawn map[string]*Drawing
	// Course and Orders are kept from each step to the next.
	Course Course
	Orders Orders
	// Line is the number of the line.
	Line int
	// ToDress holds the plan's lines of the Dress phase.
	ToDress Lines
}

// DressContext is what a Dress step works with.
type DressContext struct {
	// Map is finished. A step adds a frame to its replay with Map.StartFrame.
	Map *level.Map
	// Seed is the plan's, and ContentsSeed the seed= of its Stock phase. With those of a Line,
	// they are the keys from which a step derives its dice.
	Seed, ContentsSeed string
	Lines              Lines
	// Stock holds the options of the Stock phase's lines.
	Stock  param.Values
	Orders *Orders
	Spares *build.Spares
}

// Line is one line of a Dress step.
type Line struct {
	Kind    *Kind
	Options param.Values
	// Region is nil for the whole map.
	Region *level.Region
	// RegionSeed is the seed= of the "in" line above, and Seed the line's own.
	RegionSeed, Seed string
	// Number counts from 1 in the plan's text.
	Number int
}

// Lines are in the plan's order, and later ones override earlier ones.
type Lines []Line

// Bare reports whether the line leaves its region as it was laid out.
func (l Line) Bare() bool { return l.Kind.Bares != nil && l.Kind.Bares(l.Options) }

// Any reports whether any line dresses its region.
func (lines Lines) Any() bool {
	return slices.ContainsFunc(lines, func(l Line) bool { return !l.Bare() })
}

// At returns the line that dresses a cell, or nil if it stays bare.
func (lines Lines) At(p grid.Point) *Line {
	for i := len(lines) - 1; i >= 0; i-- {
		if l := &lines[i]; l.Region == nil || l.Region.Mask.Has(p) {
			if l.Bare() {
				break
			}
			return l
		}
	}
	return nil
}

// Fault is an error that lies with a given line, or else with the one that made a space, and not
// with the one that found it.
type Fault struct {
	Line    int
	Space   int32
	Message string
}

func (f *Fault) Error() string { return f.Message }
