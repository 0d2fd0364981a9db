package field

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/level"
)

func levels(v *Visitor, d *core.Dungeon) {
	list(v, d.Levels, func(v *Visitor, m **level.Map) {
		v.Level(func() *core.Dungeon { return d.Level((*m).LevelNumber()) })
	})
}

var stairKinds = []string{"stair", "shaft"}

func stairs(v *Visitor, d *core.Dungeon) {
	records(v, "Stair", d.Stairs(), func(v *Visitor, s *level.Stair) {
		landing(v.Field("from", "The upper end."), s.From)
		landing(v.Field("to", "The lower end, at the same place once each level's origin is added."), s.To)
		kind := 0
		if s.Shaft {
			kind = 1
		}
		v.Field("kind", "A stair joins the levels' exits, and a shaft is a second way between them.").Choice(kind, stairKinds)
	})
}

func landing(v *Visitor, end level.Landing) {
	v.record("Landing", func() {
		v.Field("level", "From 1 at the top, so its map is levels[level - 1].").Int(end.Level)
		v.Field("x", "In that level's own cells.").Int(end.At.X)
		v.Field("y", "").Int(end.At.Y)
	})
}
