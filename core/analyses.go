package core

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/replay"
)

// Stats measures the map. Package measure has more.
func (d *Dungeon) Stats() measure.Stats { return measure.Of(d.Map) }

// Route lists the cells of a walk from ladder to ladder, by way of the keys that it needs.
func (d *Dungeon) Route() []grid.Point { return measure.Route(d.Map) }

// Frames counts the frames of a recorded map's replay, from solid rock to the finished map.
func (d *Dungeon) Frames() int { return replay.Frames(d.Map) }

// Frame returns a recorded map as it stood at one frame. A replay.Reel is quicker for many.
func (d *Dungeon) Frame(frame int) *level.Map { return replay.NewReel(d.Map).Wind(frame) }

// Caption says what changed in a frame, and which line of the plan did it (0 for none).
func (d *Dungeon) Caption(frame int) (text string, line int) { return replay.Caption(d.Map, frame) }
