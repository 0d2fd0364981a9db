package core

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/story"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Edits changes the finished map. It takes a list as docs/edits.md spells it.
func Edits(text string) Option { return Text(style.Edits.Name, text) }

// tidyEdits spells a list as links do. A bad edit is no error, so that the others still apply.
func tidyEdits(text string) (string, error) {
	value, err := style.Edits.Parse(text)
	if err != nil {
		return "", &param.Error{Param: style.Edits.Name, Message: "edits must be " + style.Edits.Allowed()} // it may hold secrets
	}
	list := edit.Parse(value.Text)
	if len(list) > edit.MostEdits {
		return "", &param.Error{Param: style.Edits.Name, Message: "edits may list at most " + strconv.Itoa(edit.MostEdits) + ", not " + strconv.Itoa(len(list))}
	}
	tidy := list.String()
	if tidy != text && len(tidy) > style.Edits.Max { // it may have grown past the limit
		return tidyEdits(tidy)
	}
	return tidy, nil
}

// applyEdits follows the making of the maps and of their key.
func (d *Dungeon) applyEdits() {
	d.Edited = edit.Apply(edit.Parse(d.Settings.Edits), d.Levels)
	source := d.key.Source()
	if source.Maps, source.Overrides = d.Edited.Levels, d.Edited.Overrides; !slices.Equal(source.Maps, d.Levels) {
		source.Before = d.key
	}
	d.Levels, d.Map, d.key = source.Maps, source.Maps[0], story.New(source)
	d.Notes = append(d.Notes, d.Edited.Notes()...)
}

// SettingsFor returns the settings that a link for one view may hold. Those for players give the
// same maps, and have none of the game master's text, be it in an edit or in a comment of the plan.
func (d *Dungeon) SettingsFor(name string) *Settings {
	if !(view.Settings{View: name}).ForPlayers() {
		return d.Settings
	}
	told := *d.Settings
	if told.Plan = plan.Uncommented(told.Plan, told.Steps...); d.Edited == nil {
		return &told
	}
	seen := d.roomsSeen()
	told.Edits = edit.Parse(told.Edits).ForPlayers(func(i int) bool {
		o := d.Edited.Outcomes[i]
		return o.Waits == "" && seen[o.Above][d.Levels[o.Above].Room[d.Levels[o.Above].Index(o.At)]]
	}).String()
	return &told
}

// roomsSeen says, for each level and each id, whether players know of that room.
func (d *Dungeon) roomsSeen() (seen [][]bool) {
	for _, m := range d.Levels {
		rooms := view.Hidden(m)
		for id, hidden := range rooms {
			rooms[id] = id != 0 && !hidden
		}
		seen = append(seen, rooms)
	}
	return seen
}

// wordsForPlayers returns what players hear of an edited dungeon, in the words of the game master's key.
func (d *Dungeon) wordsForPlayers() (told story.Overrides) {
	if d.Edited == nil {
		return told
	}
	told.Title, told.Rooms = d.Edited.Overrides.Title, map[story.Place]story.Override{}
	// A change to one level can take away the rooms that picked the story, whose names recur on every level.
	changed := slices.ContainsFunc(d.Levels, func(m *level.Map) bool { return m.Edited })
	for depth, seen := range d.roomsSeen() {
		for _, room := range d.Levels[depth].Rooms {
			if seen[room.ID] && room.Purpose != "" {
				told.Title = d.key.Front().Title // edits may have hidden the rooms that picked the story
			}
			place := story.Place{Level: depth, Bounds: room.Bounds}
			if _, written := d.Edited.Overrides.Rooms[place]; seen[room.ID] && (written || changed) {
				entry := d.key.Room(depth, room.ID)
				told.Rooms[place] = story.Override{Name: entry.Name, Aloud: entry.Aloud}
			}
		}
	}
	return told
}

// editsWork guesses the microseconds that some edits take on a level of so many cells. Most look
// through all the level's furniture, and a reroll may furnish its largest room.
func editsWork(text string, cells, largestRoom int) (work int) {
	const cellsPerMicrosecond, furnishedPerMicrosecond = 1000, 6
	if text == "" {
		return 0
	}
	for _, e := range edit.Parse(text) {
		switch e.Verb {
		case edit.Reroll:
			work += 5*cells/cellsPerMicrosecond + largestRoom/furnishedPerMicrosecond
		case edit.Fill, edit.Add, edit.Move, edit.Remove:
			work += cells / cellsPerMicrosecond
		default:
		}
	}
	return work
}
