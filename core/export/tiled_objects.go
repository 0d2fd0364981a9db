package export

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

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

type objectGroup struct {
	name    string
	objects []object
}

// objects numbers a map's Tiled objects from 1, and gathers them in layers.
type objects struct {
	of     *core.Dungeon
	groups []objectGroup
	count  int
}

func objectsOf(d *core.Dungeon) objects {
	o := objects{of: d}
	o.addRooms()
	if d.Dressed() || len(d.Features) > 0 {
		o.addFeatures()
	}
	o.addExits()
	o.addDoors(o.addItems())
	return o
}

// begin starts a layer that will hold about so many objects.
func (o *objects) begin(layer string, size int) {
	o.groups = append(o.groups, objectGroup{layer, make([]object, 0, size)})
}

func (o *objects) add(added object, properties []property) {
	o.count++
	added.ID, added.Visible, added.Properties = o.count, true, properties
	last := &o.groups[len(o.groups)-1]
	last.objects = append(last.objects, added)
}

// addTile places the tileset's tile of that name. Tiled hangs such an object from its bottom left.
func (o *objects) addTile(name string, at grid.Point, properties ...property) {
	o.add(object{Type: name, GID: gidOf(name), pixelRect: pixelRect{at.X * tileSize, (at.Y + 1) * tileSize, tileSize, tileSize}}, properties)
}

func (o *objects) addArea(name, kind string, cells grid.Rect, properties ...property) {
	first, last := o.of.TileOf(cells.Corner()), o.of.TileOf(grid.Point{X: cells.Right() - 1, Y: cells.Bottom() - 1})
	place := pixelRect{first.X * tileSize, first.Y * tileSize, (last.X - first.X + 1) * tileSize, (last.Y - first.Y + 1) * tileSize}
	o.add(object{Name: name, Type: kind, pixelRect: place}, properties)
}

func (o *objects) addRooms() {
	o.begin("rooms", len(o.of.Rooms))
	for _, room := range o.of.Rooms {
		properties := []property{
			{"room", "int", room.ID}, {"shape", "string", room.Shape.String()}, {"region", "string", room.Region}, {"number", "int", room.Label()},
		}
		entry := o.of.Key().Room(o.of.Above, room.ID)
		properties = append(properties, texts("purpose", room.Purpose, "name", entry.Name, "text", entry.Text())...)
		o.addArea(strconv.Itoa(room.Label()), "room", room.Bounds, properties...)
	}
}

func (o *objects) addFeatures() {
	o.begin("features", len(o.of.Features))
	for _, f := range o.of.Features {
		kind := feature.Named(f.Kind)
		o.addArea(f.Kind, "feature", f.Bounds, property{"facing", "string", f.Facing.Name()},
			property{"solid", "bool", kind.Solid}, property{"opaque", "bool", kind.Opaque}, property{"light", "bool", kind.Light})
	}
}

func (o *objects) addExits() {
	o.begin("exits", len(o.of.Exits)+2*len(o.of.Portals))
	for i, ladder := range o.of.Exits {
		o.addTile([2]string{"up", "down"}[i], o.of.TileOf(ladder))
	}
	for _, shaft := range o.of.Shafts {
		name := "up"
		if shaft.Down {
			name = "down"
		}
		o.addTile(name, o.of.TileOf(shaft.At), property{"shaft", "bool", true})
	}
	for _, portal := range o.of.Portals {
		first := o.count + 1
		o.addTile("portal", o.of.TileOf(portal.A), property{"to", "object", first + 1})
		o.addTile("portal", o.of.TileOf(portal.B), property{"to", "object", first})
	}
}

// addItems returns the id of each key's object.
func (o *objects) addItems() (keys map[int]int) {
	o.begin("items", len(o.of.Items))
	keys = map[int]int{}
	for i, item := range o.of.Items {
		var properties []property
		if item.Kind == level.Key {
			properties, keys[item.Key] = []property{{"key", "int", item.Key}}, o.count+1
		}
		o.addTile(item.Kind.String(), o.of.TileOf(item.At), append(properties, texts("name", o.of.Key().ItemName(o.of.Above, i))...)...)
	}
	return keys
}

func (o *objects) addDoors(keys map[int]int) {
	o.begin("doors", len(o.of.Doors))
	for _, door := range o.of.Doors {
		var properties []property
		if door.Kind == level.Locked {
			properties = []property{{"key", "int", door.Key}, {"opened_by", "object", keys[door.Key]}}
		}
		if door.Kind != level.Open {
			o.addTile(door.Kind.String(), o.of.TileOfDoor(door), append(properties, texts("look", door.Look.String())...)...)
		}
	}
}
