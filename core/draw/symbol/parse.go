package symbol

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Parse reads a file of symbols. An error names its line.
func Parse(text string) (Set, error) {
	set, number := Set{}, 0
	var current *Symbol
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		var err error
		switch words := strings.Fields(line); {
		case len(words) == 0:
		case line[0] != ' ':
			current, err = readHeading(words[1:])
			set[words[0]] = append(set[words[0]], current)
		case current == nil:
			err = errors.New("a part comes before any name")
		default:
			err = current.readPart(words)
		}
		if err != nil {
			return nil, errors.New("line " + strconv.Itoa(number) + ": " + err.Error())
		}
	}
	return set, nil
}

func readHeading(words []string) (*Symbol, error) {
	s := &Symbol{Across: 1, Deep: 1}
	for _, word := range words {
		switch {
		case word == "scaled":
			s.Scaled = true
		case word == "loose":
			s.Loose = true
		case word == "wild":
			s.Wild = true
		case len(word) == 3 && word[1] == 'x' && word[0]-'1' < 9 && word[2]-'1' < 9:
			s.Across, s.Deep = int(word[0]-'0'), int(word[2]-'0')
		default:
			return nil, errors.New(word + " is not a size, scaled, loose or wild")
		}
	}
	return s, nil
}

// readPart reads a paint, and then clauses: each a word and the numbers after it.
func (s *Symbol) readPart(words []string) error {
	paint := slices.Index(paintNames, words[0])
	if paint < 0 {
		return errors.New(words[0] + " is not a paint")
	}
	part := Part{Paint: Paint(paint)}
	for words = words[1:]; len(words) > 0; {
		var numbers []number
		word := words[0]
		for words = words[1:]; len(words) > 0 && (words[0][0] < 'a' || words[0][0] == '~'); words = words[1:] {
			digits, pull := strings.CutPrefix(words[0], "~")
			value, err := strconv.Atoi(digits)
			if err != nil {
				return errors.New(words[0] + " is not a whole number")
			}
			numbers = append(numbers, number{float64(value), pull})
		}
		if !part.apply(word, numbers) {
			return errors.New("there is no " + word + " with " + strconv.Itoa(len(numbers)) + " numbers")
		}
	}
	if len(s.Parts) > 0 {
		part.Tier = s.Parts[len(s.Parts)-1].Tier
		if part.Paint.IsWash() {
			part.Tier++
		}
	}
	if part.Tier == Tiers {
		return errors.New("a symbol has at most " + strconv.Itoa(Tiers) + " tiers")
	}
	s.Parts = append(s.Parts, part)
	return nil
}

// number is a number as written, with whether a ~ came before it.
type number struct {
	value float64
	pull  bool
}

// apply carries out a clause, and reports whether it made sense.
func (p *Part) apply(word string, n []number) bool {
	if flag := p.flag(word); flag != nil {
		*flag = true
		return len(n) == 0
	}
	switch drawn := p.Shapes; {
	case word == "along" && len(n) == 2 && n[0].value > 0:
		p.Along = Repeat{n[0].value / 100, n[1].value / 100}
	case word == "down" && len(n) == 2 && n[0].value > 0:
		p.Down = Repeat{n[0].value / 100, n[1].value / 100}
	case word == "mirror" && len(n) == 0:
		p.copyShapes(drawn, func(x, y float64) (float64, float64) { return -x, y })
	case word == "flip" && len(n) == 0:
		p.copyShapes(drawn, func(x, y float64) (float64, float64) { return x, -y })
	case word == "ring" && len(n) == 1:
		for i := 1.0; i < n[0].value; i++ {
			cos, sin := polar(1, 360*i/n[0].value)
			p.copyShapes(drawn, func(x, y float64) (float64, float64) { return x*cos - y*sin, x*sin + y*cos })
		}
	default:
		shapes := shapesOf(word, n)
		p.Shapes = append(p.Shapes, shapes...)
		return shapes != nil
	}
	return true
}

func (p *Part) flag(word string) *bool {
	switch word {
	case "raised":
		return &p.Raised
	case "sunk":
		return &p.Sunk
	case "bare":
		return &p.Bare
	case "fixed":
		return &p.Fixed
	}
	return nil
}

func (p *Part) copyShapes(shapes []Shape, move func(x, y float64) (float64, float64)) {
	for _, shape := range shapes {
		shape.Nodes = slices.Clone(shape.Nodes)
		for i := range shape.Nodes {
			node := &shape.Nodes[i]
			node.X, node.Y = move(node.X, node.Y)
		}
		p.Shapes = append(p.Shapes, shape)
	}
}
