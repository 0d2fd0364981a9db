package export

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/roomkey"
	"github.com/undercroft-maps/undercroft/core/story"
)

// chapter is the key to one level, dressed or bare, ready to be set in any format. Its text is
// plain, and may be the user's.
type chapter struct {
	entries []entry
	// lists say what belongs to no one room.
	lists []list
	// givesPlaces is set if some of it says x,y.
	givesPlaces bool
}

type entry struct {
	story.Entry
	// facts are the room's size and, if it is dressed, its danger.
	facts string
	// contents lists what a bare room holds.
	contents string
}

type list struct {
	title string
	lines []string
	// rolled is set for a table that a die chooses from.
	rolled bool
}

func (c *chapter) addList(l list) {
	if len(l.lines) > 0 {
		c.lists = append(c.lists, l)
	}
}

func chapterOf(d *core.Dungeon, units string) (c chapter) {
	if !d.HasMotif() {
		return plainChapter(d)
	}
	key := d.Key()
	c.entries = make([]entry, 0, len(d.Rooms))
	for _, id := range key.Order(d.Above) {
		room := key.Room(d.Above, id)
		facts := room.Size(units)
		if room.Danger != "" {
			facts += ", " + room.Danger + " danger"
		}
		c.entries = append(c.entries, entry{Entry: room, facts: facts})
	}
	c.addList(list{title: "Between the rooms", lines: key.Passages(d.Above)})
	c.givesPlaces = len(c.lists) > 0
	return c
}

// plainChapter is made of the map's facts, and any words that the user has given it.
func plainChapter(d *core.Dungeon) chapter {
	c, key := chapter{entries: make([]entry, 0, len(d.Rooms)), givesPlaces: true}, roomkey.New(d.Map)
	written := d.Key()
	for _, room := range key.Entries() {
		plain := entry{Entry: written.Room(d.Above, room.ID), facts: room.Summary}
		plain.ID, plain.Number, plain.Exits = room.ID, d.Rooms[room.ID-1].Label(), room.Exits
		if len(room.Contents) > 0 {
			plain.contents = strings.Join(room.Contents, ". ") + "."
		}
		c.entries = append(c.entries, plain)
	}
	c.addList(list{title: "Keys", lines: key.Keys()})
	c.addList(list{title: "Secret doors", lines: key.Secrets()})
	c.addList(list{title: "In the " + key.Way() + "s", lines: key.Corridors()})
	return c
}

func wanderersOf(front story.Front) list {
	return list{"Who wanders (d6)", front.Wanderers, true}
}

// secrets returns all that only the game master knows.
func (e entry) secrets() string { return strings.TrimSpace(e.contents + " " + e.Notes) }

// heading returns "3. Ossuary", or "Room 3" for a room with no name.
func (e entry) heading() string {
	if e.Name == "" {
		return "Room " + strconv.Itoa(e.Number)
	}
	return strconv.Itoa(e.Number) + ". " + e.Name
}

// level returns the dungeon as seen, with the level of that number as its map.
func (j job) level(number int) *core.Dungeon {
	if number == j.LevelNumber() {
		return j.Dungeon
	}
	return j.Dungeon.Level(number)
}

// front returns what comes before the rooms. A bare map is named for its style and seed.
func (j job) front() story.Front {
	front := j.level(1).Key().Front()
	front.Title = cmp.Or(front.Title, j.Settings.Style.Title+": "+j.Settings.Seed)
	return front
}

// levelName is empty for a lone map.
func levelName(d *core.Dungeon) string {
	if len(d.Levels) == 1 {
		return ""
	}
	return "Level " + strconv.Itoa(d.LevelNumber())
}
