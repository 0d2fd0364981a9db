package export

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

type property struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Value any    `json:"value"`
}

type pixelRect struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// object is a Tiled object, placed in pixels.
type object struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	Type string `json:"type"`
	GID  int    `json:"gid,omitempty"`
	pixelRect
	Rotation   int        `json:"rotation"`
	Visible    bool       `json:"visible"`
	Properties []property `json:"properties,omitempty"`
}

// objects numbers Tiled objects from 1, and gathers them in layers.
type objects struct {
	layers []fields
	open   []object
	count  int
}

func (o *objects) add(added object, properties ...property) {
	o.count++
	added.ID, added.Visible, added.Properties = o.count, true, properties
	o.open = append(o.open, added)
}

// addTile places the tileset's tile of that name. Tiled hangs such an object from its bottom left.
func (o *objects) addTile(name string, at grid.Point, properties ...property) {
	place := pixelRect{at.X * tileSize, (at.Y + 1) * tileSize, tileSize, tileSize}
	o.add(object{Type: name, GID: slices.Index(tileNames, name) + 1, pixelRect: place}, properties...)
}

func (o *objects) closeLayer(name string) {
	group := layer(len(o.layers)+2, name, "objectgroup")
	group["draworder"], group["objects"] = "index", append([]object{}, o.open...)
	o.layers, o.open = append(o.layers, group), o.open[:0]
}

func objectLayers(m *level.Map) (layers []fields, count int) {
	var o objects
	for _, room := range m.Rooms {
		first := m.TileOf(grid.Point{X: room.Bounds.X, Y: room.Bounds.Y})
		last := m.TileOf(grid.Point{X: room.Bounds.Right() - 1, Y: room.Bounds.Bottom() - 1})
		place := pixelRect{first.X * tileSize, first.Y * tileSize, (last.X - first.X + 1) * tileSize, (last.Y - first.Y + 1) * tileSize}
		o.add(object{Name: strconv.Itoa(room.Label()), Type: "room", pixelRect: place},
			property{"room", "int", room.ID}, property{"shape", "string", room.Shape.String()}, property{"region", "string", room.Region})
	}
	o.closeLayer("rooms")

	for i, ladder := range m.Exits {
		o.addTile([2]string{"up", "down"}[i], m.TileOf(ladder))
	}
	for _, portal := range m.Portals {
		first := o.count + 1
		o.addTile("portal", m.TileOf(portal.A), property{"to", "object", first + 1})
		o.addTile("portal", m.TileOf(portal.B), property{"to", "object", first})
	}
	o.closeLayer("exits")

	keys := map[int]int{} // each key's object
	for _, item := range m.Items {
		if item.Kind == level.Key {
			o.addTile("key", m.TileOf(item.At), property{"key", "int", item.Key})
			keys[item.Key] = o.count
		} else {
			o.addTile(item.Kind.String(), m.TileOf(item.At))
		}
	}
	o.closeLayer("items")

	for _, door := range m.Doors {
		if door.Kind == level.Locked {
			o.addTile("locked", m.TileOfDoor(door), property{"key", "int", door.Key}, property{"opened_by", "object", keys[door.Key]})
		} else if door.Kind != level.Open {
			o.addTile(door.Kind.String(), m.TileOfDoor(door))
		}
	}
	o.closeLayer("doors")
	return o.layers, o.count
}
