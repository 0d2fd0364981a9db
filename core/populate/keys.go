package populate

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/step"
)

// branchKeys moves the key of each gate where a route branches off, from the zone before the gate's
// to the wing before it. Zones then form a tree, with each under the one that holds its key. That
// leaks nothing so long as a zone's earlier neighbours all lie above it; if not, no key moves.
func branchKeys(c *step.Context, t *tree, z *zoning) []int32 {
	hiding := slices.Clone(z.hiding) // key n is hiding[n-1]
	under := func(zone, other int32) bool {
		for zone > other {
			zone = z.zones[hiding[zone-1]]
		}
		return zone == other
	}
	neighbours := make([][]int32, len(hiding)+1) // the earlier ones
	for _, join := range c.Graph.Joins {
		if from, to := z.zones[join.From], z.zones[join.To]; from != to {
			neighbours[max(from, to)] = append(neighbours[max(from, to)], min(from, to))
		}
	}
	safe := func(key, space int32) bool {
		home := z.zones[space]
		return home < key && !slices.ContainsFunc(neighbours[key], func(other int32) bool { return !under(home, other) })
	}

	key := int32(0)
	for _, first := range t.order {
		if z.zones[first] <= key {
			continue
		}
		key = z.zones[first]
		n := t.nodes[first]
		if before := c.Course.Before.At(c.Course.Wing.At(first)); before != 0 && n.stage != t.nodes[n.parent].stage {
			best, most := int32(0), int32(0)
			for _, space := range t.order {
				room := int(c.Graph.Spaces[space].Room)
				if room == 0 || c.Orders.Optional.At(space) || c.Course.Wing.At(space) != before || !safe(key, space) {
					continue
				}
				held := count(hiding[:key-1], space) + count(hiding[key:], space)
				// Keys spread over the wing's rooms.
				if merit := z.merit(space) - int32(held)<<20; c.Vacancies(room) > held && (best == 0 || merit > most) {
					best, most = space, merit
				}
			}
			if best != 0 {
				hiding[key-1] = best
			}
		}
		if !safe(key, hiding[key-1]) {
			return z.hiding
		}
	}
	return hiding
}

func count(spaces []int32, space int32) (n int) {
	for _, other := range spaces {
		if other == space {
			n++
		}
	}
	return n
}
