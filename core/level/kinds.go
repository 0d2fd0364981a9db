package level

// Shape says how a room was made, and so how its walls are drawn.
type Shape uint8

// The shapes. A Round or Diamond room fills its square bounds, as by grid.InDisc or by steps
// from the centre, less any room nested in it. An Octagon fills its bounds but for a right triangle
// at each corner, whose sides are as long as the cells missing from each end of its first row. An
// Apse is an odd number of cells across, and ends at its Head in half of a Round room.
const (
	Rect Shape = iota
	Round
	Diamond
	Cave
	Grown
	Polyomino
	Drawn
	Courtyard // open to the sky
	Octagon
	Apse
	Cross
	Niched // a rectangle with recesses of one cell along its walls
)

// ShapeNames holds each Shape's public name.
var ShapeNames = [...]string{"rect", "round", "diamond", "cave", "grown", "polyomino", "drawn", "courtyard", "octagon", "apse", "cross", "niched"}

func (s Shape) String() string { return ShapeNames[s] }

// DoorKind says what fills a doorway.
type DoorKind uint8

// The kinds of door.
const (
	Open DoorKind = iota
	Plain
	Secret
	Locked
)

// DoorKindNames holds each DoorKind's public name.
var DoorKindNames = [...]string{"open", "door", "secret", "locked"}

func (k DoorKind) String() string { return DoorKindNames[k] }

// ItemKind says what an item is.
type ItemKind uint8

// The kinds of item.
const (
	Key ItemKind = iota
	Treasure
	Monster
	Trap
	Boss
	Person // someone to talk to, on a dressed map
)

// ItemKindNames holds each ItemKind's public name.
var ItemKindNames = [...]string{"key", "treasure", "monster", "trap", "boss", "person"}

func (k ItemKind) String() string { return ItemKindNames[k] }

// Via says what leads from one room to another.
type Via uint8

// The ways between rooms.
const (
	ViaDoorway Via = iota
	ViaCorridor
	ViaPortal
)
