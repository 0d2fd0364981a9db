package level

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/stable"
)

// InOrder lists the rooms' ids in the order of their labels. Those that are marked in last, which is
// indexed by id and may be nil, come after the others.
func (m *Map) InOrder(last []bool) []int {
	ids := make([]int, len(m.Rooms))
	for i := range ids {
		ids[i] = i + 1
	}
	rank := func(id int) int {
		if last != nil && last[id] {
			return 1<<30 + m.Rooms[id-1].Label()
		}
		return m.Rooms[id-1].Label()
	}
	stable.Sort(ids, func(a, b int) int { return rank(a) - rank(b) })
	return ids
}

// LabelOf spells the Label of the room with that id.
func (m *Map) LabelOf(id int) string { return strconv.Itoa(m.Rooms[id-1].Label()) }
