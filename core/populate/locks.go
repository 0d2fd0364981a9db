package populate

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// setLocks parts the map into zones 0, 1, 2… at the route's gates and at count more cuts. A door
// between two zones takes the later one's key, and key n lies in zone n-1. So without any one key
// no later zone can be entered, however the map loops. It returns the spaces that hold keys.
func setLocks(c *step.Context, t *tree, count int, stream dice.Dice) []int32 {
	if count == 0 && c.Course.Wings == 0 {
		return nil
	}
	var cuts []cut
	if count > 0 {
		cuts = chooseCuts(c, t, c.Dice, count)
	}
	z := drawZones(c, t, cuts)
	zones, hiding := z.zones, z.hiding
	if c.Course.Before != nil {
		hiding = branchKeys(c, t, z)
	}

	for i, join := range c.Graph.Joins {
		from, to := zones[join.From], zones[join.To]
		if from != to {
			door := &c.Map.Doors[join.Door]
			door.Kind, door.Key = level.Locked, int(max(from, to))
		}
		if c.Course.Gate.At(int32(i)) && from == to {
			at := c.Map.Doors[join.Door].A
			c.Note("left the gate at " + at.Text() + " unlocked: an earlier step or another route also joins its two sides")
		}
	}
	for i, space := range hiding {
		place(c, level.Key, keySpot(c, int(c.Graph.Spaces[space].Room), stream), i+1)
	}

	if set := len(hiding) - int(t.nodes[t.order[len(t.order)-1]].stage); set < count {
		c.Note("set " + strconv.Itoa(max(set, 0)) + " of " + strconv.Itoa(count) + " locks: too few doors part the map")
	}
	return hiding
}

// zoning is the map parted by its locks.
type zoning struct {
	zones  []int32 // by space
	hiding []int32 // the room that hides the key in each zone but the last
	merit  func(space int32) int32
}

func drawZones(c *step.Context, t *tree, cuts []cut) *zoning {
	// A key is best at the end of a long detour from the way down. It is better still on a loop
	// that the layout built, and worse beyond a passage that it meant to be secret.
	const aLongWay = 1 << 12
	detours := make([]int32, len(t.nodes))
	onWayDown := make([]bool, len(t.nodes))
	for _, space := range t.wayDown() {
		onWayDown[space] = true
	}

	// A key in the room by a lock, its own or the last, would be no search at all.
	zones, hiding := make([]int32, len(t.nodes)), []int32{0}
	byLock := make([]bool, len(t.nodes))
	for _, space := range t.order {
		n := t.nodes[space]
		zones[space] = zones[n.parent]
		if n.parent == 0 || n.stage != t.nodes[n.parent].stage || cuts != nil && cuts[space].chosen {
			byLock[space], byLock[t.roomAbove(c, space)] = true, true
			if n.parent != 0 {
				zones[space], hiding = int32(len(hiding)), append(hiding, 0)
			}
		} else if !onWayDown[space] {
			detours[space] = detours[n.parent] + 1
		}
		if n.parent != 0 && onWayBack(c, n.join) {
			detours[space] = -aLongWay
		}
	}
	merit := func(space int32) int32 {
		if byLock[space] || c.Orders.MarksOf(int(c.Graph.Spaces[space].Room)).Furnish() {
			return t.nodes[space].depth - 1<<30
		}
		if detours[space] > 0 && c.Course.Passage != nil && onWayRound(c, space) {
			return 3*detours[space] + t.nodes[space].depth + aLongWay
		}
		return 3*detours[space] + t.nodes[space].depth
	}
	for _, space := range t.order {
		best, room := &hiding[zones[space]], int(c.Graph.Spaces[space].Room)
		if room != 0 && c.Vacancies(room) > 0 && !c.Orders.Optional.At(space) && (*best == 0 || merit(space) > merit(*best)) {
			*best = space
		}
	}

	// A zone with no place for a key takes in the next one.
	renumbered, kept := make([]int32, len(hiding)), hiding[:0]
	for zone, space := range hiding {
		renumbered[zone] = int32(len(kept))
		if space != 0 && zone < len(hiding)-1 {
			kept = append(kept, space)
		}
	}
	for space, zone := range zones {
		zones[space] = renumbered[zone]
	}
	return &zoning{zones, kept, merit}
}
