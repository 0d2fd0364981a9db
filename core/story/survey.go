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

// survey is one level, and as much of its key as has been written.
type survey struct {
	*level.Map
	key   *Key
	depth int
	ways  *roomkey.Key
	// sites is indexed by id. Site 0 stands for the passages, and ends the last chapter.
	sites     []site
	hidden    []bool
	ids       map[grid.Rect]int
	itemNames []string
	itemNotes []string
	passages  []string
	// locks holds a door for each key's number, keys the key's index in Items, and hosts the room
	// with the clue to each secret door.
	locks map[int]level.Door
	keys  map[int]int
	hosts map[[2]grid.Point]int
	// before is the same level before it was edited, or nil.
	before *survey
}

// site is one room, and what has been written of it.
type site struct {
	chapter  *chapter
	features []*level.Feature
	clues    []roomkey.Doorway
	override Override

	name, aloud, notes string
	// household is the surname that a room's phrases share.
	household string
}

type chapter struct {
	ids    []int
	ledger ledger
	noted  bool
}

func newSurvey(k *Key, depth int) *survey {
	m := k.source.Maps[depth]
	s := &survey{
		Map: m, key: k, depth: depth, ways: roomkey.New(m), sites: make([]site, len(m.Rooms)+1), hidden: view.Hidden(m),
		ids: map[grid.Rect]int{}, itemNames: make([]string, len(m.Items)), itemNotes: make([]string, len(m.Items)),
	}
	if before := k.source.Before; before != nil {
		s.before = before.survey(depth) // it is reached only through this key, under this key's lock
	}
	for i := range m.Features {
		if f := &m.Features[i]; f.Kind != feature.Entrance && feature.Named(f.Kind) != nil {
			if id := s.roomAt(f.Bounds.Centre()); id != 0 {
				s.sites[id].features = append(s.sites[id].features, f)
			}
		}
	}
	for _, room := range m.Rooms {
		s.ids[room.Bounds], s.sites[room.ID].override = room.ID, k.source.Overrides.Rooms[s.place(room.ID)]
	}
	order := m.InOrder(s.hidden) // so that a hidden room takes no phrase from one that players see
	s.bindChapters(append(order, 0))
	s.findLocks()
	s.leaveClues(order)
	return s
}

// bindChapters keeps an edited map's rooms in the chapters that they had, with all that those used.
func (s *survey) bindChapters(order []int) {
	var c *chapter
	heirs := map[*chapter]*chapter{}
	for i, id := range order {
		if old, was := s.formerly(id); was {
			former := s.before.sites[old].chapter
			if c = heirs[former]; c == nil {
				c = &chapter{}
				heirs[former] = c
			}
		} else if c == nil || i%chapterLength == 0 && id != 0 {
			c = &chapter{}
		}
		c.ids, s.sites[id].chapter = append(c.ids, id), c
	}
}

// formerly returns a room's id before the edits.
func (s *survey) formerly(id int) (old int, was bool) {
	if s.before == nil || id == 0 {
		return 0, s.before != nil
	}
	old, was = s.before.ids[s.Rooms[id-1].Bounds]
	return old, was
}

func (s *survey) roomAt(p grid.Point) int {
	if !s.Bounds().Contains(p) {
		return 0
	}
	return int(s.Room[s.Index(p)])
}

func (s *survey) place(id int) Place {
	if id == 0 {
		return Place{Level: s.depth}
	}
	return Place{s.depth, s.Rooms[id-1].Bounds}
}

// unseen reports whether a room is one that a tabletop's map keeps behind a secret door.
func (s *survey) unseen(room *level.Room) bool { return room.Motif != "" && room.Purpose == "" }

// book returns the phrases of a room's motif. Passages and bare rooms take those of the plot.
func (s *survey) book(id int) *book {
	if id != 0 && s.Rooms[id-1].Motif != "" {
		return books[s.Rooms[id-1].Motif]()
	}
	return s.key.tale.book
}

func (s *survey) voice(id int) *voice {
	place := s.place(id)
	r := place.Bounds
	return &voice{
		scene: s.look(id), owner: owner{place, s.key}, tale: s.key.tale, book: s.book(id), ledger: s.sites[id].chapter.ledger,
		dice: s.key.dice().At(s.depth, 1).At(r.X, r.Y).At(r.Width, r.Height), words: map[string]string{"household": s.sites[id].household},
	}
}

// name returns a room's name. It writes all that players know of the room's chapter first, and from
// nothing but what they can see.
func (s *survey) name(id int) string {
	if c := s.sites[id].chapter; c.ledger == nil {
		c.ledger = maps.Clone(s.key.tale.ledger)
		if old, was := s.formerly(c.ids[0]); was {
			c.ledger = maps.Clone(s.before.written(old).chapter.ledger)
		}
		for _, id := range c.ids {
			if id != 0 && !s.keepWords(id) {
				s.describe(id)
			}
		}
	}
	return cmp.Or(s.sites[id].override.Name, s.sites[id].name)
}

func (s *survey) describe(id int) {
	const tooShort = 10 // words
	v := s.voice(id)
	s.sites[id].household = v.say("resident", 0)
	v.words["household"] = s.sites[id].household
	aloud := []string{v.say("see", 0), v.say("ground", 0)}
	if countWords(aloud...) < tooShort {
		aloud[0] = strings.TrimSuffix(aloud[0], ".") + "; " + v.say("sense", 0) + "."
	}
	s.sites[id].aloud = paragraph(aloud...)

	// A name that is taken is told from the first by where the room lies.
	name, at, middle := v.say("name", 0), v.place.Bounds.Centre(), s.Bounds().Centre()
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
		if s.sites[id].name = prefix + name; v.isFree(claim{text: prefix + name}) {
			break
		}
	}
	v.ledger[claim{text: s.sites[id].name}] = v.owner
}

// written returns a room's site once all of its chapter is written.
func (s *survey) written(id int) *site {
	s.name(id)
	if c := s.sites[id].chapter; !c.noted && !s.key.source.ForPlayers {
		c.noted = true
		for _, id := range c.ids {
			s.note(id)
		}
	}
	return &s.sites[id]
}
