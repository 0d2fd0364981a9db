package motif

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

// purposeForms gives the lines of a purpose that say which rooms it suits. Any other is a placement.
var purposeForms = []string{
	"needs TRAIT …", "shuns TRAIT …", "likes TRAIT …", "beside PURPOSE …",
	"area LEAST-MOST", "width LEAST", "weight NUMBER", "most NUMBER", "holds ITEMS",
}

// usualHoldings is for a purpose that names none.
var usualHoldings = []level.ItemKind{level.Monster, level.Monster, level.Monster, level.Treasure, level.Trap}

func (p *parser) purpose(section *line) {
	q := &Purpose{Name: section.words[1], MostArea: unbounded, Weight: 10, Holds: usualHoldings}
	if p.Purpose(q.Name) != nil {
		p.fail("there is already a purpose named ", param.Quote(q.Name))
	}
	p.Purposes = append(p.Purposes, q)
	forms := slices.Clone(purposeForms)
	for _, place := range placeNames {
		forms = append(forms, place+" FURNISHINGS …")
	}
	for _, l := range section.under {
		switch start, rest := p.begin(l, forms); start {
		case "needs":
			q.Needs = p.traits(rest)
		case "shuns":
			q.Shuns = p.traits(rest)
		case "likes":
			q.Likes = p.traits(rest)
		case "beside":
			q.Beside = rest
		case "area":
			q.LeastArea, q.MostArea = p.span(rest[0])
		case "width":
			q.LeastWidth = p.number(rest[0], 1, 100)
		case "weight":
			q.Weight = p.number(rest[0], 1, 1000)
		case "most":
			q.Most = p.number(rest[0], 1, 24)
		case "holds":
			if q.Holds = nil; rest[0] != None {
				q.Holds = readMix(p, rest[0], p.holding)
			}
		default:
			q.Placements = append(q.Placements, p.placement(l))
		}
	}
}

func (p *parser) holding(word string) level.ItemKind {
	kind := level.ItemKind(p.oneOf("item", word, level.ItemKindNames[:]))
	if kind == level.Key || kind == level.Boss {
		p.fail("a purpose cannot hold a ", word, ": the map decides where that goes")
	}
	return kind
}

// placements reads a section of them. Between rooms each is a single feature, and in a passage
// one that fills a cell and can be walked over.
func (p *parser) placements(section *line, list *[]Placement) {
	for _, l := range section.under {
		placement := p.placement(l)
		*list = append(*list, placement)
		for _, f := range placement.Tries[0].Furnishings {
			switch pieces := f.Turned[0].Pieces; {
			case list == &p.Everywhere || list == &p.Sparse:
			case len(pieces) > 1 || pieces[0].Kind == nil:
				p.fail(section.words[0], " takes single features, and no patterns or terrain")
			case list == &p.Passages && (pieces[0].Kind.Solid || f.Width*f.Height > 1):
				p.fail("a ", pieces[0].Kind.Name, " would not leave a passage clear")
			}
		}
	}
}

// placement reads a line such as: head high_altar or altar or middle font 1-2 50%
func (p *parser) placement(l *line) Placement {
	p.at = l.number
	placement, place := Placement{Least: 1, Most: 1, Percent: 100}, p.oneOf("place", l.words[0], placeNames[:])
	for _, word := range l.words[1:] {
		switch {
		case word == "or":
		case slices.Contains(placeNames[:], word):
			place = slices.Index(placeNames[:], word)
		case strings.HasSuffix(word, "%"):
			placement.Percent = p.percent(word)
		case word[0] >= '0' && word[0] <= '9':
			if placement.Least, placement.Most = p.span(word); placement.Most > 100 {
				p.fail("a count goes up to 100")
			}
		default:
			placement.Tries = append(placement.Tries, Try{Place(place), readMix(p, word, p.furnishingNamed)})
		}
	}
	if placement.Tries == nil {
		p.fail("name a furnishing or a feature after ", l.words[0])
	}
	return placement
}
