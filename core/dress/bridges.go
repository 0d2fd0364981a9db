package dress

import (
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/stable"
)

// passable is what deep water or a chasm becomes where a way must stay open.
func passable(terrain level.Terrain) level.Terrain {
	switch terrain {
	case level.Deeps:
		return level.Shallows
	case level.Chasm:
		return level.Rubble
	}
	return terrain
}

// makePassable does that to a cell, if it is blocked.
func (f *floor) makePassable(i int) {
	if f.cells[i]&blocked != 0 {
		f.setTerrain(i, passable(f.d.Terrain[f.mapCell(i)]))
	}
}

// span is a straight run of blocked cells with a bank at each end.
type span struct {
	cells grid.Rect
	along grid.Side
	banks [2]int
	cost  int
}

// bridgeGaps joins up the floor that deep water or a chasm has parted. A sliver of bank is given up,
// and the others get the shortest bridges that join them. If those fail, the gap is made passable.
func (f *floor) bridgeGaps() {
	var gap level.Terrain
	for i, cell := range f.cells {
		if cell&(passage|occupied) != 0 {
			f.makePassable(i)
		} else if cell&blocked != 0 {
			gap = f.d.Terrain[f.mapCell(i)]
		}
	}
	if gap == level.Bare {
		return
	}
	bankOf, banks := f.findBanks(gap)
	joined, apart := grid.NewSets(banks+1), banks-1
	var built []span
	for _, s := range f.spans(bankOf) {
		if joined.Find(s.banks[0]) != joined.Find(s.banks[1]) && !f.touchesSpan(s.cells) {
			joined.Join(s.banks[0], s.banks[1])
			f.mark(s.cells, spanned)
			built, apart = append(built, s), apart-1
		}
	}
	if apart != 0 {
		for i := range f.cells {
			f.makePassable(i)
		}
		return
	}
	for _, s := range built {
		f.build(s)
	}
}

func (f *floor) touchesSpan(r grid.Rect) bool {
	for p := range r.Grow(1).Cells {
		if f.at(p)&spanned != 0 && r.Distance(grid.Spot(p)) <= 1 {
			return true
		}
	}
	return false
}

// build lays a bridge, and keeps its ends clear. With water at both ends it is a ford instead.
func (f *floor) build(s span) {
	first, last := s.cells.Beyond(s.along.Opposite(), 1), s.cells.Beyond(s.along, 1)
	ford := f.at(first.Centre())&f.at(last.Centre())&f.at(s.cells.Centre())&wet != 0
	for p := range first.Union(last).Cells {
		i := f.index(p)
		if ford {
			f.makePassable(i)
		}
		f.cells[i] = f.cells[i]&^blocked | passage | underlaid
	}
	if !ford {
		f.d.addFeature(feature.Named(feature.Bridge), f.rectOnMap(s.cells), f.sideOnMap(s.along))
	}
}

// findBanks numbers the pieces of free floor from 1. Those too small or too wet to be worth a
// bridge, and with nothing on them, become part of the gap.
func (f *floor) findBanks(gap level.Terrain) (bankOf []int32, banks int) {
	const leastBank, shoal = 4, 16
	bankOf = make([]int32, len(f.cells))
	for start := range f.cells {
		if !f.cells[start].without(blocked) || bankOf[start] != 0 {
			continue
		}
		banks++
		bank, holds, dry := f.flood(start, blocked, bankOf, int32(banks), 0), state(0), 0
		for _, cell := range bank {
			if holds |= f.cells[cell]; f.cells[cell]&wet == 0 {
				dry++
			}
		}
		if dry < leastBank && len(bank) < shoal && holds&(passage|occupied) == 0 {
			banks--
			for _, cell := range bank {
				bankOf[cell] = 0
				f.setTerrain(int(cell), gap)
			}
		}
	}
	return bankOf, banks
}

// spans lists the places for a bridge, the best first: short, and near the middle of the room.
func (f *floor) spans(bankOf []int32) (spans []span) {
	for start, bank := range bankOf {
		if bank == 0 {
			continue
		}
		for along, offset := range [...]int{grid.East: 1, grid.South: f.stride} {
			end := start + offset
			for offset != 0 && f.cells[end]&blocked != 0 {
				end += offset
			}
			if other := bankOf[end]; other != 0 && other != bank {
				cells := grid.Spot(f.point(start + offset)).Union(grid.Spot(f.point(end - offset)))
				cost := 3*cells.Width*cells.Height + cells.Centre().Distance(f.body.Centre())
				spans = append(spans, span{cells, grid.Side(along), [2]int{int(bank), int(other)}, cost})
			}
		}
	}
	stable.Sort(spans, func(a, b span) int { return a.cost - b.cost })
	return spans
}
