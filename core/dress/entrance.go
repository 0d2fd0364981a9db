package dress

import (
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// stepsLength is how far a way in reaches out from its wall.
const stepsLength = 3

// opening is a place for the way in: a floor cell, and the side of it that faces the outside.
type opening struct {
	at    grid.Point
	out   grid.Side
	merit int
}

// makeWayIn moves the up ladder to an outer wall of its room or, outdoors, to where a lane leaves
// the map. Nothing but plain doors lies between the two cells, so no lock is passed. A room with no
// rock round it keeps its ladder, as a stair from above. Only the top level has a way in.
func (d *dresser) makeWayIn() {
	ladder := d.Exits[0]
	rm := d.roomAt(ladder)
	if rm == nil || rm.tract == nil || d.Above > 0 {
		return
	}
	best := d.laneEnd()
	if best.out == 0 && d.roomAt(d.Exits[1]) != rm {
		best = d.outerWall(rm)
	}
	if best.out == 0 {
		d.addFeature(feature.Named(feature.Entrance), grid.Spot(ladder), ladder.Facing(rm.Bounds.Centre()))
		return
	}
	d.taken[d.Index(ladder)], d.taken[d.Index(best.at)], d.Exits[0] = false, true, best.at

	// It is three cells wide where the wall is straight for that long.
	threshold := grid.Spot(best.at)
	left, right := best.at.Step(best.out.Left()), best.at.Step(best.out.Right())
	if d.besideOpening(left, best) && d.besideOpening(right, best) && rm.Area > 20 {
		threshold = grid.Spot(left).Union(grid.Spot(right))
		d.take(threshold)
	}
	way := threshold.Beyond(best.out, stepsLength).Intersect(d.Bounds())
	if way.Empty() {
		way = threshold
	}
	d.addFeature(feature.Named(feature.Entrance), way, best.out.Opposite())
	d.take(way)
	if road := threshold.Beyond(best.out, d.Width+d.Height).Intersect(d.Bounds()); d.Outdoors && d.allRock(road) {
		paint(d, d.Terrain, road, level.Road)
	}
}

func (d *dresser) allRock(r grid.Rect) bool {
	return d.all(r, func(cell int) bool { return d.Cells[cell] == level.Rock })
}

// mayEnterAt reports whether the plan lets the up ladder move to a cell.
func (d *dresser) mayEnterAt(p grid.Point) bool {
	order := &d.orders.Ladders[0]
	return !order.Fixed && (order.Region == nil || order.Region.Mask.Has(p))
}

func (d *dresser) besideOpening(p grid.Point, o opening) bool {
	return !d.isRock(p) && d.roomAt(p) == d.roomAt(o.at) && !d.taken[d.Index(p)] && d.clearance(p, o.out) >= stepsLength &&
		(d.roomAt(p) == nil || d.roomAt(p).Shape != level.Round)
}

// clearance counts the cells of rock beyond one side of a cell that have rock on both hands, up to a few.
func (d *dresser) clearance(p grid.Point, out grid.Side) (cells int) {
	const enough = 8
	for p = p.Step(out); cells < enough && d.isRock(p) && d.isRock(p.Step(out.Left())) && d.isRock(p.Step(out.Right())); p = p.Step(out) {
		cells++
	}
	return cells
}

// outerWall looks for deep rock behind the middle of a wall, away from the doors. It keeps to the
// place that a layout with an axis gave the ladder.
func (d *dresser) outerWall(rm *room) (best opening) {
	for p := range rm.Bounds.Cells {
		cell := d.Index(p)
		if d.Walls[cell] == 0 || d.roomAt(p) != rm || p != d.Exits[0] && (d.taken[cell] || !d.mayEnterAt(p)) {
			continue
		}
		for _, out := range grid.Sides {
			rock := d.clearance(p, out)
			if rock < stepsLength || !d.Bounds().Contains(p.Step(out)) {
				continue
			}
			middle := rm.Bounds.Edge(out).Centre()
			merit := 1<<20 + 2*rock - 3*p.Distance(middle)
			if p == d.Exits[0] && rm.Head == out.Opposite() {
				merit += 100
			}
			for _, step := range rm.doorsteps {
				if step.at.Distance(p) <= 1 {
					merit -= 100
				} else if step.out == out.Opposite() {
					merit += 3
				}
			}
			if merit > best.merit {
				best = opening{p, out, merit}
			}
		}
	}
	return best
}

// laneEnd looks, among the lanes that the ladder leads to, for one near the map's edge and far from
// the way down.
func (d *dresser) laneEnd() (best opening) {
	const nearEdge = 12
	if !d.Outdoors {
		return best
	}
	const reached = 16 // a spare bit of shut
	shut := d.Shut().Walls
	shut[d.Index(d.Exits[0])] |= reached
	for queue := []grid.Point{d.Exits[0]}; len(queue) > 0; queue = queue[1:] {
		p, cell := queue[0], d.Index(queue[0])
		for _, side := range grid.Sides {
			if next := p.Step(side); shut[cell]&uint8(side) == 0 && shut[d.Index(next)]&reached == 0 {
				shut[d.Index(next)] |= reached
				queue = append(queue, next)
			}
			if d.Cells[cell] != level.CorridorFloor || d.taken[cell] || d.Walls[cell]&uint8(side) == 0 || !d.mayEnterAt(p) {
				continue
			}
			gap := grid.Spot(p).Distance(d.Bounds().Edge(side))
			merit := 1<<20 + p.Distance(d.Exits[1]) - 8*gap
			if !d.isRock(p.Step(side.Left())) && !d.isRock(p.Step(side.Right())) {
				merit += 4
			}
			road := grid.Spot(p).Beyond(side, gap)
			if gap <= nearEdge && merit > best.merit && (gap == 0 || d.allRock(road)) {
				best = opening{p, side, merit}
			}
		}
	}
	return best
}
