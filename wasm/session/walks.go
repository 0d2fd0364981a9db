package session

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/view"
)

// The shelf's walks are one to a line, the latest first: a digest of the link, a space and the moves.
const (
	walksKey  = "walks"
	mostWalks = 12
)

// SetWalking begins a walk at the entrance, or leaves it for the whole map.
// It is a move, since it changes the whole screen, and Back is expected to change it back.
func (s *Session) SetWalking(walking bool) {
	if s.Handout {
		return
	}
	if walking {
		s.KeepWalk("")
	}
	s.move("")
	s.EndGesture()
	s.ChangeLook(func(look *view.Settings) { look.Walk = walking })
}

// PlayersLink returns the link that opens the map in the dark, as a handout.
func (s *Session) PlayersLink() string {
	players := *s
	players.Look = view.Default()
	players.Look.Theme, players.Look.Grid, players.Look.View, players.Look.Walk = s.Look.Theme, s.Look.Grid, view.Player, true
	return players.Link()
}

// walkName keeps a handout's walk apart from that of the game master who tried it first.
func (s *Session) walkName() string {
	digest := fnv.New64a()
	digest.Write([]byte(s.Map.Link + strconv.FormatBool(s.Handout)))
	return strconv.FormatUint(digest.Sum64(), 36) + " "
}

// SavedWalk returns what KeepWalk last kept for this map.
func (s *Session) SavedWalk() string {
	_, rest, _ := strings.Cut("\n"+s.Shelf.get(walksKey), "\n"+s.walkName())
	saved, _, _ := strings.Cut(rest, "\n")
	return saved
}

// KeepWalk keeps a saved walk of this map.
func (s *Session) KeepWalk(saved string) {
	name := s.walkName()
	walks := slices.DeleteFunc(strings.Split(s.Shelf.get(walksKey), "\n"), func(line string) bool { return line == "" || strings.HasPrefix(line, name) })
	if saved != "" {
		walks = append([]string{name + saved}, walks...)
	}
	s.Shelf.put(walksKey, strings.Join(walks[:min(len(walks), mostWalks)], "\n"))
}
