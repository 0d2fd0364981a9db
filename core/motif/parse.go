package motif

import (
	"errors"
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
	under  []line
}

// outline splits a file into lines, less its comments.
func outline(text string) (lines []line) {
	number := 0
	for raw := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		number++
		raw, _, _ = strings.Cut(raw, "#")
		l := line{number: number, words: strings.Fields(raw)}
		switch {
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

// common holds the furnishings that every motif may use.
var common = sync.OnceValues(func() (map[string]*Furnishing, error) {
	p := parser{Motif: &Motif{Name: "common"}, furnishings: map[string]*Furnishing{}}
	text, _ := cutPhrases(p.Name, commonText)
	err := p.each(outline(text), p.section)
	return p.furnishings, p.placed(err)
})

// Parse reads a motif's file. The error is a *param.Error that names the file's line.
func Parse(name, text string) (*Motif, error) {
	shared, err := common()
	if err != nil {
		return nil, err
	}
	p := parser{Motif: &Motif{Name: name}, furnishings: maps.Clone(shared)}
	text, p.Phrases = cutPhrases(name, text)
	lines := outline(text)
	if err = p.each(lines, p.section); err == nil {
		err = p.each(lines, p.checkBeside)
	}
	if err == nil {
		err = p.checkWhole()
	}
	if err != nil {
		return nil, p.placed(err)
	}
	return p.Motif, nil
}

func (p *parser) placed(err error) error {
	if err == nil {
		return nil
	}
	return &param.Error{Param: "motif", Message: p.Name + ".txt, line " + strconv.Itoa(p.at) + ": " + err.Error()}
}

func (p *parser) each(lines []line, read func(line) error) error {
	for _, l := range lines {
		p.at = l.number
		if err := read(l); err != nil {
			return err
		}
	}
	return nil
}

// sections gives each word that can start an unindented line, and what follows it.
var sections = []string{
	"doors LOOKS", "locks LOOKS", "arches LOOKS", "ground LANDFORM PERCENT", "decay KIND KIND PERCENT",
	"furnishing NAME …", "purpose NAME", "everywhere", "sparse", "passages", "outside",
}

// fitsForm checks that a line starts with a known word, and has as many as its form.
func fitsForm(l line, forms []string) error {
	var starts []string
	for _, form := range forms {
		start, _, _ := strings.Cut(form, " ")
		if start != l.words[0] {
			starts = append(starts, start)
			continue
		}
		if wanted := 1 + strings.Count(form, " "); len(l.words) == wanted || len(l.words) >= wanted-1 && strings.HasSuffix(form, "…") {
			return nil
		}
		return errors.New("write it as: " + form)
	}
	return errors.New(param.Unknown("word", l.words[0], starts))
}

func (p *parser) section(l line) (err error) {
	if err = fitsForm(l, sections); err != nil {
		return err
	}
	switch l.words[0] {
	case "furnishing":
		return p.furnishing(l)
	case "purpose":
		return p.purpose(l)
	case "everywhere":
		return p.placements(l, &p.Everywhere)
	case "sparse":
		return p.placements(l, &p.Sparse)
	case "passages":
		return p.placements(l, &p.Passages)
	case "outside":
		return p.placements(l, &p.Outside)
	case "doors":
		p.Doors, err = readMix(l.words[1], readLook)
	case "locks":
		p.Locks, err = readMix(l.words[1], readLook)
	case "arches":
		p.Arches, err = readMix(l.words[1], readLook)
	case "ground":
		var landform int
		if landform, err = indexOf("landform", l.words[1], landformNames[:]); err == nil {
			p.Ground[landform], err = readPercent(l.words[2])
		}
	case "decay":
		err = p.decay(l.words[1], l.words[2], l.words[3])
	}
	if err == nil && len(l.under) > 0 {
		p.at = l.under[0].number
		return errors.New("this line is indented, but " + l.words[0] + " takes no lines under it")
	}
	return err
}

var readLook = oneOf[level.Look]("look", slices.Concat([]string{None}, level.LookNames[1:]))

func (p *parser) decay(from, to, percent string) (err error) {
	var d Decay
	if d.From, err = kindNamed(from); err != nil {
		return err
	}
	if d.To, err = kindNamed(to); err != nil {
		return err
	}
	if d.From.Across != d.To.Across || d.From.Deep != d.To.Deep || d.From.Solid != d.To.Solid {
		return errors.New(from + " cannot decay to " + to + ": they differ in size, or only one is solid")
	}
	d.Percent, err = readPercent(percent)
	p.Decays = append(p.Decays, d)
	return err
}

// checkWhole makes sure that any room at all can be given a purpose, and any door a look.
func (p *parser) checkWhole() error {
	p.at = 1
	if len(p.Doors) == 0 || len(p.Locks) == 0 || len(p.Arches) == 0 {
		return errors.New("a motif needs a line each for doors, locks and arches")
	}
	for i, need := range [...]Traits{0, Entrance, Goal, Yard} {
		suitsAny := func(q *Purpose) bool {
			return q.Needs == need && q.Shuns == 0 && q.LeastArea <= 1 && q.MostArea == unbounded && q.LeastWidth <= 1 && q.Most == 0
		}
		if !slices.ContainsFunc(p.Purposes, suitsAny) {
			return errors.New("a motif needs a purpose with no limits that needs " + [...]string{"nothing", "only entrance", "only goal", "only yard"}[i])
		}
	}
	return nil
}
