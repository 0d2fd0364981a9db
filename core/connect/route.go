package connect

import (
	"errors"
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Route joins regions in order by sealed corridors.
var Route = &step.Kind{
	Name:     "route",
	Help:     "Joins the named regions, in order, by sealed corridors that go round the others. The up ladder is in the first and the down ladder in the last.",
	Options:  []*param.Spec{Gates, Ring, Double, Curves, Chained},
	WholeMap: true, TakesRegions: true,
	Run: route,
}

// wing is a region on a route.
type wing struct {
	*level.Region
	number int32
	rooms  []int
	// ends counts the route's corridors at each room, so that they spread over the wing.
	ends []int
}

// hop is one sealed corridor to dig.
type hop struct{ from, to *wing }

type router struct {
	*Digger
	wings []*wing
	gates bool
	// awaited holds the hops of later routes, whose wings have only their regions.
	awaited []hop
}

func route(ctx *step.Context) error {
	b, known := ctx.Builder, ctx.Course.Wings
	r := router{Digger: NewDigger(ctx), gates: ctx.Options.Bool(Gates)}
	for _, region := range ctx.Regions {
		w, err := r.enlist(region)
		if err != nil {
			return err
		}
		r.wings = append(r.wings, w)
	}
	b.Enter(nil)
	first, last := r.wings[0], r.wings[len(r.wings)-1]
	if !ctx.Options.Bool(Chained) {
		r.await(ctx.Later)
		for i, w := range r.wings[1:] {
			if ctx.Course.Goal != 0 && w.number > known {
				ctx.Course.Before.Set(w.number, r.wings[i].number)
			}
		}
	}
	if ctx.Course.Goal == 0 {
		ctx.Course.Goal = last.number
	}

	r.sealed = true
	r.barAll(true)
	defer r.barAll(false)
	// The route itself goes first, so that the ring and the second paths cannot cut it off.
	ring := ctx.Options.Bool(Ring)
	hops := make([]hop, 0, len(r.wings))
	for i, to := range r.wings[1:] {
		hops = append(hops, hop{r.wings[i], to})
	}
	if ring {
		hops = append(hops, hop{first, last})
	}
	for i, h := range hops {
		if r.joinAhead(h, hops[i+1:]) {
			continue
		}
		if !ring || i < len(hops)-1 {
			return errors.New("no way is left from " + h.from.Name + " to " + h.to.Name +
				": other regions of the route, rooms or sealed corridors wall it in")
		}
		b.Note("found no way to close the ring from " + last.Name + " to " + first.Name)
	}
	for i, to := range r.wings[1:] {
		if from := r.wings[i]; ctx.Options.Bool(Double) && !r.join(from, to, nil) {
			b.Note("found no way for a second path from " + from.Name + " to " + to.Name)
		}
	}
	return nil
}

// enlist joins up a region's own rooms, and marks its spaces as one wing.
func (r *router) enlist(region *level.Region) (*wing, error) {
	b := r.b
	b.Enter(region)
	r.joinSuites(nil)
	w := &wing{Region: region}

	// Rooms made in the region are its own. If it has none, it takes those that lie in it.
	for _, room := range b.Map.Rooms {
		if room.Region == region.Name {
			w.rooms = append(w.rooms, room.ID)
		}
	}
	if w.rooms == nil {
		w.rooms = b.RoomsHere()
	}
	if len(w.rooms) == 0 {
		return nil, errors.New("region " + region.Name + " has no rooms to join; make some ahead of the route")
	}
	if w.number = r.numberOf(w); w.number == 0 {
		return nil, errors.New("region " + region.Name + " has no rooms but those of an earlier region on the route")
	}
	own := w.rooms[:0]
	for _, id := range w.rooms {
		if space := b.SpaceOf(id); r.course.Wing.At(space) == 0 || r.course.Wing.At(space) == w.number {
			r.course.Wing.Set(space, w.number)
			own = append(own, id)
		}
	}
	w.rooms, w.ends = own, make([]int, len(own))
	for i, space := range b.Graph.Spaces {
		if space.Room == 0 && r.course.Wing.At(int32(i)) == 0 && !b.Is(int(space.Cell), build.Forbidden) {
			r.course.Wing.Set(int32(i), w.number)
		}
	}
	return w, nil
}

// numberOf returns the number that the wing had on an earlier route, or else the next. It returns
// 0 if all its rooms belong to other wings of this route.
func (r *router) numberOf(w *wing) int32 {
	for _, id := range w.rooms {
		number := r.course.Wing.At(r.b.SpaceOf(id))
		if number == 0 {
			r.course.Wings++
			return r.course.Wings
		}
		if !slices.ContainsFunc(r.wings, func(earlier *wing) bool { return earlier.number == number }) {
			return number
		}
	}
	return 0
}

// join digs one sealed corridor, whose gate is at the later wing's end. It keeps off the lines
// of the hops to avoid.
func (r *router) join(from, to *wing, avoid []hop) bool {
	b := r.b
	b.Bar(from.Mask, false)
	b.Bar(to.Mask, false)
	defer b.Bar(from.Mask, true)
	defer b.Bar(to.Mask, true)
	lines := r.barLines(avoid)
	defer func() {
		for _, p := range lines {
			b.Bar(grid.Full(grid.Spot(p)), false)
		}
	}()

	here := r.nearestRoom(from, to.rooms[len(to.rooms)/2])
	there := r.nearestRoom(to, from.rooms[here])
	here = r.nearestRoom(from, to.rooms[there])
	start, stop := r.roomEnd(from.rooms[here]), r.roomEnd(to.rooms[there])
	if curve := r.pickCurve(); !r.sketch(start, stop, curve) || r.repeatsDoorway() {
		// Holding to those two rooms could wind the path round a wing, and wall it in.
		start.wing, start.near, stop.wing = from.number, from.Mask.Bounds, to.number
		if !r.search(start, stop, curve, endlessEffort) || r.repeatsDoorway() {
			return false
		}
	}
	from.ends[here]++
	to.ends[there]++

	firstJoin, arrival := len(b.Graph.Joins), r.arrival()
	r.dig()
	for way := range b.Graph.Ways(b.SpaceAt(arrival)) {
		if r.gates && int(way.Join) >= firstJoin && int(way.Leave) == arrival && b.Graph.Joins[way.Join].Door != build.NoDoor {
			r.course.Gate.Set(way.Join, true)
		}
	}
	return true
}

// repeatsDoorway reports whether the path found is only a second way through a shared wall.
func (d *Digger) repeatsDoorway() bool {
	b := d.b
	next := b.Next(d.from, d.steps[0])
	return len(d.steps) == 1 && (!b.Walled(d.from, d.steps[0]) || b.Graph.ShareDoorway(b.SpaceAt(d.from), b.SpaceAt(next)))
}

// nearestRoom returns the place in the wing's list of the room that best faces another room.
func (r *router) nearestRoom(w *wing, other int) int {
	const detourPerEnd = 12
	towards, best, least := r.b.Room(other).Bounds, 0, 1<<30
	for i, id := range w.rooms {
		room := r.b.Room(id)
		distance := room.Bounds.Distance(towards) + detourPerEnd*w.ends[i]
		// A nested room follows the one round it, and cannot be reached from outside.
		nested := i > 0 && r.b.Room(w.rooms[i-1]).Bounds.Grow(-1).Holds(room.Bounds)
		if distance < least && !nested {
			best, least = i, distance
		}
	}
	return best
}
