package story

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// keepWords gives a room the name and the line that it had before the edits, if it looks the same.
func (s *volume) keepWords(id int) bool {
	old, was := s.formerly(id)
	if !was {
		return false
	}
	now, then := s.look(id), s.before.look(old)
	if now.purpose != then.purpose || now.facts != then.facts ||
		!slices.EqualFunc(now.features, then.features, func(a, b *level.Feature) bool { return *a == *b }) {
		return false
	}
	s.drafts[id].seen = s.before.drafts[old].seen
	return true
}

// noteMoved lets an item that an edit has moved stay what it was. If its sentence named furniture
// that it has now left, only its name is kept. It returns nothing for any other item, and for a key,
// which is told by its lock.
func (s *volume) noteMoved(i int) string {
	item := s.Items[i]
	from, moved := s.key.source.Overrides.Moved[Place{s.depth, grid.Spot(item.At)}]
	if !moved || s.before == nil || item.Kind == level.Key {
		return ""
	}
	old := slices.IndexFunc(s.before.Items, func(other level.Item) bool { return other.At == from && other.Kind == item.Kind })
	left := s.before.written(s.before.RoomAt(from))
	if old < 0 || s.before.itemNames[old] == "" {
		return ""
	}
	text := s.before.itemNotes[old]
	s.itemNames[i] = s.before.itemNames[old]
	for _, f := range left.features {
		if kind := feature.Named(f.Kind); strings.Contains(text, kind.One) || strings.Contains(text, kind.Many) {
			return s.itemNames[i] + "."
		}
	}
	return text
}
