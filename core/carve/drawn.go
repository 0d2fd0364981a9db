package carve

import (
	"errors"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// poses counts the ways in which a drawing can lie, turned and mirrored.
const poses = 8

// tracing is a drawing as it lies in one pose.
type tracing struct {
	name  string
	floor stencil
	marks step.Marks
	// verge is the rock that its stencil keeps round it, for walls and the paths to its doors.
	verge int
}

// checkDrawn says why a drawn room among the shapes cannot be placed, if one cannot.
func (k *cutter) checkDrawn() error {
	for _, name := range k.shapes {
		switch drawn := k.Drawn[name]; {
		case drawn == nil:
		case k.Map.Thick && pinched(&drawn.Floor):
			return errors.New("two cells of the drawn room " + name + " touch only at a corner, which thick walls do not allow")
		case drawn.Marks != nil && k.Options.Text(ConnectWhen) == during:
			return errors.New("the drawn room " + name + " has marks, and so needs connect_when=after")
		}
	}
	return nil
}

func pinched(m *grid.Mask) bool {
	for p := range m.Bounds.Cells {
		here, east, south := m.Has(p), m.Has(p.Step(grid.East)), m.Has(p.Step(grid.South))
		if here != east && east == south && here == m.Has(p.Step(grid.East).Step(grid.South)) {
			return true
		}
	}
	return false
}

// drawnRoom traces each pose of a drawing only once, however often it is cut.
func (k *cutter) drawnRoom(name string) stencil {
	pose := 0
	if k.Options.Bool(Turned) {
		pose = k.Dice.Below(poses)
	}
	if k.traced == nil {
		k.traced = map[string]*[poses]tracing{}
	}
	if k.traced[name] == nil {
		k.traced[name] = new([poses]tracing)
	}
	t := &k.traced[name][pose]
	if t.name == "" {
		drawn := turned(k.Drawn[name], pose)
		*t = tracing{name: name, floor: k.stencilOf(level.Drawn, &drawn.Floor, drawn.Floor.Bounds), marks: drawn.Marks}
		t.verge = min(len(t.marks), 1) + min(len(t.marks.Doors()), 1)
	}
	s := t.floor
	if s.drawn = t; t.verge > 0 {
		s.rows, s.Width, s.Height = nil, s.Width+2*t.verge, s.Height+2*t.verge
	}
	return s
}

func (k *cutter) carveDrawn(s stencil) int {
	t, floor := s.drawn, s.drawn.floor
	floor.X, floor.Y = s.X+t.verge, s.Y+t.verge
	id := k.carve(floor)
	if k.Room(id).Drawing = t.name; t.marks != nil {
		k.SetMarks(id, t.marks.Moved(grid.Point{X: floor.X, Y: floor.Y}.Plus))
	}
	return id
}

// turned returns a drawing as it lies in one pose.
func turned(drawn *step.Drawing, pose int) step.Drawing {
	bounds := drawn.Floor.Bounds
	flip := func(p grid.Point) grid.Point {
		if pose&2 != 0 {
			p.X = drawn.Floor.Bounds.Width - 1 - p.X
		}
		if pose&4 != 0 {
			p.Y = drawn.Floor.Bounds.Height - 1 - p.Y
		}
		return p
	}
	swap := func(p grid.Point) grid.Point {
		if pose&1 != 0 {
			p.X, p.Y = p.Y, p.X
		}
		return p
	}
	if pose&1 != 0 {
		bounds = bounds.Transpose()
	}
	return step.Drawing{
		Floor: grid.MaskOf(bounds, func(p grid.Point) bool { return drawn.Floor.Has(flip(swap(p))) }),
		Marks: drawn.Marks.Moved(func(p grid.Point) grid.Point { return swap(flip(p)) }),
	}
}
