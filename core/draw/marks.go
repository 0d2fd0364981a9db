package draw

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// sign is something that the rules of play care about.
type sign struct {
	title string
	name  string // of its symbol
	// In the ascii theme it is a glyph in a colour.
	glyph  string
	colour Colour
	// sample is the number or letter that the legend shows on it.
	sample string
}

var (
	upSign        = &sign{"Up ladder", "up", "<", green, ""}
	downSign      = &sign{"Down ladder", "down", ">", blue, ""}
	shaftUpSign   = &sign{"Shaft up", "shaft_up", "<", green, ""}
	shaftDownSign = &sign{"Shaft down", "shaft_down", ">", blue, ""}
	doorSign      = &sign{"Door", "door", "+", bone, ""}
	secretSign    = &sign{"Secret door", "secret", "S", bone, ""}
	lockSign      = &sign{"Locked door", "lock", "+", gold, "1"}
	keySign       = &sign{"Key", "key", "k", gold, "1"}
	portalSign    = &sign{"Portal", "portal", "0", violet, "A"}
	treasureSign  = &sign{"Treasure", "treasure", "$", gold, ""}
	monsterSign   = &sign{"Monster", "monster", "m", red, ""}
	trapSign      = &sign{"Trap", "trap", "^", orange, ""}
	personSign    = &sign{"Person", "person", "@", green, ""}
	bossSign      = &sign{"Boss", "boss", "B", red, ""}

	// signs is in the legend's order.
	signs     = [...]*sign{upSign, downSign, shaftUpSign, shaftDownSign, doorSign, secretSign, lockSign, keySign, portalSign, treasureSign, personSign, monsterSign, trapSign, bossSign}
	exitSigns = [...]*sign{upSign, downSign}
	doorSigns = [...]*sign{level.Plain: doorSign, level.Secret: secretSign, level.Locked: lockSign}
	itemSigns = [...]*sign{level.Key: keySign, level.Treasure: treasureSign, level.Monster: monsterSign, level.Trap: trapSign, level.Boss: bossSign, level.Person: personSign}
)

// PortalName returns the letters on both ends of a portal, given its index: A to Z, then AA.
func PortalName(index int) string {
	letter := string(rune('A' + index%26))
	if index < 26 {
		return letter
	}
	return PortalName(index/26-1) + letter
}

func keyName(key int) string {
	if key == 0 {
		return ""
	}
	return strconv.Itoa(key)
}

// eachThing visits the ladders, shafts, portals and items that the window shows.
func (p *painter) eachThing(visit func(s *sign, at grid.Point, text string)) {
	show := func(s *sign, at grid.Point, text string) {
		if p.shown.Contains(at) {
			visit(s, at, text)
		}
	}
	for i, at := range p.m.Exits {
		if i > 0 || p.Theme.manner != inked || !p.enteredAt(at) {
			show(exitSigns[min(i, 1)], at, "")
		}
	}
	for _, shaft := range p.m.Shafts {
		if shaft.Down {
			show(shaftDownSign, shaft.At, "")
		} else {
			show(shaftUpSign, shaft.At, "")
		}
	}
	for i, portal := range p.m.Portals {
		name := PortalName(i)
		show(portalSign, portal.A, name)
		show(portalSign, portal.B, name)
	}
	for _, item := range p.m.Items {
		show(itemSigns[item.Kind], item.At, keyName(item.Key))
	}
}

// signpost is a sign at a place.
type signpost struct {
	*sign
	placing
	text string
}

func (p *painter) paintMarks() {
	// Where cells are small, marks are larger than life.
	size := max(1, min(16/p.Scale, 0.9+5/p.Scale))
	var posts []signpost
	p.eachThing(func(s *sign, at grid.Point, text string) {
		place := upright(p.patch.standing(at), size)
		if s == upSign || s == downSign {
			place.east = towards(p.patch.openSide(at).Left()).times(1.12 * size)
		}
		posts = append(posts, signpost{s, place, text})
	})
	for _, door := range p.patch.doorways {
		if s := doorSigns[door.Kind]; s == secretSign || s == lockSign {
			leaf := p.patch.leaf(door)
			posts = append(posts, signpost{s, upright(leaf.From.halfway(leaf.To), size), keyName(door.Key)})
		}
	}
	p.post(posts)
}

// openSide returns the side from which a stair is best entered: one with a wall behind it.
func (s *patch) openSide(at grid.Point) grid.Side {
	m := s.marksAt(at)
	for _, side := range grid.Sides {
		if m.has(walled, side) && !m.has(walled, side.Opposite()) {
			return side.Opposite()
		}
	}
	return grid.South
}

// paintLandmarks marks the ladders where cells are too small for other symbols. A map of
// ordinary size also keeps its portals, without which some rooms would look sealed.
func (p *painter) paintLandmarks() {
	pixels := min(float64(max(p.m.Width, p.m.Height))*p.Scale/24, 18)
	var posts []signpost
	if !p.distant() {
		p.eachThing(func(s *sign, at grid.Point, text string) {
			if s == portalSign {
				posts = append(posts, signpost{s, upright(middleOf(at), max(1, min(pixels/p.Scale, 3.5, 12/p.Scale))), text})
			}
		})
	}
	for i, at := range p.m.Exits {
		posts = append(posts, signpost{exitSigns[min(i, 1)], upright(middleOf(at), max(1, pixels/p.Scale)), ""})
	}
	p.post(posts)
}

// post draws signs, with their numbers and letters.
func (p *painter) post(posts []signpost) {
	var locks, keys []inscription
	for _, s := range posts {
		p.stamp(s.name, s.placing)
		size, narrowing := s.east.length(), min(1, 1.4/float64(max(len(s.text), 1)))
		switch {
		case s.text == "":
		case s.sign == lockSign:
			locks = append(locks, inscription{s.text, s.at, 0.36 * size * narrowing})
		case s.sign == keySign:
			keys = append(keys, inscription{s.text, s.at.plus(Vec{0.2, -0.2}.times(size)), 0.42 * size})
		case size*p.Scale >= 8:
			p.label(s.text, s.at, max(0.5*size*p.Scale, 7)*narrowing, p.Theme.Ink)
		}
	}
	if paints := &p.tiers[0].paints; p.Theme.manner == inked && p.Scale >= smallestLavish { // a rim sets marks off from the floor
		p.roundStroke(append(paints[symbol.Accent], paints[symbol.Mark]...), p.Theme.Floor, p.width(0.12, 2))
	}
	p.clearEasel()
	p.inscribe(locks, p.Theme.Floor, 0)
	p.inscribe(keys, p.Theme.paint(symbol.Accent), p.Theme.Floor)
}
