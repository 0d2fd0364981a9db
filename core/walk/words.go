package walk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/stable"
)

// Place is what the walker is told of a room or a passage. None of it is the game master's text.
type Place struct {
	Name, Aloud string
	Passage     bool // it is no room, so its exits are those of one cell
	Exits       []Exit
}

// Exit is a way on from a place, or something there to go to.
type Exit struct {
	Name  string // north: iron door
	Taken bool

	at   grid.Point
	then Move
}

// mostDoorways keeps the exits of a great cavern to the nearest.
const mostDoorways = 8

// Place describes where the walker is.
func (w *Walk) Place() (place Place) {
	room := w.m.RoomAt(w.at)
	if room == 0 {
		place.Passage, place.Name = true, "A passage"
		if w.m.Outdoors {
			place.Name = "A lane"
		}
		for _, side := range grid.Sides {
			if !w.barred(w.at, side) {
				place.Exits = append(place.Exits, Exit{Name: exitName(side, w.doorAhead(w.at, side)), at: w.at, then: Move(side)})
			}
		}
		place.Exits = append(place.Exits, w.sightsAmong([]grid.Point{w.at})...)
		return place
	}
	entry := w.shown.Level(w.m.LevelNumber()).Key().Room(w.m.Above, room)
	if entry.Name == "" && entry.Aloud == "" { // a hidden room, of which the players' key says nothing
		entry = w.dungeon.Level(w.m.LevelNumber()).Key().Room(w.m.Above, room)
	}
	place.Name, place.Aloud = cmp.Or(entry.Name, "A room"), entry.Aloud
	if entry.Name == "" && w.m.Rooms[room-1].Shape == level.Cave {
		place.Name = "A cave"
	}
	place.Exits = append(w.doorwaysOf(room), w.sightsAmong(w.sights[room])...)
	return place
}

func (w *Walk) doorwaysOf(room int) (exits []Exit) {
	for _, way := range w.byRoom[room] {
		door := way.doors[len(way.doors)/2]
		if w.m.RoomAt(door.A) != room {
			door.A, door.B = door.B, door.A
		}
		if side := door.Side(); !w.barred(door.A, side) {
			exits = append(exits, Exit{exitName(side, way), way.taken, door.A, Move(side)})
		}
	}
	stable.Sort(exits, func(a, b Exit) int { return a.at.Distance(w.at) - b.at.Distance(w.at) })
	exits = exits[:min(len(exits), mostDoorways)]
	stable.Sort(exits, func(a, b Exit) int { return cmp.Or(int(a.then)-int(b.then), a.at.X+a.at.Y-b.at.X-b.at.Y) })
	// Doors that are alike are counted along their wall, from the west or the north.
	alike := map[string]int{}
	for i := range exits {
		name := exits[i].Name
		if alike[name]++; alike[name] > 1 {
			ordinal := [mostDoorways + 1]string{2: "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}[alike[name]]
			exits[i].Name = strings.Replace(name, ": ", ": "+ordinal+" ", 1)
		}
	}
	return exits
}

func (w *Walk) sightsAmong(cells []grid.Point) (exits []Exit) {
	for _, p := range cells {
		if name := w.LandingAt(p); name != "" {
			exits = append(exits, Exit{Name: name, at: p, then: Take})
		} else if key := w.lying[p]; key != 0 {
			exits = append(exits, Exit{Name: keyName(key), at: p})
		} else if p == w.m.Exits[1] {
			exits = append(exits, Exit{Name: "way down", Taken: w.ended != 0, at: p})
		}
	}
	return exits
}

// PathThrough returns the moves that take an exit of this place, across the dark of a room if need be.
func (w *Walk) PathThrough(exit Exit) []Move {
	room := w.m.RoomAt(w.at)
	moves := w.path(exit.at, func(p grid.Point) bool { return w.Seen(p) || room != 0 && w.m.RoomAt(p) == room })
	if exit.then != 0 {
		moves = append(moves, exit.then)
	}
	return moves
}

// LandingAt names the stair, shaft or portal on a cell of this level, or returns "".
func (e *explored) LandingAt(p grid.Point) string {
	to, found := e.leads[p]
	name := "shaft"
	if slices.Contains(e.m.Exits, p) {
		name = "stairs"
	}
	switch here := e.m.LevelNumber(); {
	case !found:
		return ""
	case to.Level > here:
		return name + " down"
	case to.Level < here:
		return name + " up"
	}
	return "portal"
}

func exitName(side grid.Side, way *Doorway) string {
	if way == nil {
		return side.Name()
	}
	return side.Name() + ": " + way.name()
}

func (way *Doorway) name() string {
	name := way.Look.String()
	switch {
	case way.Kind == level.Secret:
		name = "secret door"
	case way.Kind == level.Open:
		name = cmp.Or(name, "opening")
	case name == "":
		name = "door"
	case way.Look == level.Bars:
		name = "barred gate"
	case way.Look <= level.Stone:
		name += " door"
	}
	if way.tried && way.shut {
		return "locked " + name
	}
	return name
}

func keyName(key int) string { return "key " + strconv.Itoa(key) }

// Tell puts the outcome of the last move into words. An ordinary step has none.
func (w *Walk) Tell(o Outcome) string {
	switch {
	case o.Ended:
		return w.Verdict()
	case o.Key != 0:
		return "You pick up " + keyName(o.Key) + "."
	case o.Lock != 0:
		return "Locked. It needs " + keyName(o.Lock) + "."
	case o.Opened != nil && o.Opened.Kind == level.Locked:
		return "You unlock it with " + keyName(o.Opened.Key) + "."
	case o.Found > 1:
		return "You find " + strconv.Itoa(o.Found) + " secret doors!"
	case o.Found == 1:
		return "You find a secret door!"
	case o.Move == Search:
		return "You search the walls nearby, and find nothing."
	case o.Move == Take && !o.Moved:
		return "There is no stair or portal here."
	case !o.Moved && w.m.Outdoors && w.clear(w.at, grid.Side(o.Move)) && !w.m.IsFloor(w.at.Step(grid.Side(o.Move))):
		return "You keep to the lanes."
	}
	return ""
}

// Verdict sets the steps that the walk took against the Shortest. It is empty until the end.
func (w *Walk) Verdict() string {
	if w.ended == 0 {
		return ""
	}
	told, shortest := "You reached the end in "+strconv.Itoa(w.ended)+" steps", w.Shortest()
	switch {
	case shortest == 0:
		return told + "."
	case w.ended < shortest:
		return told + ", and beat the shortest open way, which takes " + strconv.Itoa(shortest) + "."
	case w.ended == shortest:
		return told + ", by the shortest way."
	}
	return told + ". The shortest way takes " + strconv.Itoa(shortest) + "."
}
