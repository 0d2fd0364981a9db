package draw

import (
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// flood returns a cell and all the wanted ones that join it, and notes each as seen.
func flood(m *level.Map, start int, seen []bool, wanted func(cell int) bool) []int {
	seen[start] = true
	mass := []int{start}
	for i := 0; i < len(mass); i++ {
		cell, x := mass[i], mass[i]%m.Width
		for _, next := range [4]int{cell - m.Width, cell + m.Width, cell - min(x, 1), cell + min(m.Width-1-x, 1)} {
			if next >= 0 && next < len(m.Cells) && !seen[next] && wanted(next) {
				seen[next], mass = true, append(mass, next)
			}
		}
	}
	return mass
}

// roomOf returns the room that holds a place, which may lie beyond the map, or nil.
func roomOf(m *level.Map, at grid.Point) *level.Room {
	if !m.Bounds().Contains(at) || m.RoomAt(at) == 0 {
		return nil
	}
	return &m.Rooms[m.RoomAt(at)-1]
}

// cover is a set of what is drawn on a cell.
type cover uint8

const (
	patterned cover = 1 << iota // a feature that is part of the floor
	occupied                    // any other symbol
)

// coverAt returns the cover of a place, which may lie beyond the map.
func (d *Drawing) coverAt(at grid.Point) cover {
	if d.covers == nil {
		d.covers = findCovers(d.m)
	}
	if !d.m.Bounds().Contains(at) {
		return 0
	}
	return d.covers[d.m.Index(at)]
}

func findCovers(m *level.Map) []cover {
	covers := make([]cover, len(m.Cells))
	for at := range m.Occupied {
		covers[m.Index(at)] = occupied
	}
	for _, door := range m.Doors {
		if door.Kind == level.Secret || door.Kind == level.Locked {
			covers[m.Index(door.A)], covers[m.Index(door.B)] = occupied, occupied
		}
	}
	for _, f := range m.Features {
		added := occupied
		if kind := feature.Named(f.Kind); kind != nil && kind.Under {
			added = patterned
		}
		for at := range f.Bounds.Intersect(m.Bounds()).Cells {
			covers[m.Index(at)] |= added
		}
	}
	return covers
}
