package session

const mostUndos = 200

// Undo is the trail of texts that something has had, with a place on it.
type Undo struct {
	trail []string
	at    int
	run   string
}

// Record adds a value, and forgets those that were undone. Values in a row that name the same
// run, such as the letters of a line, are one step. With no name, each is a step of its own.
func (u *Undo) Record(value, run string) {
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
func (u *Undo) EndRun() { u.run = "" }

// Can reports whether Step would find a value.
func (u *Undo) Can(by int) bool { return u.at+by >= 0 && u.at+by < len(u.trail) }

// Step goes back by -1 or on by 1, and returns the value there, if there is one.
func (u *Undo) Step(by int) (value string, found bool) {
	if u.Can(by) {
		u.at, u.run = u.at+by, ""
		return u.trail[u.at], true
	}
	return "", false
}
