package plan

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/halls"
	"github.com/undercroft-maps/undercroft/core/populate"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Steps lists the steps that any plan may name. Parse takes more.
var Steps = slices.Concat(carve.Steps, []*step.Kind{
	halls.Step, connect.Step, connect.Route, connect.Road, connect.Mirror,
	populate.PutLadders, populate.Stock, populate.Step, dress.Step,
})

// implied holds the steps that every map needs. Each ends its phase, unless the plan names it.
// All their options are 0, so populate only hides the keys to gates.
var implied = []*line{allZero(connect.Finish), allZero(populate.Ladders), allZero(populate.Step)}

func allZero(kind *step.Kind) *line {
	l := stepLine(kind)
	for i := range l.options {
		l.options[i].Value.Low = 0
	}
	return l
}
