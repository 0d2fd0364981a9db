// Package halls lays out something that was built: an axis from the entrance through a great hall
// to a grand last room, with mirrored wings, loops that have a purpose, and some ruin.
//
// Each room is attached to a wall of an earlier one, so the plan is connected and tidy as it grows.
// The loops follow Joris Dormans' cyclic generation.
package halls

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The options of halls.
var (
	Symmetry = &param.Spec{
		Name: "symmetry_percent", Label: "Symmetry", Type: param.Int, Group: param.Layout,
		Max: 100, Default: param.Value{Low: 95},
		Help: "How often a side room is built with a twin that mirrors it.",
	}
	Loops = &param.Spec{
		Name: "loops_percent", Label: "Loops", Type: param.Int, Group: param.Passages,
		Max: 100, Default: param.Value{Low: 50},
		Help: "How many ways round are built: through the wings, by a dangerous short cut, and back from the last room in secret.",
	}
	Ruin = &param.Spec{
		Name: "ruin_percent", Label: "Ruin", Type: param.Int, Group: param.Layout,
		Max: 100, Default: param.Value{Low: 15},
		Help: "How much of the wings has fallen in, or been broken into by caves.",
	}
)

// Step fills the current region with halls.
var Step = &step.Kind{
	Name:       "halls",
	Help:       "Builds an axis from an entrance through a great hall to a last room, with mirrored wings and loops.",
	Options:    []*param.Spec{Symmetry, Loops, Ruin},
	MakesRooms: true,
	Run:        run,
}

func run(c *step.Context) error {
	if c.Area.Empty() {
		return nil
	}
	l := build.Spare[layout](&c.Spares)
	*l = layout{
		vocabulary: readVocabulary(), claims: claimsIn(c.Builder), area: c.Area, dice: c.Dice,
		symmetry: c.Options.Int(Symmetry), loops: c.Options.Int(Loops), ruin: c.Options.Int(Ruin),
		rooms: l.rooms[:0], passages: l.passages[:0], choices: l.choices, spans: l.spans,
	}
	l.layOut()
	l.carve(c)
	return nil
}
