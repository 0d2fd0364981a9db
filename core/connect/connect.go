package connect

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Step joins the rooms of the current region.
var Step = &step.Kind{
	Name:    "connect",
	Help:    "Joins the region's suites at their closest cells, by doorways where they touch and paths where they do not, then adds loops.",
	Options: []*param.Spec{Curves, Loops, LoopReach, Partner, Transitions, Portals, EachRoom, Connected, Delta, Width, Swing},
	Needs: []step.Need{
		step.Needs(Swing, Curves, Wander),
		step.Needs(Portals, Transitions, both),
		step.Needs(Delta, Partner, closest, farthest, random),
		{Option: LoopReach, What: "loops_percent above 0", Met: func(v param.Values) bool { return v.Int(Loops) > 0 }},
		{Option: EachRoom, What: "base_connecting, or are_connected=false", Met: func(v param.Values) bool {
			return v.Text(Partner) != noPartner || !v.Bool(Connected)
		}},
	},
	Run: connect,
}

// Finish joins whatever a plan left apart.
var Finish = &step.Kind{Name: "finish", WholeMap: true, Run: finish}

func connect(ctx *step.Context) error {
	d, options := NewDigger(ctx), ctx.Options
	d.width, d.swing = options.Int(Width), options.Int(Swing)
	switch options.Text(Transitions) {
	case portals:
		d.portalsPercent = 100
	case both:
		d.portalsPercent = options.Int(Portals)
	}
	connected := options.Bool(Connected)
	ctx.Map.Apart = ctx.Map.Apart || !connected
	if options.Text(Partner) != noPartner || d.portalsPercent > 0 || !connected {
		d.joinPartners(options)
	}

	var pairs []Pair
	loops, reach := options.Int(Loops), 0
	if loops > 0 {
		reach = roomPitch(d.b) * options.Int(LoopReach) / 100
		pairs = neighbours(d.b, d.dice, reach)
		needed := suitesHere(d.b)
		d.b.ReserveJoins(needed+max(len(pairs)-needed, 0)*loops/100, 0, 0)
	}
	if connected {
		d.joinSuites(pairs)
	}
	d.addNeighbourLoops(pairs, loops, reach)
	return nil
}

// roomPitch is the side of the square that each room of the region would have to itself.
func roomPitch(b *build.Builder) int {
	share, pitch := b.Area.Width*b.Area.Height/max(len(b.RoomsHere()), 1), 1
	for pitch*pitch < share {
		pitch++
	}
	return pitch
}

func finish(ctx *step.Context) error {
	b := ctx.Builder
	joinUp(ctx)
	if ctx.Orders.Asides != nil || ctx.Orders.Marks != nil {
		if err := joinAsides(ctx); err != nil {
			return err
		}
		leadOutDoors(ctx)
		orderDoors(ctx)
	}
	for space := int32(2); !b.Map.Apart && b.Graph.Suites > 1 && int(space) < len(b.Graph.Spaces); space++ {
		if b.Graph.Suite(space) != b.Graph.Suite(1) {
			return &step.Fault{
				Space:   space,
				Message: "what this step makes is walled off from the rest of the map by sealed corridors, drawn walls or a region set aside; leave a way round them",
			}
		}
	}
	return nil
}

// joinUp joins the current region's suites, unless the plan has asked for rooms apart.
func joinUp(c *step.Context) {
	if !c.Map.Apart && c.Graph.Suites > 1 {
		NewDigger(c).joinSuites(nil)
	}
}

// joinSuites joins neighbours, the closest first, wherever they are not yet connected (Kruskal's
// algorithm). It finds the neighbours itself unless it is given them.
func (d *Digger) joinSuites(pairs []Pair) {
	b := d.b
	for effort, reach := usualEffort, 0; suitesHere(b) > 1; {
		if pairs == nil {
			pairs = neighbours(b, d.dice, reach)
		}
		before := b.Graph.Suites
		b.ReserveJoins(min(len(pairs), before), 0, 0)
		for i := range pairs {
			pair := &pairs[i]
			if b.Graph.Suite(pair.From) != b.Graph.Suite(pair.To) {
				pair.used = d.joinPair(pair, effort)
			}
		}
		if effort == desperateEffort && b.Graph.Suites == before {
			return
		}
		// The flood stopped at the fewest pairs that would do. If one failed, look everywhere.
		pairs, effort, reach = nil, desperateEffort, max(b.Area.Width, b.Area.Height)
	}
}

// joinPair opens a doorway between neighbours that touch, and digs between those that do not.
func (d *Digger) joinPair(pair *Pair, effort int) bool {
	b := d.b
	if pair.side == 0 {
		return d.joinEnds(d.cellEnd(int(pair.a)), d.cellEnd(int(pair.b)), effort)
	}
	if b.Graph.ShareDoorway(pair.From, pair.To) || d.bypassesGate(pair.From, pair.To) {
		return false
	}
	b.Doorway(int(pair.a), pair.side)
	return true
}

// portal joins two rooms by a portal, if each can spare a cell and still have one for a ladder.
func (d *Digger) portal(room, other int) bool {
	b := d.b
	if b.Vacancies(room) < 2 || b.Vacancies(other) < 2 || d.bypassesGate(b.SpaceOf(room), b.SpaceOf(other)) {
		return false
	}
	b.AddPortal(b.Spot(room, d.dice), b.Spot(other, d.dice))
	return true
}

// joinBy makes a portal or, by way of dig, a corridor, as the share of portals says.
func (d *Digger) joinBy(room, other int, dig func() bool) bool {
	if d.portalsPercent > 0 && d.dice.Percent(d.portalsPercent) && d.portal(room, other) {
		return true
	}
	return d.portalsPercent < 100 && dig()
}
