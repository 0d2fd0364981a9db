package story

import (
	"cmp"
	"maps"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
	"github.com/undercroft-maps/undercroft/core/view"
)

// chapterLength is how many rooms are written together. No sentence comes twice among them.
const chapterLength = 80

// volume is one level, and as much of its key as has been written.
type volume struct {
	*level.Map
	key   *Key
	depth int
	ways  *roomkey.Key
	// drafts is indexed by id. Draft 0 stands for the passages, and ends the last chapter.
	drafts                         []draft
	hidden                         []bool
	ids                            map[grid.Rect]int
	itemNames, itemNotes, passages []string
	// locks holds a door for each key's number, keys the key's index in Items, and hosts the room
	// with the clue to each secret door.
	locks map[int]level.Door
	keys  map[int]int
	hosts map[[2]grid.Point]int
	// before is the same level before it was edited, or nil.
	before    *volume
	utterance utterance
}

// draft is one room, and what has been written of it.
type draft struct {
	chapter  *chapter
	features []*level.Feature
	clues    []roomkey.Doorway
	load     int // guesses how much there is to say of it
	// leads holds its doorways by the room that they lead to, once that is asked.
	leads map[int][]roomkey.Doorway

	seen
	notes string
}

// seen is what players are told of a room, and the surname that its phrases share.
type seen struct{ name, aloud, household string }

type chapter struct {
	ids    []int
	ledger ledger
	noted  bool
}

func newVolume(k *Key, depth int) *volume {
	m := k.source.Maps[depth]
	vol := &volume{
		Map: m, key: k, depth: depth, ways: roomkey.New(m), drafts: make([]draft, len(m.Rooms)+1), hidden: view.Hidden(m),
		ids: map[grid.Rect]int{}, itemNames: make([]string, len(m.Items)), itemNotes: make([]string, len(m.Items)),
	}
	if before := k.source.Before; before != nil {
		vol.before = before.volume(depth) // it is reached only through this key, under this key's lock
	}
	for i := range m.Features {
		f := &m.Features[i]
		if id := m.RoomAt(f.Bounds.Centre()); id != 0 && f.Kind != feature.Entrance {
			vol.drafts[id].features = append(vol.drafts[id].features, f)
		}
	}
	for _, room := range m.Rooms {
		vol.ids[room.Bounds] = room.ID
	}
	order := m.InOrder(vol.hidden) // so that a hidden room takes no phrase from one that players see
	vol.bindChapters(append(order, 0))
	vol.findLocks()
	vol.leaveClues(order)
	return vol
}

// bindChapters keeps an edited map's rooms in the chapters that they had, with all that those used.
func (vol *volume) bindChapters(order []int) {
	var c *chapter
	heirs := map[*chapter]*chapter{}
	for i, id := range order {
		if old, was := vol.formerly(id); was {
			former := vol.before.drafts[old].chapter
			if c = heirs[former]; c == nil {
				c = &chapter{}
				heirs[former] = c
			}
		} else if c == nil || i%chapterLength == 0 && id != 0 {
			c = &chapter{}
		}
		c.ids, vol.drafts[id].chapter = append(c.ids, id), c
	}
}

// formerly returns a room's id before the edits.
func (vol *volume) formerly(id int) (old int, was bool) {
	if vol.before == nil || id == 0 {
		return 0, vol.before != nil
	}
	old, was = vol.before.ids[vol.Rooms[id-1].Bounds]
	return old, was
}

func (vol *volume) place(id int) Place {
	if id == 0 {
		return Place{Level: vol.depth}
	}
	return Place{vol.depth, vol.Rooms[id-1].Bounds}
}

// unseen reports whether a room is one that a tabletop's map keeps behind a secret door.
func unseen(room *level.Room) bool { return room.Motif != "" && room.Purpose == "" }

// book returns the phrases of a room's motif. Passages and bare rooms take those of the plot.
func (vol *volume) book(id int) *book {
	if id != 0 && vol.Rooms[id-1].Motif != "" {
		return books[vol.Rooms[id-1].Motif]()
	}
	return vol.key.tale.book
}

func (vol *volume) voice(id int) *voice {
	place := vol.place(id)
	r := place.Bounds
	return &voice{
		scene: vol.look(id), owner: &owner{place, vol.key}, tale: vol.key.tale, book: vol.book(id), ledger: vol.drafts[id].chapter.ledger,
		dice: vol.key.dice().At(vol.depth, 1).At(r.X, r.Y).At(r.Width, r.Height), words: map[string]string{"household": vol.drafts[id].household},
		utterance: &vol.utterance,
	}
}

// name returns a room's name. It writes all that players know of the room's chapter first, and from
// nothing but what they can see.
func (vol *volume) name(id int) string {
	if c := vol.drafts[id].chapter; c.ledger == nil {
		c.ledger = maps.Clone(vol.key.tale.ledger)
		if old, was := vol.formerly(c.ids[0]); was {
			c.ledger = maps.Clone(vol.before.written(old).chapter.ledger)
		}
		for _, id := range c.ids {
			if id != 0 && !vol.keepWords(id) {
				vol.describe(id)
			}
		}
	}
	return cmp.Or(vol.key.source.Overrides.Rooms[vol.place(id)].Name, vol.drafts[id].name)
}

func (vol *volume) describe(id int) {
	const tooShort = 10 // words
	v, draft := vol.voice(id), &vol.drafts[id]
	draft.household = v.say("resident", 0)
	v.words["household"] = draft.household
	aloud := []string{v.say("see", 0), v.say("ground", 0)}
	if countWords(aloud...) < tooShort {
		aloud[0] = strings.TrimSuffix(aloud[0], ".") + "; " + v.say("sense", 0) + "."
	}
	draft.aloud = paragraph(aloud...)

	// A name that is taken is told from the first by where the room lies.
	name, at, middle := v.say("name", 0), v.place.Bounds.Centre(), vol.Bounds().Centre()
	if name == "" {
		name = v.say("nameless", 0)
	}
	row, column := "North", "West"
	if at.Y > middle.Y {
		row = "South"
	}
	if at.X > middle.X {
		column = "East"
	}
	for _, prefix := range [...]string{"", column + " ", row + " ", row + "-" + column + " ", "Old ", "Far ", "Lesser ", ""} {
		if draft.name = prefix + name; v.take(claimTo(draft.name)) {
			break
		}
	}
	v.ledger[claimTo(draft.name)] = v.owner
}

// written returns a room's draft once all of its chapter is written.
func (vol *volume) written(id int) *draft {
	vol.name(id)
	if c := vol.drafts[id].chapter; !c.noted && !vol.key.source.ForPlayers {
		c.noted = true
		for _, id := range c.ids {
			vol.note(id)
		}
	}
	return &vol.drafts[id]
}
