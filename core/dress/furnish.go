package dress

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// attempt is one go at a placement.
type attempt struct {
	roll  *dice.Dice
	mix   motif.Mix[*motif.Furnishing]
	count int
}

func (a attempt) pick() *motif.Furnishing { return pick(a.roll, a.mix) }

// stamp picks a furnishing, at the size that it is drawn.
func (a attempt) stamp() stamp { return newStamp(a.pick(), 0, 0) }

var places = [...]func(*floor, attempt){
	motif.Head: (*floor).atHead, motif.Middle: (*floor).inMiddle, motif.Fill: (*floor).fill,
	motif.Sides: (*floor).alongSides, motif.Flanks: (*floor).onFlanks, motif.Corners: (*floor).inCorners,
	motif.Ring: (*floor).inRing, motif.Niches: (*floor).inNiches, motif.Walls: (*floor).alongWalls,
	motif.Wall: (*floor).byWall, motif.Corner: (*floor).inHuddle, motif.Scatter: (*floor).scatter,
	motif.Patch: (*floor).inPatch, motif.Track: (*floor).onTrack,
}

// cellsPerCount is the floor that a placement's count is meant for. Larger rooms get more, but past
// roomy cells only a quarter as thickly, or a cavern would be all litter.
const cellsPerCount, roomy = 45, 120

// dressedArea is the room's area, as far as the amount of furniture goes.
func (f *floor) dressedArea() int { return min(f.Area, roomy+(f.Area-roomy)/4) }

func (f *floor) furnish() {
	const sparse = 1
	line := 0
	for i, placements := range [...][]motif.Placement{f.purpose.Placements, sparse: f.tract.Sparse, f.tract.Everywhere} {
		for j := range placements {
			if i != sparse || f.looksEmpty() {
				f.place(&placements[j], line)
			}
			line++
		}
	}
}

// looksEmpty reports whether a large room has less than about a sixth of its floor under furniture.
func (f *floor) looksEmpty() bool {
	const large, share = 30, 6
	return f.Area >= large && f.Shape != level.Courtyard && len(f.undo)*share*usualFurniture < min(f.Area, roomy)*f.tract.furniture
}

// place gives each line dice of its own, so that more furniture mostly adds to what was there.
func (f *floor) place(placement *motif.Placement, line int) {
	f.placing = *f.roll(forFurniture + line)
	roll, amount := &f.placing, f.tract.furniture
	chance := placement.Percent * amount / usualFurniture
	if line == 0 {
		chance *= 2 // what the room is for is the last thing to go
	}
	if !roll.Percent(chance) {
		return
	}
	count := roll.Between(placement.Least, placement.Most) * max(f.dressedArea(), cellsPerCount) / cellsPerCount
	count = (count*amount + usualFurniture - 1) / usualFurniture
	for _, try := range placement.Tries {
		before := len(f.placed)
		places[try.Place](f, attempt{roll, try.Furnishings, count})
		if len(f.placed) > before {
			return
		}
	}
}
