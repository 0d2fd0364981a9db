package dress

import "github.com/undercroft-maps/undercroft/core/level"

// adornDoors gives each doorway a look. It rolls with the room's dice for the wall that the doorway
// is in, so a wide doorway is all of a piece and twins match. Doors that share a key match too.
func (d *dresser) adornDoors() {
	const oddDoors = 20 // percent; the rest are all alike, as the builders made them
	for i := range d.rooms {
		s := &d.rooms[i]
		if s.tract == nil {
			continue
		}
		s.orient()
		for _, step := range s.doorsteps {
			door := &d.Doors[step.door]
			if door.A != step.at {
				continue
			}
			roll := s.dice.At(forLook, int(s.localSide(step.out)))
			switch door.Kind {
			case level.Plain:
				if !roll.Percent(oddDoors) {
					roll = s.tract.things.At(forLook, 0)
				}
				door.Look = s.tract.Doors.Pick(&roll)
			case level.Locked:
				roll = s.tract.things.At(forLook, door.Key)
				door.Look = s.tract.Locks.Pick(&roll)
			case level.Open:
				if s.Shape != level.Cave && !d.Outdoors && !d.taken[d.Index(door.B)] {
					door.Look = s.tract.Arches.Pick(&roll)
				}
			}
		}
	}
}
