// Package dress turns a layout into a place. It gives rooms their purposes, furniture and
// contents, lays water and other terrain across them, and makes a way in. It moves no wall.
//
// Every roll is keyed by a place on the map, so a change in one room disturbs no other. Blocked
// cells never part a room's floor or cover a doorway, and so never part the map.
package dress

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// tract is a part of the map that one line of the plan dresses.
type tract struct {
	*motif.Motif
	mask                       *grid.Mask
	furniture, water, contents int // percent
	ground                     string
	// land rolls the terrain, and things all the rest, which a reroll of the contents changes.
	land, things dice.Dice
}

// The uses of a place's dice. Each has a stream of its own.
const (
	forPurpose = iota + 1
	forFrame
	forLook
	forTrack
	forContents
	forDecay
	forFlood
	forRubble
	forRift
	forStream
	forField
	forFurniture // and on, one for each placement

	forReroll = -1
)

type dresser struct {
	*level.Map
	*recipe
	// tractOf holds each cell's index in tracts plus one, or 0 where the map stays bare.
	// It is nil if one tract covers all.
	tractOf   []uint16
	rooms     []room
	doorsteps []doorstep // of all the rooms
	// taken marks ladders, portals, items, doors' tiles, and features outside rooms.
	taken []bool
	ways
	floor floor
}

// begin takes up a map, in the memory that the dresser has from any before it.
func (d *dresser) begin(m *level.Map, r *recipe) {
	d.Map, d.recipe, d.tractOf, d.taken, d.floor.d = m, r, nil, build.Zeroed(d.taken, len(m.Cells)), d
	if mask := d.tracts[0].mask; len(d.tracts) > 1 || !mask.IsFull() || mask.Bounds != m.Bounds() || len(d.orders.Marks) > 0 {
		d.paintTracts()
	}
	d.markTaken()
	d.findRooms()
}

func (d *dresser) paintTracts() {
	d.tractOf = make([]uint16, len(d.Cells))
	for i, t := range d.tracts {
		number := uint16(i + 1)
		if t.Motif == nil {
			number = 0
		}
		for run := range t.mask.Runs(t.mask.Bounds, true) {
			paint(d, d.tractOf, run, number)
		}
	}
}

func (d *dresser) dress(m *level.Map, r *recipe) {
	beginDressing(m)
	m.Features, m.Recipe = slices.Grow(m.Features, 7*len(m.Rooms)+32), r
	d.begin(m, r)
	d.spareDrawings()
	d.makeWayIn()
	d.linkRooms()
	d.numberRooms()
	d.choosePurposes()
	d.adornDoors()

	d.layTracks()
	d.layTerrain()
	for i := range d.rooms {
		if rm := &d.rooms[i]; rm.tract != nil && !rm.furnished {
			d.dressRoom(rm)
		}
	}
	m.StartFrame(level.Furnished)
	d.dressPassages()
	d.dressOutside()
}

func beginDressing(m *level.Map) {
	m.StartFrame(level.Flooded)
	both := make([]uint8, 2*len(m.Cells))
	m.Terrain, m.Blocked = both[:len(m.Cells):len(m.Cells)], both[len(m.Cells):]
}

func (d *dresser) dressRoom(rm *room) {
	f := &d.floor
	d.StartFrame(level.Furnished)
	if f.load(rm)&blocked != 0 {
		f.bridgeGaps()
		f.storeGaps()
	}
	f.runTracks()
	lifted := f.liftThings()
	f.furnish()
	f.stock(lifted)
	f.store()
}

// paint sets the cells of r in one of the map's grids.
func paint[T any](d *dresser, cells []T, r grid.Rect, value T) {
	first := cells[d.Index(r.Corner()):][:r.Width]
	for x := range first {
		first[x] = value
	}
	for y := r.Y + 1; y < r.Bottom(); y++ {
		copy(cells[y*d.Width+r.X:], first)
	}
}

func (d *dresser) take(r grid.Rect) { paint(d, d.taken, r, true) }

// tractAt returns a cell's tract, or nil.
func (d *dresser) tractAt(cell int) *tract {
	if d.tractOf == nil {
		return &d.tracts[0]
	}
	if number := d.tractOf[cell]; number != 0 {
		return &d.tracts[number-1]
	}
	return nil
}

func (d *dresser) markTaken() {
	for p := range d.Occupied {
		d.taken[d.Index(p)] = true
	}
	for i := range d.Doors {
		door := &d.Doors[i]
		if cell := d.Index(door.B); d.Cells[cell] == level.CorridorFloor && door.Kind != level.Open {
			d.taken[cell] = true
		}
	}
}

// all reports whether r lies on the map, and every cell of it passes the test.
func (d *dresser) all(r grid.Rect, test func(cell int) bool) bool {
	if !d.Bounds().Holds(r) {
		return false
	}
	for p := range r.Cells {
		if !test(d.Index(p)) {
			return false
		}
	}
	return true
}

// isRock takes all that lies beyond the map for rock.
func (d *dresser) isRock(p grid.Point) bool {
	return !d.Bounds().Contains(p) || !d.IsFloor(p)
}

func (d *dresser) addFeature(kind *feature.Kind, bounds grid.Rect, facing grid.Side) {
	d.Features = append(d.Features, level.Feature{})
	added := &d.Features[len(d.Features)-1]
	added.Kind, added.Bounds, added.Facing = kind.Name, bounds, facing
	for y := bounds.Y; kind.Solid && y < bounds.Bottom(); y++ {
		for cell := y*d.Width + bounds.X; cell < y*d.Width+bounds.Right(); cell++ {
			d.Blocked[cell] = min(d.Cells[cell], 1) // rock is never blocked
		}
	}
}
