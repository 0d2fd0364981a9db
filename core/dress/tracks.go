package dress

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// Tracks are a mine's rails and a sewer's channels. Some passages have them, and each room joins
// up those that come in at its doors.

// tracks returns the tract's kind of track, and the share of its passages that have it.
func (t *tract) tracks() (level.Terrain, int) {
	if share := t.Ground[motif.Channels]; share > 0 {
		return level.Channel, min(share*t.water/usualWater, max(share, t.water))
	}
	return level.Rails, t.Ground[motif.Tracks] * min(t.furniture, usualFurniture) / usualFurniture
}

// tracked rolls for the way between two rooms, with their dice, so that twins' tracks match.
func (d *dresser) tracked(t *tract, rooms [2]int, at grid.Point) bool {
	_, share := t.tracks()
	if rooms[0] == 0 || rooms[1] == 0 {
		roll := t.things.At(at.X, at.Y)
		return roll.Percent(share)
	}
	a, b := &d.rooms[rooms[0]-1], &d.rooms[rooms[1]-1]
	if a.Region != b.Region { // the main line, which no reroll of the other region may take away
		return share > 0
	}
	one, other := a.dice.At(forTrack, 0), b.dice.At(forTrack, 0)
	return int((one.Bits()^other.Bits())%100) < share
}

func (d *dresser) layTracks() {
	if !slices.ContainsFunc(d.tracts, func(t tract) bool { return t.Motif != nil && t.Ground[motif.Channels]+t.Ground[motif.Tracks] > 0 }) {
		return
	}
	secret := map[grid.Point]bool{}
	for _, door := range d.Doors {
		if door.Kind == level.Secret {
			secret[door.B] = true
		}
	}
	for i := range d.Corridors {
		corridor := &d.Corridors[i]
		t := d.tractAt(d.Index(corridor.Start))
		if t == nil || d.Outdoors || !d.tracked(t, corridor.Rooms, corridor.Start) {
			continue
		}
		if points := corridor.Points(); !slices.ContainsFunc(points, func(p grid.Point) bool { return secret[p] }) {
			for _, p := range points {
				if cell := d.Index(p); d.tractAt(cell) == t {
					d.Terrain[cell], _ = t.tracks()
				}
			}
		}
	}
	for i := range d.rooms {
		rm := &d.rooms[i]
		for j := range rm.doorsteps {
			step := &rm.doorsteps[j]
			door, beyond := d.Doors[step.door], step.at.Step(step.out)
			if rm.tract == nil || door.Kind == level.Secret {
				continue
			}
			if other := d.roomAt(beyond); other == nil {
				step.tracked = d.Terrain[d.Index(beyond)] != level.Bare
			} else {
				step.tracked = other.tract == rm.tract && !d.Widens(door) && d.tracked(rm.tract, [2]int{rm.ID, other.ID}, door.A)
			}
		}
	}
}

// runTracks leads each track from its door to the middle of the room, in as few turns as it can.
// A lone one runs on to the far wall.
func (f *floor) runTracks() {
	var ends []doorstep
	for _, step := range f.doorsteps {
		if step.tracked {
			ends = append(ends, doorstep{at: f.local(step.at), out: f.localSide(step.out)})
		}
	}
	if len(ends) == 0 {
		return
	}
	open := func(p grid.Point) bool { return f.at(p).without(blocked | occupied) }
	hub := f.body.Centre()
	if len(ends) == 1 || !open(hub) {
		hub = ends[0].at
		for open(hub.Step(ends[0].out.Opposite())) {
			hub = hub.Step(ends[0].out.Opposite())
		}
	}
	steps := make([]int32, len(f.cells))
	f.flood(f.index(hub), blocked|occupied, steps, 1, 1)
	terrain, _ := f.tract.tracks()
	for _, end := range ends {
		heading := end.out.Opposite()
		for p := end.at; steps[f.index(p)] > 0 && f.at(p)&track == 0; p = p.Step(heading) {
			if bridge := f.at(p)&underlaid != 0; !bridge && (terrain == level.Rails || f.at(p)&wet == 0) {
				f.setTerrain(f.index(p), terrain)
			}
			f.cells[f.index(p)] |= track
			if p == hub || f.at(p.Step(heading.Left()))&track != 0 || f.at(p.Step(heading.Right()))&track != 0 {
				break
			}
			for steps[f.index(p.Step(heading))] != steps[f.index(p)]-1 {
				heading = heading.Right()
			}
		}
	}
}
