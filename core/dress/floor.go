package dress

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// state says what is true of a cell of the floor.
type state uint16

const (
	inside    state = 1 << iota
	blocked         // nobody can stand there
	covered         // a feature stands there
	underlaid       // a feature or a patch of terrain lies there
	composed        // it is part of a dais, a carpet or the like
	passage         // a doorstep or a bridge, which stays clear
	occupied        // a ladder, a portal or an item
	rim             // a curved or rough wall cuts into it
	recess          // a niche
	wet
	rough   // rubble
	track   // rails or a channel
	spanned // a bridge is planned there

	// unfit cells take no furniture and no item.
	unfit = blocked | covered | passage | occupied | rim
)

// without reports whether a cell is in the room, and in none of some states.
func (s state) without(states state) bool { return s&(inside|states) == inside }

var terrainStates = [len(level.TerrainNames)]state{
	level.Shallows: wet, level.Deeps: wet | blocked, level.Chasm: blocked, level.Rubble: rough,
	level.Channel: wet | track, level.Rails: track,
}

// floor is the room being dressed, in its own frame, with a ring of cells outside it.
// Its slices serve one room after another.
type floor struct {
	*room
	d      *dresser
	stride int
	cells  []state
	// body is the part that the furniture's axis runs through.
	body   grid.Rect
	placed []motif.Piece
	undo   []state // what the cells of each placed piece were before it
	// vacant counts the cells that are not unfit. Furniture leaves at least spare of them.
	vacant, spare int

	// roll is the dice of the job in hand. A placement also has the try in hand, and a count of copies.
	roll   dice.Dice
	try    *motif.Try
	copies int
	grown  motif.Stamp

	walks  *[4][]uint16 // the steps of toWall from each cell
	visits []int32      // the search that last reached each cell
	search int32
	queue  []int32 // with space for every cell
}

func (f *floor) bounds() grid.Rect      { return grid.Rect{Width: f.width, Height: f.height} }
func (f *floor) index(p grid.Point) int { return (p.Y+1)*f.stride + p.X + 1 }
func (f *floor) point(i int) grid.Point { return grid.Point{X: i%f.stride - 1, Y: i/f.stride - 1} }

// offsets gives the step to the next cell across each of grid.Sides.
func (f *floor) offsets() [4]int { return [4]int{-f.stride, 1, f.stride, -1} }

// row returns the cells of one row of r.
func (f *floor) row(r grid.Rect, y int) []state { return f.cells[(y+1)*f.stride+r.X+1:][:r.Width] }

// at may be asked about any cell, however far outside.
func (f *floor) at(p grid.Point) state {
	if uint(p.X) >= uint(f.width) || uint(p.Y) >= uint(f.height) {
		return 0
	}
	return f.cells[f.index(p)]
}

// under returns the cell of the floor that lies under one of the map's.
func (f *floor) under(p grid.Point) *state { return &f.cells[f.index(f.local(p))] }

func (f *floor) mapCell(i int) int { return f.d.Index(f.onMap(f.point(i))) }

// load takes up a room, and returns every state that its ground has.
func (f *floor) load(rm *room) (ground state) {
	f.room, f.stride, f.placed, f.undo = rm, rm.width+2, f.placed[:0], f.undo[:0]
	size := f.stride * (rm.height + 2)
	if size > cap(f.cells) || f.search > 1<<30 {
		most := max(size, 256) // which holds most rooms
		f.cells, f.visits, f.queue, f.search = make([]state, most), make([]int32, most), make([]int32, most), 0
	}
	f.cells, f.walks = f.cells[:size], nil
	clear(f.cells)
	id, owners, terrain, taken := uint32(rm.ID), f.d.Room, f.d.Terrain, f.d.taken
	first, right, down := f.d.Index(rm.origin), f.d.Index(rm.right), f.d.Index(rm.down)
	for y := range rm.height {
		row, cell := f.row(f.bounds(), y), first+y*down
		for x := range row {
			if owners[cell] == id {
				here := inside | terrainStates[terrain[cell]]
				if taken[cell] {
					here |= occupied
				}
				row[x], ground = here, ground|here
			}
			cell += right
		}
	}
	for i := range rm.doorsteps {
		*f.under(rm.doorsteps[i].at) |= passage
	}
	f.findShape()
	return ground
}

// flood spreads from a cell over those that are in none of some states and have no number yet. It
// numbers them from first, with so much more for each step, and lists them until the next search.
func (f *floor) flood(start int, shuns state, numbers []int32, first, perStep int32) []int32 {
	cells := append(f.queue[:0], int32(start))
	numbers[start] = first
	for i := 0; i < len(cells); i++ {
		for _, offset := range f.offsets() {
			if next := int(cells[i]) + offset; numbers[next] == 0 && f.cells[next].without(shuns) {
				numbers[next], cells = numbers[cells[i]]+perStep, append(cells, int32(next))
			}
		}
	}
	return cells
}

// setTerrain changes the ground of one cell.
func (f *floor) setTerrain(i int, terrain level.Terrain) {
	f.d.Terrain[f.mapCell(i)] = terrain
	f.cells[i] = f.cells[i]&^(wet|blocked|rough|track) | terrainStates[terrain]
}

// store puts the room's furniture on the map, what lies under first.
func (f *floor) store() {
	d, decays, roll := f.d, f.tract.Decays, f.dice.At(forDecay, 0)
	for _, under := range [2]bool{true, false} {
		for i := range f.placed {
			piece := &f.placed[i]
			kind := piece.Kind
			if under != (kind == nil || kind.Under) {
				continue
			}
			bounds := f.rectOnMap(piece.Bounds)
			if kind == nil {
				d.layPatch(bounds, piece.Terrain)
				continue
			}
			for j := range decays {
				if decay := &decays[j]; kind == decay.From && roll.Percent(decay.Percent) {
					kind = decay.To
				}
			}
			d.addFeature(kind, bounds, f.sideOnMap(piece.Facing))
		}
	}
}

// storeGaps blocks the cells of the map that are blocked on the floor, before it has any new furniture.
func (f *floor) storeGaps() {
	for i, cell := range f.cells {
		if cell&blocked != 0 {
			f.d.Blocked[f.mapCell(i)] = 1
		}
	}
}

// layPatch lays terrain that is part of a room's furniture, and keeps what it covers for a reroll.
func (d *dresser) layPatch(r grid.Rect, terrain level.Terrain) {
	for p := range r.Cells {
		cell := d.Index(p)
		d.ground, d.Terrain[cell] = append(d.ground, groundCell{cell, d.Terrain[cell]}), terrain
		if level.IsGap(terrain) {
			d.Blocked[cell] = 1
		}
	}
}
