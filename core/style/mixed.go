package style

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var (
	shapeWeights = []*param.Spec{
		weight(carve.RectShape, "Rectangles", param.Layout, 5),
		weight(carve.RoundShape, "Rounds", param.Layout, 2),
		weight(carve.DiamondShape, "Diamonds", param.Layout, 2),
		weight(carve.CaveShape, "Caves", param.Layout, 2),
		weight(carve.NestShape, "Diamonds in rounds", param.Layout, 0),
	}
	pathWeights = []*param.Spec{
		weight(connect.Straight, "Straight paths", param.Passages, 5),
		weight(connect.Curved, "Curved paths", param.Passages, 1),
		weight(connect.Wander, "Wandering paths", param.Passages, 2),
	}
)

var mixed = Style{
	Name: "mixed", Title: "Mixed",
	Help: "Rooms of every shape and paths of every kind, drawn by weights.",
	Params: slices.Concat(
		[]*param.Spec{Width.WithMin(8), Height.WithMin(8), carve.RoomsCount.WithDefault(param.Number(16))},
		shapeWeights,
		[]*param.Spec{
			carve.RoomSize.WithDefault(param.Between(4, 10)), carve.RoundRadius.WithDefault(param.Between(3, 6)),
			carve.DiamondRadius, carve.CaveArea, carve.Spacing, carve.ConnectWhen,
		},
		pathWeights,
		[]*param.Spec{
			connect.Loops.WithDefault(param.Number(25)),
			populate.Doors, populate.Secrets, populate.Locks.WithDefault(param.Number(1)), populate.Contents,
		},
	),
	layOut: func(p *plan.Plan, v param.Values) {
		paths := connect.Curves.Is(mix(v, pathWeights))
		p.Do(carve.Rooms, v, carve.Shape.Is(mix(v, shapeWeights)), paths)
		p.Do(connect.Step, v, paths)
	},
}

const weightSuffix = "_weight"

func weight(choice, label string, group param.Group, usual int) *param.Spec {
	return &param.Spec{
		Name: choice + weightSuffix, Label: label, Type: param.Int, Group: group, Max: 10, Default: param.Number(usual),
		Help: "How often to draw " + strings.ToLower(label) + ", against the others. If all are 0, the first kind is used.",
	}
}

// mix spells the weights as a step's option.
func mix(v param.Values, weights []*param.Spec) param.Value {
	var parts []string
	for _, spec := range weights {
		if n := v.Int(spec); n > 0 {
			parts = append(parts, strings.TrimSuffix(spec.Name, weightSuffix)+"*"+strconv.Itoa(n))
		}
	}
	if parts == nil {
		return param.Word(strings.TrimSuffix(weights[0].Name, weightSuffix))
	}
	return param.Word(strings.Join(parts, ","))
}
