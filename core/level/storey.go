package level

import "github.com/undercroft-maps/undercroft/core/grid"

// Storey is a map's place in a stack of levels. That of a map on its own is empty.
type Storey struct {
	// Above and Below count the levels over and under it.
	Above, Below int
	// Origin is where its top left cell lies in the frame that all the levels share.
	Origin grid.Point
	// Shafts holds its ends of the second ways to the levels beside it. The first are its Exits.
	Shafts []Shaft
}

// Shaft is one end of a shaft, which is climbed both ways.
type Shaft struct {
	At   grid.Point
	Down bool
}

// LevelNumber counts from 1 at the top.
func (s *Storey) LevelNumber() int { return s.Above + 1 }

// Stair joins a level to the one under it, both ways. Its ends lie at one place in the shared frame.
type Stair struct {
	From, To Landing
	// Shaft is set unless the ends are the upper level's down ladder and the lower level's up ladder.
	Shaft bool
}

// Landing is one end of a Stair, in its level's own cells.
type Landing struct {
	Level int // from 1
	At    grid.Point
}
