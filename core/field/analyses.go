package field

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/view"
)

func stats(v *Visitor, d *core.Dungeon) {
	s := d.Stats()
	v.record("Stats", func() {
		v.Field("rooms", "").Int(s.Rooms)
		v.Field("loops", "Independent ways round that a walker can take.").Int(s.Loops)
		v.Field("dead_ends", "Rooms with one way out, and corridors that stop in rock.").Int(s.DeadEnds)
		v.Field("floor_percent", "").Int(s.FloorPercent)
		v.Field("route", "Steps from ladder to ladder, by way of the keys.").Int(s.Route)
	})
}

func tiles(v *Visitor, d *core.Dungeon) {
	t := d.Tiles()
	v.Rows(t.Codes, t.Width)
}

func route(v *Visitor, d *core.Dungeon) { list(v, d.Route(), point) }

var viaNames = []string{level.ViaDoorway: "doorway", level.ViaCorridor: "corridor", level.ViaPortal: "portal"}

func graph(v *Visitor, d *core.Dungeon) {
	records(v, "Edge", measure.RoomGraph(d.Map), func(v *Visitor, edge *measure.Edge) {
		v.Field("rooms", "Ids, the lower first. Rooms on one network of corridors are joined to their neighbours along it.").pair(edge.Rooms)
		v.Field("via", "").Choice(int(edge.Via), viaNames)
	})
}

func distances(v *Visitor, d *core.Dungeon) {
	steps, _ := measure.Distances(d.Map)
	v.Ints(steps, d.Width)
}

func hidden(v *Visitor, d *core.Dungeon) {
	var ids []int
	for id, isHidden := range view.Hidden(d.Map) {
		if isHidden {
			ids = append(ids, id)
		}
	}
	list(v, ids, number)
}

func frames(v *Visitor, d *core.Dungeon) {
	recorded, _ := d.Settings.Record() // these settings have made a map already
	numbers := make([]int, recorded.Frames())
	for i := range numbers {
		numbers[i] = i
	}
	records(v, "Frame", numbers, func(v *Visitor, frame *int) {
		caption, line := recorded.Caption(*frame)
		v.Field("caption", "What changed.").Text(caption)
		v.Field("line", "The line of the plan that changed it, or 0 for none.").Int(line)
		v.Field("map", "The map as it stood. Early frames have no exits.").Level(func() *core.Dungeon {
			then := *recorded
			then.Map = recorded.Frame(*frame)
			return &then
		})
	})
}
