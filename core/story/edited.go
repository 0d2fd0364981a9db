package story

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// keepWords gives a room the name and the line that it had before the edits, if it looks the same.
func (vol *volume) keepWords(id int) bool {
	old, was := vol.formerly(id)
	if !was {
		return false
	}
	now, then := vol.look(id), vol.before.look(old)
	if now.purpose != then.purpose || now.facts != then.facts ||
		!slices.EqualFunc(now.features, then.features, func(a, b *level.Feature) bool { return *a == *b }) {
		return false
	}
	vol.drafts[id].seen = vol.before.drafts[old].seen
	return true
}

// noteMoved lets an item that an edit has moved stay what it was. If its sentence named furniture
// that it has now left, only its name is kept. It returns nothing for any other item, and for a key,
// which is told by its lock.
func (vol *volume) noteMoved(i int) string {
	item := vol.Items[i]
	from, moved := vol.key.source.Overrides.Moved[Place{vol.depth, grid.Spot(item.At)}]
	if !moved || vol.before == nil || item.Kind == level.Key {
		return ""
	}
	old := slices.IndexFunc(vol.before.Items, func(other level.Item) bool { return other.At == from && other.Kind == item.Kind })
	left := vol.before.written(vol.before.RoomAt(from))
	if old < 0 || vol.before.itemNames[old] == "" {
		return ""
	}
	text := vol.before.itemNotes[old]
	vol.itemNames[i] = vol.before.itemNames[old]
	for _, f := range left.features {
		if kind := feature.Named(f.Kind); strings.Contains(text, kind.One) || strings.Contains(text, kind.Many) {
			return vol.itemNames[i] + "."
		}
	}
	return text
}
