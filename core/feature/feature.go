// Package feature lists the kinds of furniture and fittings that a dressed map can hold.
package feature

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// Kind is one sort of feature.
type Kind struct {
	Name string
	// One and Many are its nouns in running text.
	One, Many string
	// Across and Deep are its cells when it faces south, or 0 where it may have any number.
	Across, Deep int
	Square       bool

	Solid  bool // nobody can stand there
	Opaque bool // it stops sight
	Light  bool // it sheds light
	Under  bool // it is part of the floor, and other features may stand on it
	Wall   bool // it has its back to a wall
	Dry    bool // it never stands in water
}

// The kinds that code places itself.
const (
	Entrance = "entrance"
	Bridge   = "bridge"
)

//go:embed kinds.txt
var table string

// Kinds lists every kind. They are shared, and must not be changed.
var Kinds = sync.OnceValue(func() (kinds []*Kind) {
	for _, line := range strings.Split(table, "\n") {
		if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
			kinds = append(kinds, readKind(words))
		}
	}
	return kinds
})

var byName = sync.OnceValue(func() map[string]*Kind {
	index := map[string]*Kind{}
	for _, kind := range Kinds() {
		index[kind.Name] = kind
	}
	return index
})

// Names lists the name of every kind.
func Names() (names []string) {
	for _, kind := range Kinds() {
		names = append(names, kind.Name)
	}
	return names
}

// Named returns the kind of that name, or nil.
func Named(name string) *Kind { return byName()[name] }

// Fits reports whether the kind comes in that size.
func (k *Kind) Fits(across, deep int) bool {
	return (k.Across == 0 || k.Across == across) && (k.Deep == 0 || k.Deep == deep) && (!k.Square || across == deep)
}

func readKind(words []string) *Kind {
	size, traits := words[1], strings.Split(words[2], ",")
	cells := func(digit byte) int { return strings.IndexByte("123456789", digit) + 1 }
	has := func(trait string) bool { return slices.Contains(traits, trait) }
	one, many, _ := strings.Cut(strings.Join(words[3:], " "), " / ")
	return &Kind{
		Name: words[0], One: one, Many: many, Across: cells(size[0]), Deep: cells(size[2]), Square: size == "NxN",
		Solid: has("solid"), Opaque: has("opaque"), Light: has("light"), Under: has("under"), Wall: has("wall"), Dry: has("dry"),
	}
}
