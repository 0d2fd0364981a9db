package main

import (
	"crypto/sha256"
	"fmt"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/level"
)

// promise holds everything that a link promises, each value followed by a comma.
// web/test/support/catalogue-digest.js writes the same from the public fields.
type promise []byte

func (p *promise) add(values ...any) {
	for _, value := range values {
		*p = append(fmt.Append(*p, value), ',')
	}
}

func (p *promise) digest() string { return fmt.Sprintf("%x", sha256.Sum256(*p)) }

// layoutDigest is that of link format 1, which has one bare level.
func layoutDigest(d *core.Dungeon) string {
	var p promise
	p.addLayout(d.Map)
	return p.digest()
}

// wholeDigest is that of link format 2.
func wholeDigest(d *core.Dungeon) string {
	var p promise
	front := d.Key().Front()
	p.add(front.Title, front.Story)
	for _, wanderer := range front.Wanderers {
		p.add(wanderer)
	}
	for _, s := range d.Stairs() {
		p.add(s.From.Level, s.From.At.X, s.From.At.Y, s.To.Level, s.To.At.X, s.To.At.Y, s.Shaft)
	}
	for depth, m := range d.Levels {
		p.add(m.Origin.X, m.Origin.Y, m.Thick)
		p.addLayout(m)
		p.addDressing(m)
		for _, room := range m.Rooms {
			entry := d.Key().Room(depth, room.ID)
			p.add(entry.Name, entry.Aloud, entry.Text(), entry.Danger)
		}
		for i := range m.Items {
			p.add(d.Key().ItemName(depth, i))
		}
	}
	return p.digest()
}

func (p *promise) addLayout(m *level.Map) {
	p.add(m.Width, m.Height)
	for i := range m.Cells {
		p.add(m.Cells[i], m.Walls[i], m.Room[i])
	}
	for _, room := range m.Rooms {
		p.add(room.Shape, room.Region)
	}
	for _, corridor := range m.Corridors {
		p.add(corridor.Rooms[0], corridor.Rooms[1], corridor.Sealed)
		for _, at := range corridor.Points() {
			p.add(at.X, at.Y)
		}
	}
	for _, door := range m.Doors {
		p.add(door.A.X, door.A.Y, door.B.X, door.B.Y, door.Kind, door.Key)
	}
	for _, portal := range m.Portals {
		p.add(portal.A.X, portal.A.Y, portal.B.X, portal.B.Y)
	}
	for _, at := range m.Exits {
		p.add(at.X, at.Y)
	}
	for _, item := range m.Items {
		p.add(item.Kind, item.At.X, item.At.Y, item.Key)
	}
}

func (p *promise) addDressing(m *level.Map) {
	for _, cells := range [][]uint8{m.Terrain, m.Blocked} {
		for i, value := range cells {
			if value != 0 {
				p.add(i, value)
			}
		}
	}
	for _, room := range m.Rooms {
		p.add(room.Label(), room.Purpose, room.Drawing)
	}
	for _, door := range m.Doors {
		p.add(level.LookNames[door.Look])
	}
	for _, f := range m.Features {
		p.add(f.Kind, f.Bounds.X, f.Bounds.Y, f.Bounds.Width, f.Bounds.Height, f.Facing.Name())
	}
}
