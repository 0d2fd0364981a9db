package dress

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/level"
)

// adornDoors gives each doorway a look. It rolls with the room's dice for the wall that the doorway
// is in, so a wide doorway is all of a piece and twins match. Doors that share a key match too.
func (d *dresser) adornDoors() {
	const oddDoors = 20 // percent; the rest are all alike, as the builders made them
	for i := range d.rooms {
		rm := &d.rooms[i]
		for _, step := range rm.doorsteps {
			door := &d.Doors[step.door]
			if rm.tract == nil || door.A != step.at {
				continue
			}
			roll := rm.dice.At(forLook, int(rm.localSide(step.out)))
			switch door.Kind {
			case level.Plain:
				if !roll.Percent(oddDoors) {
					roll = rm.tract.things.At(forLook, 0)
				}
				door.Look = dice.Pick(&roll, rm.tract.Doors)
			case level.Locked:
				roll = rm.tract.things.At(forLook, door.Key)
				door.Look = dice.Pick(&roll, rm.tract.Locks)
			case level.Open:
				if rm.Shape != level.Cave && !d.Outdoors && !d.taken[d.Index(door.B)] {
					door.Look = dice.Pick(&roll, rm.tract.Arches)
				}
			}
		}
	}
}
