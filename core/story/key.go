// Package story writes the key to a dressed map: a title, one story, and an entry for each room.
// Its words are the phrases in the motifs' files, which docs/key.md describes.
//
// Nothing is written until it is read, and what is read first changes nothing.
package story

import (
	"cmp"
	"strings"
	"sync"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Source is what a key is written from.
type Source struct {
	// Seed picks the story, and Roll picks another for the same seed.
	Seed, Roll string
	// Maps holds the levels, from the top down.
	Maps []*level.Map
	// ForPlayers is set for maps from view.Of. Their key has only a title, names and lines to read aloud.
	ForPlayers bool
	Overrides  Overrides
	// Before is the key to the same levels before they were edited, or nil. Whatever an edit did not
	// touch then keeps its words.
	Before *Key
}

// Overrides holds the user's own words. An empty one leaves what is written.
type Overrides struct {
	Title, Story string
	Rooms        map[Place]Override
	// Moved holds, for the cell of each item that was moved, the cell where Before has it.
	Moved map[Place]grid.Point
}

// Override holds the user's words for one room.
type Override struct{ Name, Aloud, Notes string }

// Place names a room by its level, from 0, and its bounds, which outlast its id.
type Place struct {
	Level  int
	Bounds grid.Rect
}

// Key is the written key to a dungeon. That of a bare map has only the Overrides. It is safe for concurrent use.
type Key struct {
	source Source

	mutex  sync.Mutex
	tale   *tale
	levels []*volume
}

// New returns the key to some maps, which must not change afterwards. It writes nothing yet.
func New(source Source) *Key { return &Key{source: source} }

// Source returns what the key was made from.
func (k *Key) Source() Source { return k.source }

// Front is what comes before the rooms. Players have only the Title.
type Front struct {
	Title string
	// Hook is the sentence that says why the party comes. It gives nothing away.
	Hook string
	// Story says who built the place, what went wrong and who is here now, and ends with the Hook.
	Story string
	// Wanderers is the table for a six-sided die.
	Wanderers []string
}

// Front returns the title and the story.
func (k *Key) Front() Front {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if !k.begin() {
		return Front{Title: k.source.Overrides.Title, Story: k.source.Overrides.Story}
	}
	return k.tale.Front
}

// Entry is what the key says of one room. Players have no Notes and no Danger.
type Entry struct {
	ID, Number int
	Name       string // Hall of Ancestors
	// Aloud is what anyone sees on coming in, and Notes what only the game master knows.
	Aloud, Notes string
	Danger       string   // one of Dangers
	Exits        []string // north: iron door to 4

	room *level.Room
}

// Dangers lists the words for how hard a room is, from the least.
var Dangers = [...]string{"slight", "moderate", "serious", "grave", "deadly"}

// Text returns the line to read aloud and the notes, as one paragraph.
func (e Entry) Text() string { return strings.TrimSpace(e.Aloud + " " + e.Notes) }

// Room returns the entry of the room with that id, on a level counted from 0.
func (k *Key) Room(depth, id int) Entry {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	room := &k.source.Maps[depth].Rooms[id-1]
	own := k.source.Overrides.Rooms[Place{depth, room.Bounds}]
	entry := Entry{ID: id, Number: room.Label(), Name: own.Name, Aloud: own.Aloud, Notes: own.Notes, room: room}
	if vol := k.volume(depth); vol != nil && !unseen(room) {
		draft := vol.written(id)
		entry.Name, entry.Aloud, entry.Notes, entry.Exits = vol.name(id), cmp.Or(own.Aloud, draft.aloud), "", vol.exits(id)
		if !k.source.ForPlayers {
			entry.Notes, entry.Danger = cmp.Or(own.Notes, draft.notes), Dangers[vol.danger(id)]
		}
	}
	return entry
}

// Order lists the ids of a level's rooms in the order of their numbers. It writes nothing.
func (k *Key) Order(depth int) []int { return k.source.Maps[depth].InOrder(nil) }

// Rooms returns every entry of a level, in the order of their numbers.
func (k *Key) Rooms(depth int) (entries []Entry) {
	for _, id := range k.Order(depth) {
		entries = append(entries, k.Room(depth, id))
	}
	return entries
}

// ItemName says what one of a level's Items is: two grave robbers.
func (k *Key) ItemName(depth, item int) string {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	vol := k.volume(depth)
	if vol == nil {
		return ""
	}
	vol.written(vol.RoomAt(vol.Items[item].At))
	return vol.itemNames[item]
}

// Passages says what lies outside the rooms of a level, a line to each thing.
func (k *Key) Passages(depth int) []string {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	vol := k.volume(depth)
	if vol == nil || k.source.ForPlayers {
		return nil
	}
	vol.written(0)
	return vol.passages
}

func (k *Key) dice() dice.Dice { return *dice.New(k.source.Seed, k.source.Roll, "story") }

func hasKey(m *level.Map) bool { return m.Dressed() && len(m.Exits) > 0 }

// volume returns nil for a level that has no key.
func (k *Key) volume(depth int) *volume {
	if !k.begin() || !hasKey(k.source.Maps[depth]) {
		return nil
	}
	if k.levels[depth] == nil {
		k.levels[depth] = newVolume(k, depth)
	}
	return k.levels[depth]
}
