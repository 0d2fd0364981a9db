package connect

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
)

// addNeighbourLoops adds loops between rooms that touch, and then between those within reach.
func (d *Digger) addNeighbourLoops(pairs []Pair, percent, reach int) {
	g := &d.b.Graph
	spare, touching := pairs[:0], 0
	for _, pair := range pairs {
		from, to := pair.From, pair.To
		// A loop between wings would undo the order of their route.
		if pair.used || int(pair.gap) > reach || g.Spaces[from].Room == 0 || g.Spaces[to].Room == 0 ||
			d.course.Wing.At(from) != d.course.Wing.At(to) || g.Suites > 1 && g.Suite(from) != g.Suite(to) || g.ShareDoorway(from, to) {
			continue
		}
		spare = append(spare, pair)
		if pair.side != 0 {
			touching++
		}
	}
	d.AddLoops(spare[:touching], percent, func(pair *Pair) bool { return d.joinPair(pair, usualEffort) })
	d.AddLoops(spare[touching:], percent, func(pair *Pair) bool {
		return d.joinBy(int(g.Spaces[pair.From].Room), int(g.Spaces[pair.To].Room), func() bool { return d.joinPair(pair, usualEffort) })
	})
}

// AddLoops joins that share of the pairs. Each loop is the pick of a few: the one whose rooms are
// farthest apart on the map as it then stands.
func (d *Digger) AddLoops(pairs []Pair, percent int, join func(*Pair) bool) {
	// Pairs that are listed together mostly lie together, and a batch of them stays in the cache.
	const batch = 400
	d.b.ReserveJoins(len(pairs)*percent/100, 0, 0)
	for len(pairs) > 0 {
		some := pairs[:min(len(pairs), batch)]
		pairs = pairs[len(some):]
		// A whole map rounds up, to have a loop at all. Regions round either way, to differ.
		wanted := (len(some)*percent + 99) / 100
		if d.b.Region != nil {
			wanted = d.dice.Share(len(some), percent)
		}
		d.pickLoops(some, wanted, join)
	}
}

func (d *Digger) pickLoops(pairs []Pair, wanted int, join func(*Pair) bool) {
	const mostRivals, oneCorridor = 3, 2
	dice.Shuffle(d.dice, pairs)
	for wanted > 0 && len(pairs) > 0 {
		rivals := min(max(len(pairs)/wanted, 1), mostRivals)
		limit := longWalk
		if rivals == 1 {
			limit = oneCorridor + 1
		}
		best, longest := &pairs[0], 0
		if rivals == 1 && best.side != 0 { // a doorway with no rival is made however short the walk
			rivals, pairs = 0, pairs[1:]
		}
		for ; rivals > 0 && longest < limit; rivals, pairs = rivals-1, pairs[1:] {
			if walk := d.walks.between(&d.b.Graph, pairs[0].From, pairs[0].To, limit); walk > longest {
				best, longest = &pairs[0], walk
			}
		}
		if (best.side != 0 || longest > oneCorridor) && join(best) {
			wanted--
		}
	}
}

// A walk through this many spaces is long enough, and so is one that meets this many.
const longWalk, crowd = 9, 40

// walkMeter measures walks from space to space, by spreading from both ends until they meet.
type walkMeter struct {
	// seen holds the round in which a space was reached, then from which end, then in how many joins.
	seen  []uint32
	round uint32
	queue [crowd]int32
}

// between counts the joins on the shortest walk between two spaces, up to a limit.
func (w *walkMeter) between(g *build.Graph, from, to int32, limit int) int {
	const joinsMask, farEnd, perRound = 15, 16, 32
	if len(w.seen) < len(g.Spaces) {
		w.seen = make([]uint32, 2*len(g.Spaces))
	}
	w.round += perRound
	seen := w.seen
	seen[from], seen[to] = w.round, w.round|farEnd
	queue := append(w.queue[:0], from, to)
	for head := 0; head < len(queue); head++ {
		mark := seen[queue[head]]
		joins := int(mark & joinsMask)
		if 2*joins+1 >= limit {
			break
		}
		for way := range g.Ways(queue[head]) {
			next := way.To
			switch other := seen[next]; {
			case other >= w.round && (other^mark)&farEnd != 0:
				return joins + 1 + int(other&joinsMask)
			case other >= w.round:
			case len(queue) == crowd:
				return min(2*joins+3, limit)
			default:
				seen[next], queue = mark+1, append(queue, next)
			}
		}
	}
	return limit
}
