package connect

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Digger finds paths in the current region, and digs them.
type Digger struct {
	b       *build.Builder
	dice    *dice.Dice
	course  *step.Course
	curves  []string
	weights []int
	sealed  bool
	// width is that of corridors, and swing how far a wandering one strays.
	width, swing int
	// portalsPercent is the share of joins that are portals.
	portalsPercent int

	// The path last found leaves the floor cell from, and ends on its goal's floor.
	from  int
	steps []grid.Side

	queue      frontier
	passed     []stretch   // by the search, as it coasts
	coasted    []grid.Side // the steps of those stretches
	wasted     int         // cells touched by searches that failed
	walks      walkMeter
	broadening broadening
	gates      gateWatch
}

// NewDigger returns a digger that follows the step's corridor_curves.
func NewDigger(c *step.Context) *Digger {
	d := &Digger{b: c.Builder, dice: c.Dice, course: &c.Course, swing: Swing.Default.Low, steps: make([]grid.Side, 0, 64)}
	d.curves, d.weights = c.Options.Mix(Curves)
	return d
}

// end is where a path starts or stops.
type end struct {
	space int32
	// aim holds the cells that a sketch may head for, and near those that a search looks at.
	aim, near grid.Rect
	// wing, unless it is 0, lets a search use any space of that wing.
	wing int32
	// side, unless it is 0, is the only one by which a path may leave.
	side grid.Side
}

func (d *Digger) roomEnd(id int) end {
	room := d.b.Room(id)
	e := end{space: d.b.SpaceOf(id), aim: room.Bounds, near: room.Bounds}
	centre := grid.Spot(room.Bounds.Centre())
	switch {
	case room.Area == room.Bounds.Width*room.Bounds.Height:
		if min(room.Bounds.Width, room.Bounds.Height) > 2 {
			e.aim = room.Bounds.Grow(-1) // doors look better off the corners
		}
	case room.Shape == level.Round:
		e.aim = centre.Grow(1)
	case room.Shape == level.Diamond:
		e.aim = centre // only its tips can take a door
	default:
		spans := d.b.Spans(id)
		middle := spans[len(spans)/2]
		e.aim = grid.Spot(d.b.Point(int(middle.Start + middle.Length/2)))
	}
	return e
}

// cellEnd returns the end at one floor cell. A room of regular shape is free to take the door
// anywhere that suits it.
func (d *Digger) cellEnd(cell int) end {
	const leeway = 4
	if id := d.b.RoomAt(cell); id != 0 {
		if shape := d.b.Room(id).Shape; shape == level.Rect || shape == level.Round || shape == level.Diamond {
			return d.roomEnd(id)
		}
	}
	at := grid.Spot(d.b.Point(cell))
	return end{space: d.b.SpaceAt(cell), aim: at, near: at.Grow(leeway).Intersect(d.b.Area)}
}

// Join digs a corridor between two rooms, and reports whether it found a way.
func (d *Digger) Join(room, other int) bool {
	return d.joinEnds(d.roomEnd(room), d.roomEnd(other), usualEffort)
}

func (d *Digger) joinEnds(from, to end, effort int) bool {
	if d.b.Graph.ShareDoorway(from.space, to.space) {
		return false
	}
	if curve := d.pickCurve(); !d.sketch(from, to, curve) && !d.search(from, to, curve, effort) {
		return false
	}
	if d.passesGate() {
		return false
	}
	d.dig()
	return true
}

func (d *Digger) pickCurve() string {
	curve := d.curves[0]
	if len(d.curves) > 1 {
		curve = d.curves[d.dice.Weighted(d.weights)]
	}
	if curve == random {
		curve = [2]string{Straight, Curved}[d.dice.Below(2)]
	}
	return curve
}

func (d *Digger) dig() {
	switch {
	case len(d.steps) == 1:
		d.b.Doorway(d.from, d.steps[0])
	case d.sealed:
		d.b.DigSealed(d.from, d.steps)
	case d.width > 1:
		d.broaden(d.b.Dig(d.from, d.steps))
	default:
		d.b.Dig(d.from, d.steps)
	}
}

// arrival returns the cell where the path last found ends.
func (d *Digger) arrival() int {
	cell := d.from
	for _, side := range d.steps {
		cell = d.b.Next(cell, side)
	}
	return cell
}
