package core

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
)

// mostNotes bounds the unknown names that are looked into. Each costs as much as a small map, and
// a link may hold thousands.
const mostNotes = 32

// viewNames ride along in a link, and never affect its map.
var viewNames = view.Names()

func (r *reader) note(text string) {
	if !slices.Contains(r.Notes, text) {
		r.Notes = append(r.Notes, text)
	}
}

// stray deals with a name that the style does not have.
func (r *reader) stray(name string) error {
	switch {
	case slices.Contains(viewNames, name):
		if !r.lenient {
			return &param.Error{Param: name, Message: name + " says how a map is shown, and is not one of its parameters"}
		}
	case inAnyStyle(name) && r.Style == Custom:
		r.note("ignored " + name + ": a plan holds its own settings")
	case inAnyStyle(name):
		r.note("ignored " + name + ": style " + r.Style.Name + " has no such parameter")
	case !r.lenient:
		return &param.Error{Param: name, Message: param.Unknown("parameter", name, r.names())}
	case r.unknown < mostNotes:
		r.unknown++
		known := append(r.names(), viewNames...)
		if _, near := param.Nearest(name, known); near {
			r.note("ignored " + param.Unknown("parameter", name, known))
		} else if r.version > 0 {
			r.note("ignored " + param.Quote(name) + ", which this copy of Undercroft does not know: " +
				"if the link is from a newer one, this may not be the map that was shared")
		}
	}
	return nil
}

// noteDamage looks for signs that a link with no end mark did not arrive as it was sent.
func (r *reader) noteDamage(pairs []param.Pair) {
	if r.version == 1 && inFormat1(r.Style.Name, format1Last) {
		if _, whole := param.Last(pairs, format1Last); !whole {
			r.note("this link stops before " + format1Last + ": if it was cut short, this may not be the map that was shared")
		}
	}
	if r.version == 0 && r.Seed != "" && param.Fold(pairs[len(pairs)-1].Name) == style.Seed.Name {
		if word := strings.TrimRight(r.Seed, `.,;:!)]>"'`); word != r.Seed {
			r.note("the seed ends in " + param.Quote(r.Seed[len(word):]) +
				": if that belongs to the sentence round the link, take it out to get the map that was shared")
		}
	}
}

// noteLooseAccent tells apart two seeds that look the same. Joining the accent to its letter would
// change the maps of stored links.
func (r *reader) noteLooseAccent() {
	if strings.ContainsFunc(r.Seed, func(c rune) bool { return '\u0300' <= c && c <= '\u036f' }) {
		r.note("the seed has an accent stored apart from its letter, so typing it afresh may give another map")
	}
}

func inAnyStyle(name string) bool {
	for _, s := range style.All {
		for _, spec := range s.Params {
			if spec.Name == name {
				return true
			}
		}
	}
	return false
}

// names lists every parameter, the style's own first so that they win a tie for the nearest.
func (r *reader) names() []string {
	var names []string
	for _, s := range append([]*style.Style{r.Style}, style.All...) {
		for _, spec := range s.Specs() {
			if !slices.Contains(names, spec.Name) {
				names = append(names, spec.Name)
			}
		}
	}
	return append(names, styleName, planName)
}
