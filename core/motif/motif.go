// Package motif reads motifs: text files that say what kind of place a layout is, what its rooms
// are for, and what stands in them. docs/motifs.md describes the files.
package motif

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

// None is the name under which a map stays bare.
const None = "none"

// Motif is one kind of place. It is shared, and must not be changed. A list to pick from has each
// choice as many times as its weight.
type Motif struct {
	Name string
	// Doors, Locks and Arches are the looks of shut, locked and open doorways.
	Doors, Locks, Arches []level.Look
	// Ground holds how much of each Landform the place has, in percent.
	Ground [len(landformNames)]int
	Decays []Decay

	Purposes []*Purpose
	// Everywhere is added to every room, and Sparse to a large one for as long as it looks empty.
	// Passages is for corridors, and Outside for open ground.
	Everywhere, Sparse, Passages, Outside []Placement

	Phrases Phrases
}

// Landform is a kind of terrain that crosses rooms.
type Landform uint8

// The landforms.
const (
	Flood    Landform = iota // the share of the floor, at the default water_percent
	Stream                   // the chance of one; outdoors it is a river
	Rift                     // the chance of a chasm
	Debris                   // the share of the floor under rubble
	Channels                 // the share of the passages
	Tracks                   // the share of the passages that have rails
	Fields                   // the share of the open ground
)

var landformNames = [...]string{"flood", "stream", "chasm", "rubble", "channels", "rails", "fields"}

// Decay turns some features of one kind into another of the same size.
type Decay struct {
	From, To *feature.Kind
	Percent  int
}

// Purpose is what a room is for.
type Purpose struct {
	Name string
	// Needs must all be true of the room, and none of Shuns. Each of Likes makes it far likelier.
	Needs, Shuns, Likes Traits
	// Beside names the purposes next to which it is far likelier.
	Beside []string
	// LeastArea and MostArea bound the room's cells, and LeastWidth its shorter side.
	LeastArea, MostArea, LeastWidth int
	Weight                          int
	// Most is how many there may be in two dozen rooms, or 0 for any number.
	Most int
	// Holds is what the room is stocked with, if it is.
	Holds      []level.ItemKind
	Placements []Placement
}

// Traits is a set of things that can be true of a room.
type Traits uint32

// The traits.
const (
	Entrance Traits = 1 << iota // it holds the up ladder
	Goal                        // it holds the down ladder
	Yard                        // it is open to the sky
	Outer                       // it is next to the entrance
	Locked                      // it lies just behind a lock
	Hidden                      // only secret doors lead to it
	End                         // it has one doorway
	Hub                         // it has three or more
	Largest                     // of its region
	Paired                      // it has a twin
	Long                        // twice as long as it is wide
	Round                       // or an octagon or a diamond
	Cave
	Niched
	Apse
	Back // it opens only on other rooms

	// Exclusive traits are those whose rooms take only a purpose that needs them.
	Exclusive = Entrance | Goal | Yard
)

var traitNames = [...]string{
	"entrance", "goal", "yard", "outer", "locked", "hidden", "end", "hub", "largest", "paired", "long",
	"round", "cave", "niched", "apse", "back",
}

// Placement is one line of a purpose: something to put in a room, and where.
type Placement struct {
	// Tries are made in order, until one places something.
	Tries []Try
	// Least and Most count the copies, where the Place takes a count.
	Least, Most int
	Percent     int
}

// Try is a place, and the furnishings to pick from for it.
type Try struct {
	Place       Place
	Furnishings []*Furnishing
}

// Place says where in a room a furnishing goes.
type Place uint8

// The places.
const (
	Head    Place = iota // against the far wall, on the axis
	Middle               // as large as leaves a way round
	Fill                 // over the whole room, less the pieces that do not fit
	Sides                // in a spaced row along both side walls
	Flanks               // a pair against the far wall, either side of the axis
	Corners              // one in each
	Ring                 // in a circle about the middle
	Niches               // one in each recess
	Walls                // end to end along every wall
	Wall                 // somewhere against a wall
	Corner               // in a huddle in one corner
	Scatter              // anywhere
	Patch                // in a clump
	Track                // on rails or in a channel
)

var placeNames = [...]string{
	"head", "middle", "fill", "sides", "flanks", "corners", "ring", "niches", "walls", "wall", "corner", "scatter", "patch", "track",
}

//go:embed common.txt
var commonText string

// file is a motif's name and text.
type file struct{ name, text string }

// Names lists the motifs, without None.
var Names, loaders = listFiles()

func listFiles() (names []string, loaders []func() (*Motif, error)) {
	for _, f := range files {
		names = append(names, f.name)
		loaders = append(loaders, sync.OnceValues(func() (*Motif, error) { return Parse(f.name, f.text) }))
	}
	return names, loaders
}

// Named returns the motif of that name, which is read when it is first wanted.
func Named(name string) (*Motif, error) {
	if i := slices.Index(Names, name); i >= 0 {
		return loaders[i]()
	}
	return nil, &param.Error{Param: "motif", Message: param.Unknown("motif", name, Names)}
}

// Purpose returns the purpose of that name, or nil.
func (m *Motif) Purpose(name string) *Purpose {
	if i := slices.IndexFunc(m.Purposes, func(p *Purpose) bool { return p.Name == name }); i >= 0 {
		return m.Purposes[i]
	}
	return nil
}
