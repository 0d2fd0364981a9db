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
func (f *floor) Chart() *level.Map { return f.known }

// Changes returns the parts of the Chart that have changed since it was last called on this level.
func (f *floor) Changes() (changed []grid.Rect) {
	changed, f.changed = f.changed, nil
	return changed
}

// Site returns the whole of this level without the game master's marks, for draw.Drawing.Frame.
func (f *floor) Site() *level.Map { return f.shown }

func (f *floor) beginChart(shown *level.Map) {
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
	f.chart = chart{known: known, shown: shown, covering: map[grid.Point][]int{}}
	for i, thing := range shown.Features {
		bounds := thing.Bounds
		if thing.Kind == feature.Entrance { // it may lie wholly in the rock
			bounds = bounds.Grow(1)
		}
		for p := range bounds.Cells {
			f.covering[p] = append(f.covering[p], i)
		}
	}
	if shown.Outdoors {
		f.chartGround()
	}
	f.changed = nil
}

func (f *floor) chartGround() {
	f.known.Solid = make([]uint8, len(f.m.Cells))
	built := walledRooms(f.m)
	for p := range f.m.Bounds().Cells {
		if built[f.m.RoomAt(p)] {
			f.known.Solid[f.m.Index(p)] = 1
		} else {
			f.chartRound(p, 0)
		}
	}
	for _, room := range f.shown.Rooms {
		f.known.AddTower(room)
	}
}

func (f *floor) chartSeen(p grid.Point) {
	f.chartRound(p, fringe)
	for _, side := range grid.Sides {
		if way := f.doorways[edge{p, side}]; way != nil && !way.hidden && way.drawn == 0 {
			f.hang(way)
		}
	}
	if key := f.lying[p]; key != 0 {
		f.known.Items = append(f.known.Items, level.Item{Kind: level.Key, At: p, Key: key})
		f.touch(grid.Spot(p))
	}
	if _, leads := f.links[p]; leads || p == f.m.Exits[1] {
		f.chartLink(p)
		f.touch(grid.Spot(p))
	}
}

// chartLink charts a ladder, a shaft or a portal. A portal leads to itself until its far end is
// seen, and the down ladder passes for a shaft if it is seen before the up ladder.
func (f *floor) chartLink(p grid.Point) {
	known, here, to := f.known, f.m.LevelNumber(), f.links[p]
	switch {
	case to.Level == here && f.has(to.At, seen):
		known.Portals[slices.Index(known.Portals, level.Portal{A: to.At, B: to.At})].B = p
	case to.Level == here:
		known.Portals = append(known.Portals, level.Portal{A: p, B: p})
	case len(known.Exits) < len(f.m.Exits) && p == f.m.Exits[len(known.Exits)]:
		known.Exits = append(known.Exits, p)
	default:
		known.Shafts = append(known.Shafts, level.Shaft{At: p, Down: to.Level != here-1})
	}
}

// chartRound charts a cell, and those within some steps of it.
func (f *floor) chartRound(p grid.Point, steps int) {
	if cell := f.m.Index(p); !f.has(p, charted) {
		f.set(p, charted, true)
		if f.shown.Blocked != nil {
			f.known.Blocked[cell] = f.shown.Blocked[cell]
		}
		if f.shown.Dressed() {
			f.known.Terrain[cell] = f.shown.Terrain[cell]
		}
		f.lay(p, f.shown.Cells[cell], f.shown.Room[cell])
		for _, i := range f.covering[p] {
			if at, listed := slices.BinarySearch(f.listed, i); !listed {
				f.listed = slices.Insert(f.listed, at, i)
				f.known.Features = slices.Insert(f.known.Features, at, f.shown.Features[i])
				f.touch(f.shown.Features[i].Bounds)
			}
		}
	}
	if steps == 0 || f.has(p, opaque) && f.recesses[p] != nil {
		return
	}
	for _, side := range grid.Sides {
		if f.clear(p, side) {
			f.chartRound(p.Step(side), steps-1)
		}
	}
}

// lay puts floor in the chart, with a wall wherever it is not known to lead on.
func (f *floor) lay(p grid.Point, kind level.Cell, room uint32) {
	if kind == level.Rock {
		return
	}
	known, cell := f.known, f.m.Index(p)
	known.Cells[cell], known.Room[cell], known.Walls[cell] = kind, room, uint8(grid.AllSides)
	if known.Solid != nil {
		known.Solid[cell] = 0
	}
	for _, side := range grid.Sides {
		next, way := f.m.Index(p.Step(side)), f.doorways[edge{p, side}]
		if !f.m.Walled(p, side) && known.Cells[next] != level.Rock && (way == nil || !way.hidden) {
			known.Walls[cell] &^= uint8(side)
			known.Walls[next] &^= uint8(side.Opposite())
		}
	}
	f.touch(grid.Spot(p))
}

// hang charts a doorway as it now stands.
func (f *floor) hang(way *Doorway) {
	known := f.known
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
			if cell := f.m.Index(p); f.has(p, charted) || known.Outdoors { // a house needs its walls
				f.lay(p, f.shown.Cells[cell], f.shown.Room[cell])
			} else {
				f.lay(p, level.CorridorFloor, 0)
			}
		}
	}
}

func (f *floor) pickUp(p grid.Point) {
	delete(f.lying, p)
	f.known.Items = slices.DeleteFunc(f.known.Items, func(item level.Item) bool { return item.At == p })
	f.touch(grid.Spot(p))
}

// touch notes a change. Past a limit the notes become one, so that they never pile up unread.
func (f *floor) touch(area grid.Rect) {
	const mostNotes = 1024
	f.changed = append(f.changed, area)
	if len(f.changed) > mostNotes {
		for _, other := range f.changed {
			area = area.Union(other)
		}
		f.changed = append(f.changed[:0], area)
	}
}
