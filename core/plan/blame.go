package plan

import (
	"cmp"
	"slices"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// blame lays a step's error at a line: its own, or the plan's last if the step is only implied.
func (r *runner) blame(err error, number int) error {
	if err == nil {
		return nil
	}
	if fault, ok := err.(*step.Fault); ok { //nolint:errorlint // steps do not wrap, and errors.As would bring in reflection
		for _, t := range r.tasks {
			if t.firstSpace != 0 && t.firstSpace <= fault.Space {
				number = t.number
			}
		}
		number = cmp.Or(fault.Line, number)
	}
	if number == 0 {
		return errorAt(r.lines[len(r.lines)-1].number, "the plan cannot be finished: "+err.Error())
	}
	return errorAt(number, err.Error())
}

func (p *Plan) noRoom() error {
	if i := slices.IndexFunc(p.lines, (*line).makesRooms); i >= 0 {
		return errorAt(p.lines[i].number, "the plan makes no room: there is no space for one here")
	}
	return errorAt(max(p.heading.number, 1), `the plan makes no room: add a step that does, such as "rooms" or "bsp"`)
}

func errorAt(number int, message string) error {
	return &param.Error{Param: "plan", Line: number, Message: message}
}
