package session

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
)

const (
	mostDrafts = 20
	// What follows is stored in users' browsers, so later releases must go on reading it.
	draftsKey  = "plans"
	limitsKey  = "hunt"
	draftBreak = "\x00"   // between drafts: no plan holds it
	tuningKey  = "style." // and the style's name. It holds a link.
)

// Shelf keeps the user's work from one visit to the next, as texts under keys.
type Shelf struct {
	// OnChange, if set, is told when there is something to Store. Only a style's settings are not urgent.
	OnChange func(urgent bool)
	texts    map[string]string
	unstored []string // keys
}

// Load takes in a text that an earlier visit, or another tab, has stored.
func (s *Shelf) Load(key, text string) {
	if s.texts == nil {
		s.texts = map[string]string{}
	}
	s.texts[key] = text
}

func (s *Shelf) get(key string) string { return s.texts[key] }

func (s *Shelf) put(key, text string) {
	if text == s.get(key) {
		return
	}
	if s.Load(key, text); !slices.Contains(s.unstored, key) {
		s.unstored = append(s.unstored, key)
	}
	if s.OnChange != nil {
		s.OnChange(!strings.HasPrefix(key, tuningKey))
	}
}

// Store hands over each text that has changed since it was last called.
func (s *Shelf) Store(store func(key, text string)) {
	for _, key := range s.unstored {
		store(key, s.get(key))
	}
	s.unstored = nil
}

// HasDrafts is quicker than counting Drafts.
func (s *Shelf) HasDrafts() bool { return s.get(draftsKey) != "" }

// Drafts lists the plans that the user has typed or brought, good or not, the latest first.
func (s *Shelf) Drafts() []string {
	if !s.HasDrafts() {
		return nil
	}
	return strings.Split(s.get(draftsKey), draftBreak)
}

// DraftAfter returns the latest draft, or the one before the given text, round and round.
func (s *Shelf) DraftAfter(text string) (draft string, found bool) {
	drafts := s.Drafts()
	if drafts == nil {
		return "", false
	}
	draft = drafts[(slices.Index(drafts, text)+1)%len(drafts)]
	return draft, draft != text
}

// keepDraft makes a text the latest draft, in place of the one that it was edited from, if any.
func (s *Shelf) keepDraft(before, text string) {
	drafts := slices.DeleteFunc(s.Drafts(), func(draft string) bool { return draft == before || draft == text })
	if text != "" {
		drafts = append([]string{text}, drafts...)
	}
	s.put(draftsKey, strings.Join(drafts[:min(len(drafts), mostDrafts)], draftBreak))
}

// keepSpare keeps a plan that came in a link, behind the user's own, none of which it displaces.
func (s *Shelf) keepSpare(text string) {
	if drafts := s.Drafts(); len(drafts) < mostDrafts && !slices.Contains(drafts, text) {
		s.put(draftsKey, strings.Join(append(drafts, text), draftBreak))
	}
}

// keepTuning keeps a style's settings, but for the edits, which belong to a seed.
func (s *Shelf) keepTuning(settings *core.Settings) {
	if settings.Style != core.Custom {
		s.put(tuningKey+settings.Style.Name, link.Format(param.Without(settings.Pairs(), style.Edits.Name)))
	}
}

// tuning returns the settings that the user last had in a style, or else its defaults.
func (s *Shelf) tuning(name string) *core.Settings {
	if stored := s.get(tuningKey + name); stored != "" {
		if settings, err := link.Open(stored); err == nil && settings.Style.Name == name {
			return settings
		}
	}
	return defaults(name)
}

// KeepLimits keeps a hunt's limits.
func (s *Shelf) KeepLimits(limits []param.Pair) { s.put(limitsKey, link.Format(limits)) }

// Limits returns what KeepLimits kept.
func (s *Shelf) Limits() []param.Pair { return link.Parse(s.get(limitsKey)) }
