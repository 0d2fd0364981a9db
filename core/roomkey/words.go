package roomkey

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

var (
	sideNames = [...]string{grid.North: "North", grid.East: "East", grid.South: "South", grid.West: "West"}
	doorNames = [len(level.DoorKindNames)]string{"opening", "door", "secret door", "locked door"}
	itemNames = [len(level.ItemKindNames)][2]string{
		{"Key", "keys"}, {"Treasure", "treasures"}, {"Monster", "monsters"}, {"Trap", "traps"}, {"Boss", "bosses"},
		{"Person", "people"},
	}
	shapeNames = [len(level.ShapeNames)]string{
		level.Rect: "Room", level.Round: "Round room", level.Diamond: "Diamond room", level.Cave: "Cave",
		level.Grown: "Irregular room", level.Polyomino: "Room", level.Drawn: "Room", level.Courtyard: "Courtyard",
		level.Octagon: "Octagonal room", level.Apse: "Room with an apse", level.Cross: "Cross-shaped room", level.Niched: "Room with niches",
	}
)

// DoorName returns a phrase such as "locked door (key 2)".
func DoorName(d level.Door) string {
	if d.Key != 0 {
		return doorNames[d.Kind] + " (key " + strconv.Itoa(d.Key) + ")"
	}
	return doorNames[d.Kind]
}

// ItemName returns a phrase such as "Trap" or "Key 2".
func ItemName(item level.Item) string {
	if item.Key != 0 {
		return itemNames[item.Kind][0] + " " + strconv.Itoa(item.Key)
	}
	return itemNames[item.Kind][0]
}

func at(p grid.Point) string { return " at " + p.Text() }

func summary(room level.Room) string {
	text := shapeNames[room.Shape] + ", " + strconv.Itoa(room.Bounds.Width) + " x " + strconv.Itoa(room.Bounds.Height) +
		", " + strconv.Itoa(room.Area) + " cell"
	if room.Area != 1 {
		text += "s"
	}
	if room.Region != "" {
		text += ", in region " + room.Region
	}
	return text
}

func (k *Key) leadsTo(rooms []int) string {
	if len(rooms) == 0 {
		return ""
	}
	numbers := make([]string, len(rooms))
	for i, room := range rooms {
		numbers[i] = k.m.LabelOf(room)
	}
	return ", which leads to " + RoomsNamed(numbers)
}

// RoomsNamed returns a phrase such as "room 2" or "rooms 2, 3 and 5".
func RoomsNamed(numbers []string) string {
	if len(numbers) == 1 {
		return "room " + numbers[0]
	}
	return "rooms " + list(numbers)
}

func list(phrases []string) string {
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
}

// WayName names a ladder or a shaft, with the level that it leads to if there is one.
func WayName(m *level.Map, way string, down bool) string {
	switch {
	case down && m.Below > 0:
		return way + " down to level " + strconv.Itoa(m.LevelNumber()+1)
	case down:
		return way + " down"
	case m.Above > 0:
		return way + " up to level " + strconv.Itoa(m.LevelNumber()-1)
	}
	return way + " up"
}
