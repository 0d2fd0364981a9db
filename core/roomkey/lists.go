package roomkey

import "github.com/undercroft-maps/undercroft/core/level"

// These lists say what belongs to no one room.

// Keys says where each key lies and what it opens.
func (k *Key) Keys() []string {
	var lines []string
	for _, item := range k.m.Items {
		if item.Kind != level.Key {
			continue
		}
		var doors []string
		for _, door := range k.m.Doors {
			if door.Key == item.Key {
				doors = append(doors, "the door "+k.where(door))
			}
		}
		lines = append(lines, ItemName(item)+" lies in "+k.place(item.At)+", and opens "+list(doors))
	}
	return lines
}

// Secrets says where each secret door is.
func (k *Key) Secrets() []string {
	var lines []string
	for _, door := range k.m.Doors {
		if door.Kind == level.Secret {
			lines = append(lines, "Secret door "+k.where(door))
		}
	}
	return lines
}

// Corridors says what stands outside every room.
func (k *Key) Corridors() []string {
	var lines []string
	for _, i := range k.apart {
		if door := k.m.Doors[i]; door.Kind != level.Open {
			lines = append(lines, "A "+DoorName(door)+at(door.B))
		}
	}
	for _, i := range k.rooms[0].items {
		lines = append(lines, ItemName(k.m.Items[i])+at(k.m.Items[i].At))
	}
	return lines
}
