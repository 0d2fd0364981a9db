package trial

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/story"
	"github.com/undercroft-maps/undercroft/core/view"
)

// judgeKey reads the whole key, and derives the players' map and its key.
func judgeKey(d *core.Dungeon) error {
	key, known := d.Key(), d.SeenIn(view.Player)
	front := key.Front()
	told := slices.ContainsFunc(known.Levels, func(m *level.Map) bool { // if they find no dressed room, it is a bare map to them
		return slices.ContainsFunc(m.Rooms, func(room level.Room) bool { return room.Purpose != "" })
	})
	if told && known.Key().Front().Title != front.Title {
		return errors.New("the players' title is not the game master's")
	}
	words := append([]string{front.Title, front.Story}, front.Wanderers...)
	for depth, m := range d.Levels {
		for _, entry := range key.Rooms(depth) {
			if m.Rooms[entry.ID-1].Purpose != "" && (entry.Name == "" || entry.Aloud == "") {
				return fmt.Errorf("a dressed room has no name or no line to read aloud: %d on level %d", entry.Number, depth+1)
			}
			words = append(words, entry.Name, entry.Text())
		}
		words = append(words, key.Passages(depth)...)
		if err := judgeHearing(d.Level(depth+1), known.Level(depth+1)); told && err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(words, func(text string) bool { return strings.ContainsAny(text, "{}[]<>|") }); i >= 0 && d.Edited == nil {
		return fmt.Errorf("the key shows the marks of a phrase: %s", words[i])
	}
	if len(d.Levels) > 1 || len(d.Rooms) > 40 { // a small key is written all at once
		return judgeOrder(d)
	}
	return nil
}

// judgeHearing compares what players are told of a level's rooms with what the game master reads.
func judgeHearing(d, known *core.Dungeon) error {
	hidden, id := view.Hidden(d.Map), 0
	for _, room := range d.Rooms {
		if hidden[room.ID] {
			continue
		}
		if id++; id > len(known.Rooms) || known.Rooms[id-1].Bounds != room.Bounds {
			return fmt.Errorf("the players' rooms are not those that can be found: %d on level %d", room.Label(), d.LevelNumber())
		}
		read, heard := d.Key().Room(d.Above, room.ID), known.Key().Room(d.Above, id)
		if heard.Name != read.Name || heard.Aloud != read.Aloud || heard.Notes != "" {
			return fmt.Errorf("the players' key differs from the game master's: level %d\n%+v\n%+v", d.LevelNumber(), heard, read)
		}
	}
	return nil
}

// judgeOrder writes the key afresh from its last room to its first.
func judgeOrder(d *core.Dungeon) error {
	source := d.Key().Source()
	if source.Before != nil {
		source.Before = story.New(source.Before.Source())
	}
	backwards := story.New(source)
	for depth := range slices.Backward(d.Levels) {
		for _, id := range slices.Backward(backwards.Order(depth)) {
			if got, want := backwards.Room(depth, id), d.Key().Room(depth, id); !reflect.DeepEqual(got, want) {
				return fmt.Errorf("the key depends on the order of reading: level %d\n%+v\n%+v", depth+1, got, want)
			}
		}
	}
	return nil
}
