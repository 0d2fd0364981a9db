// Package walk holds the rules for walking through a dungeon in the dark, with a torch.
// A step is allowed by level.Map.Barriers, as for the route finder. There is no combat.
//
// A walk is begun at a cost that grows with the map. After that a move costs only what is near.
package walk

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Move is one thing that a walker can do. A step has the value of its grid.Side.
type Move uint8

// The moves.
const (
	North = Move(grid.North)
	East  = Move(grid.East)
	South = Move(grid.South)
	West  = Move(grid.West)
	// Search finds the secret doors that are in sight and within SearchReach.
	Search Move = 16
	// Take takes the stair, shaft or portal underfoot.
	Take Move = 32
)

// SearchReach is how many cells a search covers each way.
const SearchReach = 2

// Outcome says what came of a move. Its zero value is a move that was barred.
type Outcome struct {
	Move  Move
	Moved bool
	// Opened is the doorway whose door was opened on the way, if any.
	Opened *Doorway
	// Lock is the number of a lock that held, and Key that of a key that was picked up.
	Lock, Key int
	Found     int // secret doors
	// Entered is set on coming into another room or level, or out into a passage.
	Entered bool
	// Ended is set on first reaching the way down from the bottom level.
	Ended bool
}

// Walk is one walker in one dungeon. It is not for use by two goroutines at once.
type Walk struct {
	dungeon *core.Dungeon
	// shown is the dungeon without the game master's marks and words. What is drawn and told comes from it.
	shown  *core.Dungeon
	levels []*explored // each is nil until it is entered
	*explored
	at    grid.Point
	keys  []int
	steps int
	ended int // the steps that it took to reach the end
	log   log
}

// New stands a walker at the entrance.
func New(dungeon *core.Dungeon) *Walk {
	w := &Walk{dungeon: dungeon, shown: dungeon.SeenIn(view.Tabletop), levels: make([]*explored, len(dungeon.Levels))}
	w.arrive(level.Landing{Level: 1, At: dungeon.Levels[0].Exits[0]}, &Outcome{})
	return w
}

// At returns where the walker stands.
func (w *Walk) At() level.Landing { return level.Landing{Level: w.m.LevelNumber(), At: w.at} }

// Steps counts the moves that have moved the walker.
func (w *Walk) Steps() int { return w.steps }

// Keys lists the numbers of the keys that the walker carries. They are never used up.
func (w *Walk) Keys() []int { return w.keys }

// Ended returns the steps in which the end was reached, or 0. The walker may go on exploring.
func (w *Walk) Ended() int { return w.ended }

// Shortest counts the steps of each level's Route, and the stairs between them. A secret door or
// a shaft may beat it. It is 0 if edits have left a level with no route.
func (w *Walk) Shortest() int {
	cells := 0
	for i := range w.levels {
		route := w.dungeon.Level(i + 1).Route()
		cells += len(route)
		if len(route) == 0 {
			return 0
		}
	}
	return cells - 1
}

// Do makes a move. A step into a door opens it, if it is not locked or the walker has its key.
func (w *Walk) Do(move Move) Outcome {
	o := Outcome{Move: move}
	switch move {
	case North, East, South, West:
		w.step(grid.Side(move), &o)
	case Search:
		o.Found = w.search()
	case Take:
		if to, found := w.leads[w.at]; found {
			w.steps, o.Moved = w.steps+1, true
			w.arrive(to, &o)
		}
	}
	if o.counts() {
		w.log.add(move)
	}
	return o
}

// counts reports whether the move may have changed the walk.
func (o Outcome) counts() bool { return o.Moved || o.Lock != 0 || o.Found != 0 }

func (w *Walk) step(side grid.Side, o *Outcome) {
	if w.barred(w.at, side) {
		return
	}
	if way := w.doorAhead(w.at, side); way != nil {
		if w.lacksKey(way) {
			o.Lock, way.tried = way.Key, true
			w.hang(way)
			return
		}
		o.Opened = way
		w.open(way, side)
	}
	if way := w.doorways[edge{w.at, side}]; way != nil {
		way.taken = true
	}
	w.steps, o.Moved = w.steps+1, true
	w.arrive(level.Landing{Level: w.m.LevelNumber(), At: w.at.Step(side)}, o)
}

func (w *Walk) lacksKey(way *Doorway) bool {
	return way.Kind == level.Locked && !slices.Contains(w.keys, way.Key)
}

func (w *Walk) arrive(to level.Landing, o *Outcome) {
	depth := to.Level - 1
	if w.levels[depth] == nil {
		w.levels[depth] = newExplored(w.dungeon.Levels[depth], w.shown.Levels[depth], w.dungeon.Stairs())
	}
	o.Entered = w.explored != w.levels[depth] || w.m.RoomAt(w.at) != w.m.RoomAt(to.At)
	w.explored, w.at = w.levels[depth], to.At
	if key := w.lying[w.at]; key != 0 {
		o.Key, w.keys = key, append(w.keys, key)
		w.pickUp(w.at)
	}
	if w.ended == 0 && w.m.Below == 0 && w.at == w.m.Exits[1] {
		w.ended, o.Ended = w.steps, true
	}
	w.look(w.at)
}

func (w *Walk) search() (found int) {
	for p := range grid.Spot(w.at).Grow(SearchReach).Cells {
		if !w.Sees(p) || w.has(p, opaque) {
			continue
		}
		for _, side := range grid.Sides {
			if way := w.doorAhead(p, side); way != nil && way.hidden {
				found++
				w.uncover(way)
			}
		}
	}
	w.look(w.at)
	return found
}
