package step

// Course is the way that the layout means a party to take. The steps that lay out a map write it,
// and those that stand its ladders and set its locks follow it.
type Course struct {
	// Entrance is the room that was built as the way in, or 0.
	Entrance int
	// Wings counts the regions that routes have visited, which are numbered from 1 in that order.
	// Goal is the one where the first route ends.
	Wings, Goal int32

	// Ups and Downs list cells that were built for a ladder.
	Ups, Downs []int
	// Gatehouses lists the cell inside each castle's gate, which is on its south side.
	Gatehouses []int

	wings    []int32   // by space
	gates    []bool    // by join
	passages []Passage // by space
	before   []int32   // by wing
}

// Passage says why a corridor between two rooms was built.
type Passage struct {
	Purpose Purpose
	// Mirrors is the space of the earlier corridor whose doors it copies, or 0.
	Mirrors int32
}

// Purpose is what a passage is for.
type Purpose uint8

// The purposes.
const (
	Unplanned Purpose = iota // the layout has not said
	Ordinary
	Breach   // it was broken through, and has no door of its own
	Axial    // it joins two chief rooms, and is never secret
	Barred   // the same, and the best place for a lock
	WayRound // it closes a loop that is there for all to see
	WayBack  // it is secret, and leads from the last room to a side room near the way in
	BackDoor // that side room's own door, which takes the last room's key
)

// Passage returns what the layout has said of a space.
func (c *Course) Passage(space int32) Passage { return at(c.passages, space) }

// Planned reports whether the layout has said what any passage is for.
func (c *Course) Planned() bool { return len(c.passages) > 0 }

// SetPassage says why a corridor was built.
func (c *Course) SetPassage(space int32, p Passage) { set(&c.passages, space, p) }

// Wing returns the wing that a space lies in, or 0.
func (c *Course) Wing(space int32) int32 { return at(c.wings, space) }

// SetWing puts a space in a wing.
func (c *Course) SetWing(space, wing int32) { set(&c.wings, space, wing) }

// Before returns, for a wing on a route that branches off the first, the wing before it. Else it is 0.
func (c *Course) Before(wing int32) int32 { return at(c.before, wing) }

// SetBefore says where the key to a wing's gate belongs.
func (c *Course) SetBefore(wing, before int32) { set(&c.before, wing, before) }

// Branches reports whether any wing has one Before it.
func (c *Course) Branches() bool { return c.before != nil }

// Gate reports whether a route wants a join's doorway locked.
func (c *Course) Gate(join int32) bool { return at(c.gates, join) }

// SetGate asks for a join's doorway to be locked.
func (c *Course) SetGate(join int32) { set(&c.gates, join, true) }

func at[T any](list []T, i int32) (value T) {
	if int(i) < len(list) {
		return list[i]
	}
	return value
}

func set[T any](list *[]T, i int32, value T) {
	*list = append(*list, make([]T, max(0, int(i)+1-len(*list)))...)
	(*list)[i] = value
}
