package walk

import (
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// state describes a cell. It starts with the sides on which a door is shut.
type state uint8

const (
	opaque  state = 16 << iota // it can be seen, but not seen past
	sealed                     // it is a secret door's tile, and passes for rock
	seen                       // it has been in sight
	charted                    // it is in the chart as it really is
)

// floor is one level, as the walk has left it.
type floor struct {
	m      *level.Map
	states []state
	// screens holds the sides of each cell whose walls stop sight.
	screens []uint8

	doorways map[edge]*Doorway
	recesses map[grid.Point]*Doorway
	byRoom   map[int][]*Doorway
	opened   []*Doorway
	links    map[grid.Point]level.Landing // where each stair, shaft and portal leads
	lying    map[grid.Point]int           // the keys
	// sights lists the keys, ladders and links in each room.
	sights map[int][]grid.Point
	chart
}

type edge struct {
	from grid.Point
	side grid.Side
}

func newFloor(m, shown *level.Map, stairs []level.Stair) *floor {
	f := &floor{
		m: m, states: make([]state, len(m.Cells)), screens: m.Walls,
		doorways: map[edge]*Doorway{}, recesses: map[grid.Point]*Doorway{}, byRoom: map[int][]*Doorway{},
		links: map[grid.Point]level.Landing{}, lying: map[grid.Point]int{}, sights: map[int][]grid.Point{},
	}
	if m.Outdoors {
		f.screens = buildingWalls(m)
	}
	for _, thing := range m.Features {
		if kind := feature.Named(thing.Kind); kind != nil && kind.Opaque {
			for p := range thing.Bounds.Intersect(m.Bounds()).Cells {
				f.states[m.Index(p)] |= opaque
			}
		}
	}
	here := m.LevelNumber()
	for _, portal := range m.Portals {
		f.link(level.Landing{Level: here, At: portal.A}, level.Landing{Level: here, At: portal.B})
	}
	for _, stair := range stairs {
		f.link(stair.From, stair.To)
	}
	for _, item := range m.Items {
		if item.Kind == level.Key {
			f.lying[item.At] = item.Key
			f.addSight(item.At)
		}
	}
	if m.Below == 0 {
		f.addSight(m.Exits[1])
	}
	f.findDoorways()
	f.beginChart(shown)
	return f
}

func (f *floor) link(a, b level.Landing) {
	for _, way := range [2][2]level.Landing{{a, b}, {b, a}} {
		if way[0].Level == f.m.LevelNumber() {
			f.links[way[0].At] = way[1]
			f.addSight(way[0].At)
		}
	}
}

func (f *floor) addSight(p grid.Point) { f.sights[f.m.RoomAt(p)] = append(f.sights[f.m.RoomAt(p)], p) }

func (f *floor) has(p grid.Point, bits state) bool { return f.states[f.m.Index(p)]&bits != 0 }

func (f *floor) set(p grid.Point, bits state, on bool) {
	f.states[f.m.Index(p)] &^= bits
	if on {
		f.states[f.m.Index(p)] |= bits
	}
}

// barred reports whether a step meets a wall, furniture, or a secret door that has not been found.
func (f *floor) barred(from grid.Point, side grid.Side) bool {
	if f.m.Barriers(f.m.Index(from))&side != 0 {
		return true
	}
	way := f.doorAhead(from, side)
	return way != nil && way.hidden
}
