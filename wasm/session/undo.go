package session

const mostUndos = 200

// Undo is the trail of values that something has had, with a place on it.
type Undo[T comparable] struct {
	trail []T
	at    int
	run   string
}

// Record adds a value, and forgets those that were undone. Values in a row that name the same
// run, such as the letters of a line, are one step. With no name, each is a step of its own.
func (u *Undo[T]) Record(value T, run string) {
	if len(u.trail) > 0 && value == u.trail[u.at] {
		return
	}
	kept := min(u.at+1, len(u.trail))
	if run != "" && run == u.run {
		kept--
	}
	u.trail = append(u.trail[max(kept-mostUndos, 0):kept], value)
	u.at, u.run = len(u.trail)-1, run
}

// EndRun makes the next value a step of its own.
func (u *Undo[T]) EndRun() { u.run = "" }

// Step goes back by -1 or on by 1, and returns the value there, if there is one.
func (u *Undo[T]) Step(by int) (value T, found bool) {
	if to := u.at + by; to >= 0 && to < len(u.trail) {
		u.at, u.run = to, ""
		return u.trail[to], true
	}
	return value, false
}
