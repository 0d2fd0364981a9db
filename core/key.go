package core

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/story"
)

// Key returns the written key: the title, the story and an entry for each room. Each part is
// written when it is first read. It covers every level, and d.Above is the index of this one.
// The key to a bare map has only what edits wrote, and that to a frame of the replay is empty.
func (d *Dungeon) Key() *story.Key {
	if d.key == nil || !d.reframed && !slices.Contains(d.key.Source().Maps, d.Map) {
		return story.New(story.Source{Maps: slices.Repeat([]*level.Map{{Rooms: d.Rooms}}, d.Above+1)})
	}
	return d.key
}

func (d *Dungeon) newKey() *story.Key {
	return story.New(story.Source{Seed: d.Settings.Seed, Roll: d.plan.SeedOf(plan.Contents), Maps: d.Levels})
}

// playersKey returns the key to the maps that players know, which is made from no secret.
func (d *Dungeon) playersKey(known []*level.Map) *story.Key {
	if d.key == nil {
		return nil
	}
	all := d.key.Source()
	return story.New(story.Source{Seed: all.Seed, Roll: all.Roll, Maps: known, ForPlayers: true, Overrides: d.wordsForPlayers()})
}

// Heading returns what stands over a picture: the title, or a bare map's style and seed, and which level of a stack it is.
func (d *Dungeon) Heading() string {
	title := cmp.Or(d.Key().Front().Title, d.Settings.Style.Title+", "+d.Settings.Seed)
	if len(d.Levels) > 1 {
		title += ", Level " + strconv.Itoa(d.LevelNumber())
	}
	return title
}
