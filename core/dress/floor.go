package dress

import (
	"slices"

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
	rough // rubble
	track // rails or a channel

	// unfit cells take no furniture and no item.
	unfit = blocked | covered | passage | occupied | rim
)

// floor is the room being dressed, in its own frame, with a ring of cells outside it.
// Its slices serve one room after another.
type floor struct {
	*site
	d      *dresser
	stride int
	cells  []state
	// body is the part that the furniture's axis runs through.
	body   grid.Rect
	placed []motif.Piece
	undo   []state // what the cells of each placed piece were before it
	// vacant counts the cells that are not unfit. Furniture leaves at least spare of them.
	vacant, spare int

	visits []int32 // the search that last reached each cell
	search int32
	queue  []int
	moved  []motif.Piece
	// placing is the dice of the placement in hand.
	placing dice.Dice
}

func (f *floor) bounds() grid.Rect      { return grid.Rect{Width: f.frame.width, Height: f.frame.height} }
func (f *floor) index(p grid.Point) int { return (p.Y+1)*f.stride + p.X + 1 }
func (f *floor) point(i int) grid.Point { return grid.Point{X: i%f.stride - 1, Y: i/f.stride - 1} }
func (f *floor) free(i int) bool        { return f.cells[i]&(inside|blocked) == inside }

// offsets gives the step to the next cell across each of grid.Sides.
func (f *floor) offsets() [4]int { return [4]int{-f.stride, 1, f.stride, -1} }

// at may be asked about any cell, however far outside.
func (f *floor) at(p grid.Point) state {
	if !f.bounds().Contains(p) {
		return 0
	}
	return f.cells[f.index(p)]
}

func (f *floor) mapCell(p grid.Point) int { return f.d.Index(f.frame.onMap(p)) }

var terrainStates = [len(level.TerrainNames)]state{
	level.Shallows: wet, level.Deeps: wet | blocked, level.Chasm: blocked, level.Rubble: rough,
	level.Channel: wet | track, level.Rails: track,
}

func (f *floor) load(d *dresser, s *site) {
	f.d, f.site, f.stride, f.placed, f.undo = d, s, s.frame.width+2, f.placed[:0], f.undo[:0]
	size := f.stride * (s.frame.height + 2)
	f.cells, f.visits, f.search = zeroed(f.cells, size), zeroed(f.visits, size), 0
	for p := range f.bounds().Cells {
		if cell := f.mapCell(p); int(d.Room[cell]) == s.ID {
			f.cells[f.index(p)] = inside | terrainStates[d.Terrain[cell]]
			if d.taken[cell] {
				f.cells[f.index(p)] |= occupied
			}
		}
	}
	for _, step := range s.doorsteps {
		f.cells[f.index(s.frame.local(step.at))] |= passage
	}
	f.findShape()
}

func zeroed[T any](list []T, size int) []T {
	list = slices.Grow(list[:0], size)[:size]
	clear(list)
	return list
}

// setTerrain changes the ground of one cell.
func (f *floor) setTerrain(p grid.Point, terrain level.Terrain) {
	f.d.Terrain[f.mapCell(p)] = terrain
	f.cells[f.index(p)] = f.cells[f.index(p)]&^(wet|blocked|rough|track) | terrainStates[terrain]
}

// store puts the room's furniture on the map, what lies under first.
func (f *floor) store() {
	roll := f.roll(forDecay)
	for _, under := range [2]bool{true, false} {
		for i := range f.placed {
			if piece := &f.placed[i]; under == (piece.Kind == nil || piece.Kind.Under) {
				f.storePiece(piece, roll)
			}
		}
	}
	for i, cell := range f.cells {
		if cell&blocked != 0 {
			f.d.Blocked[f.mapCell(f.point(i))] = 1
		}
	}
}

func (f *floor) storePiece(piece *motif.Piece, roll *dice.Dice) {
	kind, bounds := piece.Kind, f.frame.rectOnMap(piece.Bounds)
	if kind == nil {
		for p := range bounds.Cells {
			cell := f.d.Index(p)
			f.d.ground, f.d.Terrain[cell] = append(f.d.ground, groundCell{cell, f.d.Terrain[cell]}), piece.Terrain
		}
		return
	}
	for _, decay := range f.tract.Decays {
		if kind == decay.From && roll.Percent(decay.Percent) {
			kind = decay.To
		}
	}
	f.d.addFeature(kind, bounds, f.frame.sideOnMap(piece.Facing))
}
