package story

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
)

// book holds the phrases of one motif, with those that all share.
type book struct {
	motif  string
	tables map[string]*table
	plots  []string
	// cast names the tables that are drawn from once for the whole story.
	cast []string
}

// table holds the choices under one name.
type table struct {
	phrases []*phrase
	// spare is the table of the same name and -else, or nil.
	spare *table
	// reused is set if its phrases are never used up.
	reused bool
}

// phrase is one choice in a table.
type phrase struct {
	text   string
	guards []guard
	// purposes and plot are those of its section.
	purposes []string
	plot     string
	file     string
	line     int
	hash     int
	claim    claim // in round 0
}

var books = func() map[string]func() *book {
	all := map[string]func() *book{}
	for _, name := range motif.Names {
		all[name] = sync.OnceValue(func() *book {
			m, _ := motif.Named(name) // it has dressed a map, and a test reads every book
			b, _ := readBook(m)
			return b
		})
	}
	return all
}()

func readBook(m *motif.Motif) (*book, error) {
	b := &book{motif: m.Name, tables: map[string]*table{}}
	for _, source := range [...]motif.Phrases{motif.Common(), m.Phrases} {
		section := phrase{file: source.File, line: source.Line, claim: claimTo(m.Name + " " + source.File)}
		for _, line := range strings.Split(source.Text, "\n") {
			section.line++
			if err := b.readLine(strings.TrimSpace(line), &section); err != nil {
				return b, section.blame(err)
			}
		}
	}
	return b, nil
}

func (p *phrase) blame(err error) error {
	return &param.Error{Param: "motif", Message: p.file + ", line " + strconv.Itoa(p.line) + ": " + err.Error()}
}

func (b *book) readLine(line string, section *phrase) error {
	head, text, isTable := strings.Cut(line, ":")
	words := strings.Fields(head)
	switch {
	case line == "" || line[0] == '#':
	case isTable && len(words) > 0:
		guards, err := readGuards(words[1:])
		t := b.table(words[0])
		for _, choice := range appendChoices(nil, text) {
			section.claim += rounds
			p := *section
			p.text, p.guards = strings.TrimSpace(choice), guards
			p.hash, t.phrases = hash(p.text), append(t.phrases, &p)
		}
		return err
	case line == "any":
		section.purposes, section.plot = nil, ""
	case len(words) > 1 && words[0] == "room":
		section.purposes, section.plot = words[1:], ""
	case len(words) == 2 && words[0] == "plot" && !slices.Contains(b.plots, words[1]):
		section.purposes, section.plot, b.plots = nil, words[1], append(b.plots, words[1])
	case len(words) > 1 && words[0] == "cast":
		b.cast = append(b.cast, words[1:]...)
	case len(words) > 1 && words[0] == "reuse":
		for _, name := range words[1:] {
			b.table(name).reused = true
		}
	default:
		return errors.New("write it as TABLE GUARDS: TEXT, or start a section with room PURPOSES, plot NEW_NAME or any")
	}
	return nil
}

// table returns the table of that name, which it starts if there is none.
func (b *book) table(name string) *table {
	if b.tables[name] == nil {
		b.tables[name] = &table{}
		if own, isSpare := strings.CutSuffix(name, "-else"); isSpare {
			b.table(own).spare = b.tables[name]
		}
	}
	return b.tables[name]
}

// readGuards reads words such as water,channel and !chasm.
func readGuards(words []string) ([]guard, error) {
	guards := make([]guard, len(words))
	for i, word := range words {
		word, guards[i].negated = strings.CutPrefix(word, "!")
		for _, name := range strings.Split(word, ",") {
			if guards[i].any.add(name, true); !guards[i].any.has(name) {
				return nil, errors.New(param.Unknown("fact", name, factNames()))
			}
		}
	}
	return guards, nil
}

// appendChoices parts a text at each | that is outside brackets.
func appendChoices(choices []string, text string) []string {
	for end := reach(text, '|'); end >= 0; end = reach(text, '|') {
		choices, text = append(choices, text[:end]), text[end+1:]
	}
	return append(choices, text)
}

// reach finds the first of a byte that is outside brackets, or returns -1.
func reach(text string, wanted byte) int {
	depth := 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == wanted && depth == 0:
			return i
		case c == '[':
			depth++
		case c == ']':
			depth--
		}
	}
	return -1
}

// hash keys dice by a text, so that a new phrase changes few choices among the old.
func hash(text string) int {
	h := uint32(0)
	for i := range len(text) {
		h = h*31 + uint32(text[i])
	}
	return int(h >> 1)
}
