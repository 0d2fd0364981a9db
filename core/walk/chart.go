package walk

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// fringe is how many steps the chart runs on beyond what has been seen, through no shut door.
// A picture then has no false wall where the light fails.
const fringe = 2

// chart is the map that the walker could draw. It is filled in from shown.
type chart struct {
	known, shown *level.Map
	changed      []grid.Rect
	// covering holds the indexes of the features on each cell, and listed those that are in known.
	covering map[grid.Point][]int
	listed   []int
}

// Chart returns this level as far as it is known, for drawing. It holds the cells that have been
// seen and a fringe round them, which a picture should leave dark. Behind a shut door there is one
// blank cell to hang it on, and a secret door is wall. A lock shows once it has been tried, and
// the only items are keys. Out of doors the ground is all there, with masonry for what is indoors.
//
// The map is the walk's own, and changes with it.
func (e *explored) Chart() *level.Map { return e.known }

// Changes returns the parts of the Chart that have changed since it was last called on this level.
func (e *explored) Changes() (changed []grid.Rect) {
	changed, e.changed = e.changed, nil
	return changed
}

// Whole returns all of this level without the game master's marks, for draw.Drawing.Frame.
func (e *explored) Whole() *level.Map { return e.shown }

func (e *explored) beginChart(shown *level.Map) {
	cells := len(shown.Cells)
	known := &level.Map{
		Width: shown.Width, Height: shown.Height, Thick: shown.Thick, Outdoors: shown.Outdoors, Apart: true, Rooms: shown.Rooms,
		Cells: make([]level.Cell, cells), Walls: make([]uint8, cells), Room: make([]uint32, cells),
	}
	known.Above, known.Below = shown.Above, shown.Below
	if known.Above == 0 {
		known.Exits = shown.Exits[:1:1] // the walk starts there
	}
	if shown.Blocked != nil {
		known.Blocked = make([]uint8, cells)
	}
	if shown.Dressed() {
		known.Terrain = make([]level.Terrain, cells)
	}
	e.chart = chart{known: known, shown: shown, covering: map[grid.Point][]int{}}
	for i, thing := range shown.Features {
		bounds := thing.Bounds
		if thing.Kind == feature.Entrance { // it may lie wholly in the rock
			bounds = bounds.Grow(1)
		}
		for p := range bounds.Cells {
			e.covering[p] = append(e.covering[p], i)
		}
	}
	if shown.Outdoors {
		e.chartGround()
	}
	e.changed = nil
}

func (e *explored) chartGround() {
	e.known.Solid = make([]uint8, len(e.m.Cells))
	built := walledRooms(e.m)
	for p := range e.m.Bounds().Cells {
		if built[e.m.RoomAt(p)] {
			e.known.Solid[e.m.Index(p)] = 1
		} else {
			e.chartRound(p, 0)
		}
	}
	for _, room := range e.shown.Rooms {
		e.known.AddTower(room)
	}
}

func (e *explored) chartSeen(p grid.Point) {
	e.chartRound(p, fringe)
	for _, side := range grid.Sides {
		if way := e.doorways[edge{p, side}]; way != nil && !way.hidden && way.drawn == 0 {
			e.hang(way)
		}
	}
	if key := e.lying[p]; key != 0 {
		e.known.Items = append(e.known.Items, level.Item{Kind: level.Key, At: p, Key: key})
		e.touch(grid.Spot(p))
	}
	if _, found := e.leads[p]; found || p == e.m.Exits[1] {
		e.chartLanding(p)
		e.touch(grid.Spot(p))
	}
}

// chartLanding charts a ladder, a shaft or a portal. A portal leads to itself until its far end is
// seen, and the down ladder passes for a shaft if it is seen before the up ladder.
func (e *explored) chartLanding(p grid.Point) {
	known, here, to := e.known, e.m.LevelNumber(), e.leads[p]
	switch {
	case to.Level == here && e.has(to.At, seen):
		known.Portals[slices.Index(known.Portals, level.Portal{A: to.At, B: to.At})].B = p
	case to.Level == here:
		known.Portals = append(known.Portals, level.Portal{A: p, B: p})
	case len(known.Exits) < len(e.m.Exits) && p == e.m.Exits[len(known.Exits)]:
		known.Exits = append(known.Exits, p)
	default:
		known.Shafts = append(known.Shafts, level.Shaft{At: p, Down: to.Level != here-1})
	}
}

// chartRound charts a cell, and those within some steps of it.
func (e *explored) chartRound(p grid.Point, steps int) {
	if cell := e.m.Index(p); !e.has(p, charted) {
		e.set(p, charted, true)
		if e.shown.Blocked != nil {
			e.known.Blocked[cell] = e.shown.Blocked[cell]
		}
		if e.shown.Dressed() {
			e.known.Terrain[cell] = e.shown.Terrain[cell]
		}
		e.lay(p, e.shown.Cells[cell], e.shown.Room[cell])
		for _, i := range e.covering[p] {
			if at, listed := slices.BinarySearch(e.listed, i); !listed {
				e.listed = slices.Insert(e.listed, at, i)
				e.known.Features = slices.Insert(e.known.Features, at, e.shown.Features[i])
				e.touch(e.shown.Features[i].Bounds)
			}
		}
	}
	if steps == 0 || e.has(p, opaque) && e.recesses[p] != nil {
		return
	}
	for _, side := range grid.Sides {
		if e.clear(p, side) {
			e.chartRound(p.Step(side), steps-1)
		}
	}
}

// lay puts floor in the chart, with a wall wherever it is not known to lead on.
func (e *explored) lay(p grid.Point, kind level.Cell, room uint32) {
	if kind == level.Rock {
		return
	}
	known, cell := e.known, e.m.Index(p)
	known.Cells[cell], known.Room[cell], known.Walls[cell] = kind, room, uint8(grid.AllSides)
	if known.Solid != nil {
		known.Solid[cell] = 0
	}
	for _, side := range grid.Sides {
		next, way := e.m.Index(p.Step(side)), e.doorways[edge{p, side}]
		if !e.m.Walled(p, side) && known.Cells[next] != level.Rock && (way == nil || !way.hidden) {
			known.Walls[cell] &^= uint8(side)
			known.Walls[next] &^= uint8(side.Opposite())
		}
	}
	e.touch(grid.Spot(p))
}

// hang charts a doorway as it now stands.
func (e *explored) hang(way *Doorway) {
	known := e.known
	if way.drawn == 0 {
		way.drawn = len(known.Doors) + 1
		known.Doors = append(known.Doors, way.doors...)
	}
	for i, door := range way.doors {
		switch {
		case way.Swing != 0:
			door.Kind, door.Key, door.Look = level.Open, 0, level.Arch
		case way.shut && !way.tried:
			door.Kind, door.Key = level.Plain, 0
		}
		known.Doors[way.drawn-1+i] = door
		cells := []grid.Point{door.A, door.B}
		if way.recessed {
			cells = append(cells, door.B.Step(way.Side()))
		}
		for _, p := range cells {
			if cell := e.m.Index(p); e.has(p, charted) || known.Outdoors { // a house needs its walls
				e.lay(p, e.shown.Cells[cell], e.shown.Room[cell])
			} else {
				e.lay(p, level.CorridorFloor, 0)
			}
		}
	}
}

func (e *explored) pickUp(p grid.Point) {
	delete(e.lying, p)
	e.known.Items = slices.DeleteFunc(e.known.Items, func(item level.Item) bool { return item.At == p })
	e.touch(grid.Spot(p))
}

// touch notes a change. Past a limit the notes become one, so that they never pile up unread.
func (e *explored) touch(area grid.Rect) {
	const mostNotes = 1024
	e.changed = append(e.changed, area)
	if len(e.changed) > mostNotes {
		for _, other := range e.changed {
			area = area.Union(other)
		}
		e.changed = append(e.changed[:0], area)
	}
}
