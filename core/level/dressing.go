package level

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Dressing is what a motif adds to a layout. A bare map's is empty, but for any Features that edits
// add and the cells that those block.
type Dressing struct {
	// Features lists what lies under before what stands on it.
	Features []Feature
	// Terrain and Blocked are row-major, like Cells. Outdoors, rock has terrain too.
	Terrain []Terrain
	// Blocked holds 1 for each floor cell where nobody can stand.
	Blocked []uint8
	// Recipe is what package dress keeps, so that an edit can dress a room again.
	Recipe any
}

// Dressed reports whether the map has a dressing: a motif's, or that of a room drawn with features.
func (d *Dressing) Dressed() bool { return d.Terrain != nil }

// HasMotif reports whether any room has a motif, and so the map a story.
func (m *Map) HasMotif() bool {
	return m.Dressed() && slices.ContainsFunc(m.Rooms, func(room Room) bool { return room.Motif != "" })
}

// Feature is a piece of furniture or a fitting.
type Feature struct {
	// Kind is one of the names in package feature.
	Kind   string
	Bounds grid.Rect
	// Facing is the side that its front is on. A bridge is crossed that way. The way in faces the
	// way that one enters, and reaches from the up ladder, or a wall near it, to the outside.
	Facing grid.Side
}

// Terrain says what a cell's ground is.
type Terrain = uint8

// The terrains. Their numbers are public.
const (
	Bare     Terrain = iota
	Shallows         // water that can be waded
	Deeps            // blocked, unless it is bridged
	Chasm            // blocked, unless it is bridged
	Rubble
	Channel // water between built kerbs, which can be waded
	Rails   // they join those in the cells beside them
	Field
	Road // outdoors, from the way in to the map's edge
)

// IsGap reports whether nobody can stand on a terrain without a bridge.
func IsGap(t Terrain) bool { return t == Deeps || t == Chasm }

// TerrainNames holds each Terrain's public name.
var TerrainNames = [...]string{"bare", "shallows", "deeps", "chasm", "rubble", "channel", "rails", "field", "road"}

// Look says what a doorway is made of. It changes no rule of play.
type Look uint8

// The looks. Every doorway of a bare map is Unadorned, as is every secret door.
const (
	Unadorned Look = iota
	Arch           // for an open doorway
	Wooden
	Iron
	Stone
	Portcullis
	Bars
	Curtain
)

// LookNames holds each Look's public name.
var LookNames = [...]string{"", "arch", "wooden", "iron", "stone", "portcullis", "bars", "curtain"}

func (l Look) String() string { return LookNames[l] }
