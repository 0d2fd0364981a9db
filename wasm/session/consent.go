package session

import "strconv"

const (
	second = 1_000_000 // of a Map's Work
	// longWork is the most that is started unasked. A phone takes about three times as long.
	longWork = 4 * second
)

// Consent keeps a map that would take long from being started until the user says so.
type Consent struct {
	agreed    int    // the work of the last map that was agreed to
	cancelled string // a link
}

// Asks reports whether a map waits for a yes. One yes goes for later maps of up to twice the work.
func (c *Consent) Asks(m Map) bool {
	return m.Link != "" && (m.Link == c.cancelled || m.Work > longWork && m.Work/2 > c.agreed)
}

// Question says what there is to agree to.
func (c *Consent) Question(m Map) string {
	text := "This map"
	if m.Link == c.cancelled {
		if text = "Cancelled. This map"; m.Work <= longWork {
			return "Cancelled."
		}
	}
	return text + " would take " + m.forecast() + " to make."
}

// Waiting says what keeps the user waiting, while a map is being made or only drawn.
func (m Map) Waiting(making bool) string {
	if making && m.Work >= 2*second {
		return "Digging, for " + m.forecast() + "…"
	}
	return "Digging…"
}

func (m Map) forecast() string {
	seconds := (m.Work/(second/2) + 1) / 2
	if seconds >= 90 {
		return "about " + strconv.Itoa((seconds+30)/60) + " minutes"
	}
	return "about " + strconv.Itoa(seconds) + " seconds"
}

// Agree lets a map be made.
func (c *Consent) Agree(m Map) { *c = Consent{agreed: m.Work} }

// Cancel makes a map wait again, whatever its work, and takes back the last yes.
func (c *Consent) Cancel(m Map) { *c = Consent{cancelled: m.Link} }
