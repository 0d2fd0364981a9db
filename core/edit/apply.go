package edit

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/story"
)

// Result is what a list of edits has done.
type Result struct {
	// Levels holds the edited maps. One that no edit changed is the same map as before.
	Levels    []*level.Map
	Overrides story.Overrides
	Outcomes  []Outcome
	// Troubles says why the dungeon can no longer be finished, and what is cut off.
	Troubles []string
}

// Outcome is what became of one edit.
type Outcome struct {
	Edit
	// Room is the number of the room at its cell, or 0.
	Room int
	// Waits says why the edit does not apply to this map. It is empty if it does, or has a Fault.
	Waits string
}

// Note names an edit that did not apply, and says why.
func (o Outcome) Note() string {
	if o.Fault != "" {
		return "ignored the edit " + param.Quote(o.String()) + ": " + o.Fault
	}
	return "the edit " + param.Quote(o.String()) + " is waiting: " + o.Waits
}

// Notes names each edit that did not apply, and then gives the Troubles.
func (r *Result) Notes() (notes []string) {
	for _, o := range r.Outcomes {
		if o.Fault != "" || o.Waits != "" {
			notes = append(notes, o.Note())
		}
	}
	return append(notes, r.Troubles...)
}

// editor changes one level. Until it finishes, a room that was filled in keeps its place in Rooms.
type editor struct {
	*level.Map
	// before is the level as it was made, which never changes.
	before  *level.Map
	changed bool
	// origins holds, for each item that an edit has placed, the cell where it was made, or nowhere.
	origins map[grid.Point]grid.Point
	// placed holds the features that edits have placed. A reroll leaves them, as it does those items.
	placed  []level.Feature
	dresser *dress.Redresser
}

var nowhere = grid.Point{X: -1}

// Apply makes the edits in order, to copies of the levels.
func Apply(list List, levels []*level.Map) *Result {
	r := &Result{Levels: slices.Clone(levels)}
	r.Overrides.Rooms, r.Overrides.Moved = map[story.Place]story.Override{}, map[story.Place]grid.Point{}
	editors := make([]*editor, len(levels))
	for _, e := range list {
		o := Outcome{Edit: e}
		switch {
		case e.Fault != "":
		case e.Verb == Title:
			r.Overrides.Title = e.Text
		case e.Verb == Story:
			r.Overrides.Story = e.Text
		case e.Above >= len(levels):
			o.Waits = "there is no level " + strconv.Itoa(e.Above+1)
		default:
			if editors[e.Above] == nil {
				editors[e.Above] = newEditor(levels[e.Above])
			}
			o.Room, o.Waits = editors[e.Above].apply(e, r.Overrides.Rooms)
		}
		r.Outcomes = append(r.Outcomes, o)
	}
	for i, ed := range editors {
		if ed == nil || !ed.changed {
			continue
		}
		ed.closeGaps()
		r.Levels[i], r.Troubles = ed.Map, append(r.Troubles, troubles(ed.Map, ed.before)...)
		for _, item := range ed.Items {
			if origin, placed := ed.origins[item.At]; placed && origin != nowhere {
				r.Overrides.Moved[story.Place{Level: i, Bounds: grid.Spot(item.At)}] = origin
			}
		}
	}
	return r
}

func newEditor(before *level.Map) *editor {
	m := *before
	m.Cells, m.Walls, m.Room = slices.Clone(m.Cells), slices.Clone(m.Walls), slices.Clone(m.Room)
	m.Rooms, m.Doors, m.Portals, m.Items = slices.Clone(m.Rooms), slices.Clone(m.Doors), slices.Clone(m.Portals), slices.Clone(m.Items)
	m.Features, m.Terrain, m.Blocked = slices.Clone(m.Features), slices.Clone(m.Terrain), slices.Clone(m.Blocked)
	m.Edited = true
	if m.Log != nil {
		m.Log = &level.Log{Unedited: before}
	}
	return &editor{Map: &m, before: before, origins: map[grid.Point]grid.Point{}}
}

// FirstToApply returns the first of some edits that would apply if it came next on a level. If none
// would, it says why the first has to wait.
func FirstToApply(choices List, m *level.Map) (e Edit, waits string) {
	ed := newEditor(m)
	for _, e := range choices {
		_, why := ed.apply(e, map[story.Place]story.Override{})
		if why == "" {
			return e, ""
		}
		waits = cmp.Or(waits, why)
	}
	return e, waits
}

// apply makes one edit, or changes nothing and says why. It returns the number of the room at its cell.
func (ed *editor) apply(e Edit, words map[story.Place]story.Override) (number int, waits string) {
	if !ed.Bounds().Contains(e.At) {
		return 0, e.At.Text() + " is off the map"
	}
	room := ed.roomAt(e.At)
	switch {
	case e.In != Size{} && (room == nil || e.In != Size{room.Bounds.Width, room.Bounds.Height}):
		return 0, "its room is not on this map"
	case room != nil:
		number = room.Label()
	case !formOf(e.Verb).has(aThing | aDoorKind):
		return 0, "there is no room at " + e.At.Text()
	}
	switch e.Verb {
	case Door:
		waits = ed.hang(e)
	case Add, Move, Remove:
		waits = ed.changeThing(e)
	case Reroll:
		waits = ed.reroll(room, max(e.Number, 1))
	case Fill:
		waits = ed.fill(room)
	default:
		place := story.Place{Level: e.Above, Bounds: room.Bounds}
		words[place] = written(words[place], e)
		return number, ""
	}
	ed.changed = ed.changed || waits == ""
	return number, waits
}

func written(words story.Override, e Edit) story.Override {
	switch e.Verb {
	case Name:
		words.Name = e.Text
	case Aloud:
		words.Aloud = e.Text
	default:
		words.Notes = e.Text
	}
	return words
}

func (ed *editor) roomAt(p grid.Point) *level.Room {
	if id := ed.RoomAt(p); id != 0 {
		return &ed.Rooms[id-1]
	}
	return nil
}

// reroll keeps the room's keys, its bridges, and whatever an edit has placed there.
func (ed *editor) reroll(room *level.Room, roll int) (waits string) {
	if room.Motif == "" {
		return "the room has no motif, and so no dressing"
	}
	if ed.dresser == nil {
		ed.dresser = dress.NewRedresser(ed.before)
	}
	ed.Items = slices.DeleteFunc(ed.Items, func(item level.Item) bool {
		_, placed := ed.origins[item.At]
		return ed.roomAt(item.At) == room && item.Kind != level.Key && !placed
	})
	ed.dresser.Redress(ed.Map, room.ID, roll, ed.placed)
	return ""
}
