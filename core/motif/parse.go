package motif

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

// line is one line of a file, and the indented lines under it.
type line struct {
	number int
	words  []string
	under  []*line
}

// outline splits a file into lines, less its comments.
func outline(text string) (lines []*line) {
	for i, raw := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		raw, _, _ = strings.Cut(raw, "#")
		switch l := (&line{number: i + 1, words: strings.Fields(raw)}); {
		case len(l.words) == 0:
		case (raw[0] == ' ' || raw[0] == '\t') && len(lines) > 0:
			lines[len(lines)-1].under = append(lines[len(lines)-1].under, l)
		default:
			lines = append(lines, l)
		}
	}
	return lines
}

type parser struct {
	*Motif
	furnishings map[string]*Furnishing
	// at is the number of the line being read.
	at int
}

// fail ends the reading at the first fault. Parse turns the panic into its error.
func (p *parser) fail(message ...string) {
	panic(&param.Error{Param: "motif", Message: p.Name + ".txt, line " + strconv.Itoa(p.at) + ": " + strings.Join(message, "")})
}

// common holds the furnishings that every motif may use.
var common = sync.OnceValue(func() map[string]*Furnishing {
	p := parser{Motif: &Motif{Name: "common"}, furnishings: map[string]*Furnishing{}}
	p.read(commonText)
	return p.furnishings
})

// Parse reads a motif's file. The error is a *param.Error that names the file's line.
func Parse(name, text string) (_ *Motif, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *param.Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	p := parser{Motif: &Motif{Name: name}, furnishings: maps.Clone(common())}
	p.read(text)
	p.checkWhole()
	return p.Motif, nil
}

func (p *parser) read(text string) {
	text, p.Phrases = cutPhrases(p.Name, text)
	sections := outline(text)
	for _, section := range sections {
		p.section(section)
	}
	for _, section := range sections { // a purpose may name a later one
		for _, l := range section.under {
			for _, name := range l.words[1:] {
				if p.at = l.number; section.words[0] == "purpose" && l.words[0] == "beside" && p.Purpose(name) == nil {
					p.fail("there is no purpose named ", param.Quote(name))
				}
			}
		}
	}
}

// sectionForms gives each word that can start an unindented line, and what follows it.
var sectionForms = []string{
	"doors LOOKS", "locks LOOKS", "arches LOOKS", "ground LANDFORM PERCENT", "decay KIND KIND PERCENT",
	"furnishing NAME …", "purpose NAME", "everywhere", "sparse", "passages", "outside",
}

// begin moves to a line, which must start with a known word and have as many as its form. It returns
// that word and the rest.
func (p *parser) begin(l *line, forms []string) (string, []string) {
	p.at = l.number
	starts := make([]string, len(forms))
	for i, form := range forms {
		starts[i], _, _ = strings.Cut(form, " ")
	}
	form := forms[p.oneOf("word", l.words[0], starts)]
	if wanted := 1 + strings.Count(form, " "); len(l.words) != wanted && (len(l.words) < wanted-1 || !strings.HasSuffix(form, "…")) {
		p.fail("write it as: ", form)
	}
	return l.words[0], l.words[1:]
}

func (p *parser) section(l *line) {
	start, rest := p.begin(l, sectionForms)
	switch start {
	case "furnishing":
		p.furnishing(l)
	case "purpose":
		p.purpose(l)
	case "everywhere":
		p.placements(l, &p.Everywhere)
	case "sparse":
		p.placements(l, &p.Sparse)
	case "passages":
		p.placements(l, &p.Passages)
	case "outside":
		p.placements(l, &p.Outside)
	default:
		if p.setting(start, rest); len(l.under) > 0 {
			p.at = l.under[0].number
			p.fail("this line is indented, but ", start, " takes no lines under it")
		}
	}
}

func (p *parser) setting(name string, words []string) {
	look := func(word string) level.Look {
		return level.Look(p.oneOf("look", word, append([]string{None}, level.LookNames[1:]...)))
	}
	switch name {
	case "doors":
		p.Doors = readMix(p, words[0], look)
	case "locks":
		p.Locks = readMix(p, words[0], look)
	case "arches":
		p.Arches = readMix(p, words[0], look)
	case "ground":
		p.Ground[p.oneOf("landform", words[0], landformNames[:])] = p.percent(words[1])
	case "decay":
		from, to := p.kind(words[0]), p.kind(words[1])
		if from.Across != to.Across || from.Deep != to.Deep || from.Solid != to.Solid {
			p.fail(from.Name, " cannot decay to ", to.Name, ": they differ in size, or only one is solid")
		}
		p.Decays = append(p.Decays, Decay{from, to, p.percent(words[2])})
	}
}

// checkWhole makes sure that any room at all can be given a purpose, and any door a look.
func (p *parser) checkWhole() {
	if p.at = 1; p.Doors == nil || p.Locks == nil || p.Arches == nil {
		p.fail("a motif needs a line each for doors, locks and arches")
	}
	for i, need := range [...]Traits{0, Entrance, Goal, Yard} {
		suitsAny := func(q *Purpose) bool {
			return q.Needs == need && q.Shuns == 0 && q.LeastArea <= 1 && q.MostArea == unbounded && q.LeastWidth <= 1 && q.Most == 0
		}
		if !slices.ContainsFunc(p.Purposes, suitsAny) {
			p.fail("a motif needs a purpose with no limits that needs ", [...]string{"nothing", "only entrance", "only goal", "only yard"}[i])
		}
	}
}
