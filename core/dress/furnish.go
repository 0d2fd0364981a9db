package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

var places = [...]func(*floor){
	motif.Head: (*floor).atHead, motif.Middle: (*floor).inMiddle, motif.Fill: (*floor).fill,
	motif.Sides: (*floor).alongSides, motif.Flanks: (*floor).onFlanks, motif.Corners: (*floor).inCorners,
	motif.Ring: (*floor).inRing, motif.Niches: (*floor).inNiches, motif.Walls: (*floor).alongWalls,
	motif.Wall: (*floor).byWall, motif.Corner: (*floor).inHuddle, motif.Scatter: (*floor).scatter,
	motif.Patch: (*floor).inPatch, motif.Track: (*floor).onTrack,
}

// cellsPerCount is the floor that a placement's count is meant for. Larger rooms get more, but past
// roomy cells only a quarter as thickly, or a cavern would be all litter.
const cellsPerCount, roomy = 45, 120

func (f *floor) furnish() {
	own, sparse, everywhere := f.purpose.Placements, f.tract.Sparse, f.tract.Everywhere
	for i := range own {
		f.place(&own[i], i)
	}
	for i := 0; i < len(sparse) && f.looksEmpty(); i++ {
		f.place(&sparse[i], len(own)+i)
	}
	for i := range everywhere {
		f.place(&everywhere[i], len(own)+len(sparse)+i)
	}
}

// looksEmpty reports whether a large room has less than about a sixth of its floor under furniture.
func (f *floor) looksEmpty() bool {
	const large, share = 30, 6
	return f.Area >= large && f.Shape != level.Courtyard && len(f.undo)*share*usualFurniture < min(f.Area, roomy)*f.tract.furniture
}

// place gives each line dice of its own, so that more furniture mostly adds to what was there.
func (f *floor) place(placement *motif.Placement, line int) {
	f.roll = f.dice.At(forFurniture+line, 0)
	chance := placement.Percent * f.tract.furniture / usualFurniture
	if line == 0 {
		chance *= 2 // what the room is for is the last thing to go
	}
	if !f.roll.Percent(chance) {
		return
	}
	f.copies = f.roll.Between(placement.Least, placement.Most)
	for i, before := 0, len(f.placed); i < len(placement.Tries) && len(f.placed) == before; i++ {
		f.try = &placement.Tries[i]
		places[f.try.Place](f)
	}
}

// count returns how many copies the room gets of the placement.
func (f *floor) count() int {
	count := f.copies * max(min(f.Area, roomy+(f.Area-roomy)/4), cellsPerCount) / cellsPerCount
	return (count*f.tract.furniture + usualFurniture - 1) / usualFurniture
}

// pick draws one of the placement's furnishings.
func (f *floor) pick() *motif.Furnishing {
	return f.try.Furnishings[f.roll.Below(len(f.try.Furnishings))]
}

func turned(f *motif.Furnishing, back grid.Side) *motif.Stamp { return &f.Turned[back.Index()] }
