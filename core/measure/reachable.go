package measure

import "github.com/undercroft-maps/undercroft/core/level"

// Reachable marks the cells that can be reached from the up ladder, with the keys found on the way
// and through no secret door.
func Reachable(m *level.Map) []bool {
	scout, reached := newScout(m), make([]bool, len(m.Cells))
	scout.explore(cellAt(m, m.Exits[0]), nowhere, keyring(m))
	for _, cell := range scout.queue {
		reached[cell] = true
	}
	return reached
}
