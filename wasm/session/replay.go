package session

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/view"
)

// WindTo shows one step of a replay. From its last on, that is the finished map.
func (s *Session) WindTo(step, last int) {
	if step = max(step, 0); step >= last {
		step = view.Finished
	}
	s.ChangeLook(func(look *view.Settings) { look.Step = step })
}

// LastStep returns that of the shown map's replay.
func (e *Easel) LastStep() int {
	if e.Facts == nil {
		return 0
	}
	return e.Facts.Frames - 1
}

// StepOf returns the step of the shown map's replay that a look comes to.
func (e *Easel) StepOf(look view.Settings) int {
	if look.Step == view.Finished {
		return e.LastStep()
	}
	return min(look.Step, e.LastStep())
}

// Caption says where the replay stands.
func (e *Easel) Caption() string {
	switch last := strconv.Itoa(e.LastStep()); {
	case e.Facts == nil:
		return ""
	case e.Shown.Look.Step == view.Finished:
		return "Built in " + last + " steps"
	default:
		return strconv.Itoa(e.StepOf(e.Shown.Look)) + " of " + last + ": " + e.Step.Caption
	}
}
