package motif

import (
	"errors"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

// purposeForms gives the lines of a purpose: those that say which rooms it suits, then placements.
var purposeForms = func() []string {
	forms := []string{
		"needs TRAIT …", "shuns TRAIT …", "likes TRAIT …", "beside PURPOSE …",
		"area LEAST-MOST", "width LEAST", "weight NUMBER", "most NUMBER", "holds ITEMS",
	}
	for _, place := range placeNames {
		forms = append(forms, place+" FURNISHINGS …")
	}
	return forms
}()

var (
	readItem  = oneOf[level.ItemKind]("item", level.ItemKindNames[:])
	readPlace = oneOf[Place]("place", placeNames[:])
	// usualHoldings is for a purpose that names none.
	usualHoldings = Mix[level.ItemKind]{level.Monster, level.Monster, level.Monster, level.Treasure, level.Trap}
)

func (p *parser) purpose(l line) error {
	if p.Purpose(l.words[1]) != nil {
		return errors.New("there is already a purpose named " + param.Quote(l.words[1]))
	}
	q := &Purpose{Name: l.words[1], MostArea: unbounded, Weight: 10, Holds: usualHoldings}
	p.Purposes = append(p.Purposes, q)
	return p.each(l.under, func(l line) (err error) {
		if err = fitsForm(l, purposeForms); err != nil {
			return err
		}
		switch rest := l.words[1:]; l.words[0] {
		case "needs":
			q.Needs, err = readTraits(rest)
		case "shuns":
			q.Shuns, err = readTraits(rest)
		case "likes":
			q.Likes, err = readTraits(rest)
		case "beside":
			q.Beside = rest
		case "area":
			q.LeastArea, q.MostArea, err = readRange(rest[0])
		case "width":
			q.LeastWidth, err = readNumber(rest[0], 1, 100)
		case "weight":
			q.Weight, err = readNumber(rest[0], 1, 1000)
		case "most":
			q.Most, err = readNumber(rest[0], 1, 24)
		case "holds":
			if q.Holds = nil; rest[0] != None {
				q.Holds, err = readMix(rest[0], readHolding)
			}
		default:
			err = p.placement(l.words, &q.Placements)
		}
		return err
	})
}

func readHolding(word string) (level.ItemKind, error) {
	kind, err := readItem(word)
	if err == nil && (kind == level.Key || kind == level.Boss) {
		err = errors.New("a purpose cannot hold a " + word + ": the map decides where that goes")
	}
	return kind, err
}

// checkBeside runs once all purposes are known, since one may name a later one.
func (p *parser) checkBeside(section line) error {
	return p.each(section.under, func(l line) error {
		if section.words[0] != "purpose" || l.words[0] != "beside" {
			return nil
		}
		for _, name := range l.words[1:] {
			if p.Purpose(name) == nil {
				return errors.New("there is no purpose named " + param.Quote(name))
			}
		}
		return nil
	})
}

// placements reads a section of them. Between rooms each is a single feature, and in a passage
// one that fills a cell and can be walked over.
func (p *parser) placements(section line, list *[]Placement) error {
	return p.each(section.under, func(l line) error {
		if err := p.placement(l.words, list); err != nil || list == &p.Everywhere || list == &p.Sparse {
			return err
		}
		for _, f := range (*list)[len(*list)-1].Tries[0].Furnishings {
			pieces := f.Turned[0].Pieces
			switch kind := pieces[0].Kind; {
			case len(pieces) > 1 || kind == nil:
				return errors.New(section.words[0] + " takes single features, and no patterns or terrain")
			case list == &p.Passages && (kind.Solid || f.Width*f.Height > 1):
				return errors.New("a " + kind.Name + " would not leave a passage clear")
			}
		}
		return nil
	})
}

// placement reads a line such as: head high_altar or altar or middle font 1-2 50%
func (p *parser) placement(words []string, list *[]Placement) (err error) {
	placement, try := Placement{Least: 1, Most: 1, Percent: 100}, Try{}
	if try.Place, err = readPlace(words[0]); err != nil {
		return err
	}
	for _, word := range words[1:] {
		switch {
		case word == "or":
		case slices.Contains(placeNames[:], word):
			try.Place, err = readPlace(word)
		case strings.HasSuffix(word, "%"):
			placement.Percent, err = readPercent(word)
		case word[0] >= '0' && word[0] <= '9':
			if placement.Least, placement.Most, err = readRange(word); err == nil && placement.Most > 100 {
				err = errors.New("a count goes up to 100")
			}
		default:
			try.Furnishings, err = readMix(word, p.furnishingNamed)
			placement.Tries = append(placement.Tries, try)
		}
		if err != nil {
			return err
		}
	}
	if len(placement.Tries) == 0 {
		return errors.New("name a furnishing or a feature after " + words[0])
	}
	*list = append(*list, placement)
	return nil
}
