package plan

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

const notUTF8 = "this is not UTF-8 text; save the plan as UTF-8"

// parser reads a plan one line at a time. Its methods return errors that do not name the line.
type parser struct {
	plan  *Plan
	steps []*step.Kind
	rows  []string // the text's lines, in lower case
	// number is the line being read, from 1, and so the index of the next.
	number  int
	regions []string
	rooms   []string // the drawn ones
	// pictured lists the lines that are rows of drawings.
	pictured []int
	// said lists the words that may start only one line, and have.
	said []string
}

// Parse reads a plan's text, which may name Steps and more of the caller's own.
// The error is a *param.Error that names the line.
func Parse(text string, more ...*step.Kind) (*Plan, error) {
	if len(text) > MaxBytes {
		return nil, errorAt(len(splitLines(text[:MaxBytes])),
			"the plan is longer than "+strconv.Itoa(MaxBytes/1024)+" KB")
	}
	if strings.Contains(text, "\x00") {
		return nil, errorAt(1, notUTF8)
	}
	p := parser{plan: New(DefaultWidth, DefaultHeight, false), steps: slices.Concat(more, Steps), rows: splitLines(strings.ToLower(text))}
	top := p.plan
	top.source = text
	for p.number < len(p.rows) {
		p.number++
		if err := p.statement(wordsOf(p.rows[p.number-1])); err != nil {
			return nil, errorAt(p.number, err.Error())
		}
	}
	if !slices.ContainsFunc(p.plan.lines, (*line).makesRooms) {
		return nil, p.plan.noRoom()
	}
	if _, err := top.Work(); err != nil {
		return nil, err
	}
	top.pictured = p.pictured
	return top, nil
}

func splitLines(text string) []string {
	text = strings.ReplaceAll(text, "\ufeff", "")
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.Split(strings.ReplaceAll(text, "\r", "\n"), "\n")
}

// wordsOf splits a line at its spaces, but for those round = , and * or ahead of %.
func wordsOf(row string) []string {
	row, _, _ = strings.Cut(row, "#")
	row = strings.Join(strings.Fields(row), " ")
	for _, mark := range []string{"=", ",", "*", "%", "]"} {
		row = strings.ReplaceAll(row, " "+mark, mark)
	}
	for _, mark := range []string{"=", ",", "*", "["} {
		row = strings.ReplaceAll(row, mark+" ", mark)
	}
	// A comma ahead of an option's name parts it from the last, as a space does: count=5, shape=round.
	pieces := strings.Split(row, "=")
	for i, piece := range pieces[:len(pieces)-1] {
		if comma := strings.LastIndexAny(piece, ", "); comma >= 0 {
			pieces[i] = piece[:comma] + " " + piece[comma+1:]
		}
	}
	return strings.Fields(strings.Join(pieces, "="))
}

func (p *parser) statement(words []string) error {
	if len(words) == 0 {
		return nil
	}
	first, rest := words[0], words[1:]
	stocks := func(kind *step.Kind) bool { return kind.Name == first && kind.Phase == step.Stock }
	if first == "size" || first == "walls" || slices.ContainsFunc(p.steps, stocks) {
		if slices.Contains(p.said, first) {
			return errors.New("a plan has only one " + first + " line to a level")
		}
		p.said = append(p.said, first)
	}
	switch first {
	case "size":
		return p.size(rest)
	case "walls":
		return p.walls(rest)
	case "region":
		return p.region("", rest)
	case optional, secret:
		if len(rest) == 0 || rest[0] != "region" {
			return errors.New(first + ` goes ahead of the line that defines a region, as in "` + first + ` region vault rect 2 2 12 9"`)
		}
		return p.region(first, rest[1:])
	case "draw":
		return p.room(rest)
	case "in":
		return p.in(rest)
	case levelWord:
		return p.level(rest)
	}
	known := []string{"size", "walls", "region", optional, secret, "draw", "in", levelWord}
	for _, kind := range p.steps {
		if kind.Name == first {
			return p.step(kind, rest)
		}
		known = append(known, kind.Name)
	}
	switch name, _, _ := strings.Cut(first, "="); {
	case name == "levels":
		return errors.New("a plan has no count of levels: start each with a line that says level")
	case name == "motif":
		return errors.New("a motif is an option of the step dress, as in dress motif=crypt")
	case isOption(first):
		return errors.New("an option such as " + param.Quote(first) + " goes on the line of its step")
	case strings.HasPrefix(first, "//"):
		return errors.New("a comment starts with #, not //")
	}
	message := param.Unknown("word", first, known)
	if _, near := param.Nearest(first, known); !near {
		message += " (a line starts with " + strings.Join(known, ", ") + ")"
	}
	return errors.New(message)
}

func isOption(word string) bool { return strings.Contains(word, "=") }

func (p *parser) size(words []string) error {
	// 80 50, 80x50 and 80, 50 are all written.
	words = strings.FieldsFunc(strings.Join(words, " "), func(r rune) bool { return strings.ContainsRune(" ,x×", r) })
	if len(words) == 2 {
		width, widthFits := param.Whole(words[0], MinSide, MaxSide)
		height, heightFits := param.Whole(words[1], MinSide, MaxSide)
		if widthFits && heightFits {
			p.plan.Width, p.plan.Height = width, height
			return nil
		}
	}
	return errors.New("size takes a width and a height, each a whole number from " +
		strconv.Itoa(MinSide) + " to " + strconv.Itoa(MaxSide))
}

func (p *parser) walls(words []string) error {
	spec := param.Spec{Name: "walls", Type: param.Choice, Choices: []string{"thin", "thick"}}
	value, err := spec.Parse(strings.Join(words, " "))
	p.plan.Thick = value.Text == "thick"
	return err
}

func (p *parser) in(words []string) error {
	if len(words) == 0 {
		return errors.New(`in takes the name of a region, or "all"`)
	}
	l := &line{verb: enter, number: p.number, name: words[0]}
	if err := p.known(words[:1]); err != nil {
		return err
	}
	p.plan.lines = append(p.plan.lines, l)
	return p.options(l, "in", words[1:])
}

// known checks that each name is All, or a region that is defined above.
func (p *parser) known(names []string) error {
	for _, name := range names {
		if name == All || slices.Contains(p.regions, name) {
			continue
		}
		if slices.ContainsFunc(p.rows[p.number:], func(row string) bool {
			words := wordsOf(row)
			at := slices.Index(words, "region")
			return at >= 0 && at+1 < len(words) && words[at+1] == name
		}) {
			return errors.New("region " + param.Quote(name) + " must be defined above the lines that use it, on their level")
		}
		return errors.New(param.Unknown("region", name, append(p.regions, All)))
	}
	return nil
}

// checkName checks the name of a new region or drawn room.
func checkName(what, name string, taken []string) error {
	const longest = 40
	plain := func(r rune) bool {
		return r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '_' || r == '-' || r >= 'À' && r != '\ufffd'
	}
	if strings.TrimFunc(name, plain) != "" || len([]rune(name)) > longest {
		return errors.New("the name of a " + what + " is at most " + strconv.Itoa(longest) +
			" letters, digits, _ and -, not " + param.Quote(name))
	}
	if slices.Contains(taken, name) {
		return errors.New("the name " + param.Quote(name) + " is taken; give this " + what + " another")
	}
	return nil
}
