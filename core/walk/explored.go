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

// explored is one level, as the walk has left it.
type explored struct {
	m      *level.Map
	states []state
	// screens holds the sides of each cell whose walls stop sight.
	screens []uint8
	// came holds the move by which a search for a path has reached each cell. It is blank between searches.
	came []Move

	doorways map[edge]*Doorway
	recesses map[grid.Point]*Doorway
	byRoom   map[int][]*Doorway
	opened   []*Doorway
	leads    map[grid.Point]level.Landing // where each stair, shaft and portal leads
	lying    map[grid.Point]int           // the keys
	// sights lists the keys, ladders, shafts and portals in each room.
	sights map[int][]grid.Point
	chart
}

type edge struct {
	from grid.Point
	side grid.Side
}

func newExplored(m, shown *level.Map, stairs []level.Stair) *explored {
	e := &explored{
		m: m, states: make([]state, len(m.Cells)), screens: m.Walls, came: make([]Move, len(m.Cells)),
		doorways: map[edge]*Doorway{}, recesses: map[grid.Point]*Doorway{}, byRoom: map[int][]*Doorway{},
		leads: map[grid.Point]level.Landing{}, lying: map[grid.Point]int{}, sights: map[int][]grid.Point{},
	}
	if m.Outdoors {
		e.screens = buildingWalls(m)
	}
	for _, thing := range m.Features {
		if kind := feature.Named(thing.Kind); kind != nil && kind.Opaque {
			for p := range thing.Bounds.Intersect(m.Bounds()).Cells {
				e.states[m.Index(p)] |= opaque
			}
		}
	}
	here := m.LevelNumber()
	for _, portal := range m.Portals {
		e.join(level.Landing{Level: here, At: portal.A}, level.Landing{Level: here, At: portal.B})
	}
	for _, stair := range stairs {
		e.join(stair.From, stair.To)
	}
	for _, item := range m.Items {
		if item.Kind == level.Key {
			e.lying[item.At] = item.Key
			e.addSight(item.At)
		}
	}
	if m.Below == 0 {
		e.addSight(m.Exits[1])
	}
	e.findDoorways()
	e.beginChart(shown)
	return e
}

func (e *explored) join(a, b level.Landing) {
	for _, way := range [2][2]level.Landing{{a, b}, {b, a}} {
		if way[0].Level == e.m.LevelNumber() {
			e.leads[way[0].At] = way[1]
			e.addSight(way[0].At)
		}
	}
}

func (e *explored) addSight(p grid.Point) {
	e.sights[e.m.RoomAt(p)] = append(e.sights[e.m.RoomAt(p)], p)
}

func (e *explored) has(p grid.Point, bits state) bool { return e.states[e.m.Index(p)]&bits != 0 }

func (e *explored) set(p grid.Point, bits state, on bool) {
	e.states[e.m.Index(p)] &^= bits
	if on {
		e.states[e.m.Index(p)] |= bits
	}
}

// barred reports whether a step meets a wall, furniture, or a secret door that has not been found.
func (e *explored) barred(from grid.Point, side grid.Side) bool {
	if e.m.Barriers(e.m.Index(from))&side != 0 {
		return true
	}
	way := e.doorAhead(from, side)
	return way != nil && way.hidden
}
