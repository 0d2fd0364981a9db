// Package level holds the finished map, and its view as tiles.
package level

import "github.com/undercroft-maps/undercroft/core/grid"

// Cell says what fills one square of the map.
type Cell = uint8

// The kinds of cell.
const (
	Rock Cell = iota
	RoomFloor
	CorridorFloor
)

// Map is a dungeon. Its arrays are row-major from the top left.
type Map struct {
	Width, Height int
	// Thick maps keep rock between spaces, so floor cells side by side are always open to each
	// other. On thin maps a wall may stand on the edge between two floor cells.
	Thick bool
	// Apart is set when the plan lets suites stand unconnected.
	Apart bool
	// Outdoors maps lie under the sky: rock is open ground, and corridors are lanes.
	Outdoors bool
	// Edited maps were changed by hand, and may break any guarantee. Their rooms' numbers may have gaps.
	Edited bool

	Cells []Cell
	// Walls holds, for each floor cell, the grid.Side bits where a wall stands.
	// A doorway's side is clear, whatever its kind.
	Walls []uint8
	// Room holds the id of each cell's room, else 0.
	Room []uint32

	// Rooms is in order of id: the room with id n is Rooms[n-1].
	Rooms     []Room
	Corridors []Corridor
	Doors     []Door
	Portals   []Portal
	// Exits holds the up ladder, then the down ladder. It is empty in a replay's early frames.
	Exits []grid.Point
	Items []Item
	Dressing
	Masonry
	Storey

	Regions []*Region
	// Tree holds the nodes of every binary space partition in the plan, parents first.
	Tree []Node
	// Notes says where the map holds less than was asked.
	Notes []string

	// Log is nil unless the build was recorded.
	Log *Log
}

// Bounds returns the whole map as a rectangle.
func (m *Map) Bounds() grid.Rect { return grid.Rect{Width: m.Width, Height: m.Height} }

// Room is one connected piece of floor.
type Room struct {
	ID     int
	Shape  Shape
	Region string // empty outside every named region
	Bounds grid.Rect
	Area   int
	// Drawing is the name under which a plan drew the room, if it did.
	Drawing string
	// Head is the end opposite the way in, where the layout built one, else 0.
	Head grid.Side
	// Twin is the id of the room that mirrors this one, else 0. Twins share their rows or their columns.
	Twin int

	// The rest is set by a motif.
	Number  int // in the order of the walk, from 1 at the entrance
	Motif   string
	Purpose string // a stable word, such as ossuary
}

// Label returns the number that the room is shown with.
func (r *Room) Label() int {
	if r.Number != 0 {
		return r.Number
	}
	return r.ID
}

// Corridor is one dug path. Corridors may cross and share cells unless they are sealed.
type Corridor struct {
	// Rooms holds the room at each end, or 0 where it ends at another corridor or in rock.
	Rooms [2]int
	// Sealed corridors open only at their ends, where a doorway is always listed.
	Sealed bool
	// Perilous marks the short way to a place that has a longer, safer one. It is three cells long or more.
	Perilous bool
	// Start is the first cell, and Steps leads from it through the rest. A wide corridor has
	// more floor beside that line.
	Start grid.Point
	Steps []grid.Side
}

// Points lists the corridor's cells from end to end.
func (c *Corridor) Points() []grid.Point {
	points := append(make([]grid.Point, 0, len(c.Steps)+1), c.Start)
	for i, side := range c.Steps {
		points = append(points, points[i].Step(side))
	}
	return points
}

// Door is a doorway between two cells side by side. A wide doorway is one Door for each cell
// across it, all alike. On a thick map B is the corridor cell that is the door's tile.
type Door struct {
	A, B grid.Point
	Kind DoorKind
	Look Look
	Key  int // from 1 for a locked door, else 0
}

// Side returns the side of A that the door is on.
func (d Door) Side() grid.Side { return d.A.Facing(d.B) }

// Stops reports whether the door stops someone who has no key and does not search.
func (d Door) Stops() bool { return d.Kind == Locked || d.Kind == Secret }

// Portal joins two cells, both ways.
type Portal struct{ A, B grid.Point }

// Item is a thing that stands on a floor cell.
type Item struct {
	Kind ItemKind
	At   grid.Point
	Key  int // from 1 for a key, else 0
}

// Region is a named part of the map, which confines the steps that run in it.
type Region struct {
	Name string
	Mask grid.Mask // within the map
}

// Node is one rectangle of a binary space partition.
type Node struct {
	Bounds grid.Rect
	Depth  int
	// Parent and Children are indexes into Map.Tree, or -1 for none.
	Parent   int
	Children [2]int
	Room     int // a leaf's room, else 0
}
