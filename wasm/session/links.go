package session

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/controls"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// Open shows the map of a link, whose pairs give way to any overrides. A bad link is reported, and
// no other map is drawn in its place.
func (s *Session) Open(text string, overrides ...param.Pair) {
	s.open(text, overrides, false)
	s.OnChange()
}

// open makes a players' link a handout, if it may.
func (s *Session) open(text string, overrides []param.Pair, mayBeHandout bool) {
	next := State{Settings: s.Settings, Look: view.Default()}
	pairs, notes := next.Look.Take(append(link.Parse(text), overrides...))
	next.Handout = mayBeHandout && next.Look.ForPlayers()
	s.gesture, s.adjusting, s.Faulty = "", "", nil
	if _, err := link.Read(text); err != nil { // nothing in it can be trusted
		s.commit(next, Map{})
		s.refuseLink(text, nil, studio.FailureOf(err))
	} else if err = s.adopt(next, pairs, notes); err != nil {
		s.commit(next, Map{})
		s.refuseLink(link.Format(append(slices.Clip(pairs), next.Look.Changes()...)), pairs, studio.FailureOf(err))
	}
}

// adopt moves on to the map that a link's pairs make, or else changes nothing.
func (s *Session) adopt(next State, pairs []param.Pair, notes []string) (err error) {
	if next.Settings, err = core.FromLink(pairs); err != nil {
		return err
	}
	m, err := mapOf(next.Settings)
	if err != nil {
		return err
	}
	m.Given = true
	s.Notes, s.Refusal, s.Faulty = append(notes, next.Settings.Notes...), nil, nil
	s.commit(next, m)
	s.remember("")
	return nil
}

// refuseLink leaves no map, and puts what can be saved of a bad link in the controls.
func (s *Session) refuseLink(text string, pairs []param.Pair, failure *studio.Failure) {
	next, salvaged := s.State, salvage(pairs)
	if next.Settings = salvaged; salvaged.Style == core.Custom {
		next.Settings = defaults(firstStyle)
		next.Settings.Seed = salvaged.Seed // with it, mending the plan gives the map that was meant
	}
	s.commit(next, Map{})
	if s.Notes, s.Refusal, s.refusedLink = nil, failure, text; salvaged.Style == core.Custom {
		s.Faulty = &FaultyPlan{salvaged.Plan, failure}
	}
}

// salvage returns a link's settings without the values that are bad.
func salvage(pairs []param.Pair) *core.Settings {
	for len(pairs) > 0 {
		settings, err := core.FromLink(pairs)
		if err == nil {
			return settings
		}
		rest := param.Without(pairs, studio.FailureOf(err).Param)
		if len(rest) == len(pairs) {
			break
		}
		pairs = rest
	}
	return defaults(firstStyle)
}

// Entry is one entry in the playground's history.
type Entry struct {
	Link string
	// Own is set if the map was not a handout when the entry was made, so that a game master who
	// only looks at the players' view can leave it again after a reload.
	Own bool
	// Address is the link to show, which in the players' view leaves out the game master's text.
	Address string
}

// Entry returns the entry that stands for the present state.
func (s *Session) Entry() Entry {
	whole := s.linkOf(s.Settings)
	if s.Look.ForPlayers() {
		return Entry{whole, !s.Handout, s.Link()}
	}
	return Entry{whole, !s.Handout, whole}
}

// Visit opens an entry of the history. If it names no map, the visitor gets a first one, titled and
// in that theme. The players' view stays if it is on, for they may be watching: Back never reveals.
func (s *Session) Visit(entry Entry, theme string) {
	given, look := link.Parse(entry.Link), view.Default()
	var overrides []param.Pair
	if look.Take(given); s.Look.ForPlayers() && look.View != view.Player {
		overrides = []param.Pair{{Name: view.View.Name, Value: s.Look.View}}
	}
	if !slices.ContainsFunc(given, shapesTheMap) {
		first := s.withSeed(s.Shelf.tuning(firstStyle), core.FreshSeed()).Pairs()
		usual := []param.Pair{{Name: view.Theme.Name, Value: theme}, {Name: view.Margins.Name, Value: "title"}}
		entry = Entry{Link: link.Format(append(append(first, usual...), given...)), Own: true}
	}
	s.open(entry.Link, overrides, !entry.Own)
	if !entry.Own && !s.Handout && (s.Faulty != nil || s.Settings.Style == core.Custom) {
		s.Shelf.keepSpare(s.PlanText())
	}
	s.OnChange()
}

// shapesTheMap reports whether a pair is a parameter of any style.
func shapesTheMap(pair param.Pair) bool {
	name := param.Fold(pair.Name)
	return controls.InAnyStyle(name) || name == "v" || name == "style" || name == core.Custom.Name
}
