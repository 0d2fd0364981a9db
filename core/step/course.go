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

	// Wing gives the wing that each space lies in, or 0.
	Wing Sparse[int32]
	// Before gives, for each wing on a route that branches off the first, the wing that holds its gate's key.
	Before Sparse[int32]
	// Gate is set for each join whose doorway a route wants locked.
	Gate Sparse[bool]
	// Passage gives what the layout has said of each space.
	Passage Sparse[Passage]
}

// Passage says why a corridor between two rooms was built.
type Passage struct {
	Role Role
	// Mirrors is the space of the earlier corridor whose doors it copies, or 0.
	Mirrors int32
}

// Role is what a passage is for.
type Role uint8

// The roles.
const (
	Unplanned Role = iota // the layout has not said
	Ordinary
	Breach   // it was broken through, and has no door of its own
	Axial    // it joins two chief rooms, and is never secret
	Guarded  // the same, and the best place for a lock
	WayRound // it closes a loop that is there for all to see
	WayBack  // it is secret, and leads from the last room to a side room near the way in
	BackDoor // that side room's own door, which takes the last room's key
)

// Sparse holds a value for each space, join, room or wing, by its number. It is nil until one is set.
type Sparse[T any] []T

// At returns a value, which is zero unless it was set.
func (s Sparse[T]) At(i int32) (value T) {
	if int(i) < len(s) {
		return s[i]
	}
	return value
}

// Set gives a number its value.
func (s *Sparse[T]) Set(i int32, value T) {
	*s = append(*s, make([]T, max(0, int(i)+1-len(*s)))...)
	(*s)[i] = value
}
