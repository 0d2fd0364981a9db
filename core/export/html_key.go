package export

import (
	"math"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
)

// setting is one way to set a key.
type setting struct {
	points  float64
	columns int
	density density
}

// density says what a setting gives up for room.
type density uint8

const (
	open    density = iota
	noExits         // which the map shows
	runIn           // and each entry is one paragraph
)

// oneSide lists the ways to try for one side of a sheet, best first.
var oneSide = []setting{
	{11, 2, open}, {10.5, 2, open}, {10, 2, open}, {9.5, 2, open}, {9.5, 3, open}, {9, 3, open}, {8.5, 3, open},
	{9, 3, noExits}, {8.5, 3, noExits}, {9, 3, runIn}, {8.5, 3, runIn}, {8, 3, runIn}, {8, 2, runIn},
}

var manySides = setting{9, 3, open}

// fits estimates, since the type is the reader's, whether a key takes only one side.
func (s setting) fits(c chapter, opening string) bool {
	const (
		point, gap, heading     = 25.4 / 72, 5.5, 10 // millimetres
		letter, leading, spaced = 0.44, 1.22, 0.95   // ems
	)
	width := (sheetWidth-gap*float64(s.columns-1))/float64(s.columns)/point - 1.5*s.points // less what wrapping wastes
	tall := func(points float64, letters int) float64 {
		return math.Ceil(float64(letters)*letter*points/width) * leading * points * point
	}
	column, filled := 1, tall(s.points, len(opening))
	add := func(height float64) {
		if filled += height; filled > sheetHeight-heading {
			column, filled = column+1, height
		}
	}
	small := max(8, 0.85*s.points)
	for _, e := range c.entries {
		head := len(e.heading())*5/4 + len(shortFacts(e))*9/10
		height := tall(s.points, head) + tall(s.points, len(e.Aloud)) + tall(s.points, len(e.secrets()))
		switch s.density {
		case open:
			height += tall(small, len(strings.Join(e.Exits, "; ")))
		case runIn:
			height = tall(s.points, head+len(e.Aloud)*9/10+len(e.secrets())) - 0.35*s.points*point
		}
		add(height + spaced*s.points*point)
	}
	for _, l := range c.lists {
		height := 2.4 * s.points * point
		for _, line := range l.lines {
			height += tall(s.points, len(line)+4) + 0.15*s.points*point
		}
		add(height)
	}
	return column <= s.columns && filled <= sheetHeight-heading
}

func shortFacts(e entry) string { return strings.TrimSuffix(e.facts, " danger") }

func settingFor(d *core.Dungeon, c chapter, opening string) setting {
	for _, s := range oneSide {
		if (s.density == open || d.Dressed()) && s.fits(c, opening) {
			return s
		}
	}
	return manySides
}

func (b book) writeKey(d *core.Dungeon, c chapter) {
	opening := ""
	if d.Above == 0 {
		c.addList(wanderersOf(b.front))
		if !b.opensWithStory() {
			opening = b.front.Story
		}
	}
	s, aside := settingFor(d, c, opening), "The key"
	if d.HasMotif() {
		aside = "A room's size and danger follow its name. Read the italics aloud."
	}
	b.WriteString(`<section class="key">`)
	b.writeHeading(d, aside)
	b.printf(`<div class="rooms density-%d" style="columns:%d;font-size:%gpt">`+"\n", s.density, s.columns, s.points)
	b.writeParagraph("story", opening)
	for _, e := range c.entries {
		b.printf(`<article id="room-%d-%d"><h3><b>%[2]d</b> <bdi>%s</bdi> <small>%s</small></h3>`, d.LevelNumber(), e.Number, e.Name, shortFacts(e))
		b.writeParagraph("aloud", e.Aloud)
		b.writeParagraph("notes", e.secrets())
		if s.density == open {
			b.writeParagraph("exits", strings.Join(e.Exits, "; "))
		}
		b.WriteString("</article>\n")
	}
	for _, l := range c.lists {
		b.writeList(l)
	}
	b.WriteString("</div></section>\n")
}

func (b book) writeParagraph(class, text string) {
	if text != "" {
		b.printf(` <p class="%s">%s</p>`, class, text)
	}
}

func (b book) writeList(l list) {
	class, tag := "table", "ul"
	if l.rolled {
		class, tag = "table rolled", "ol"
	}
	b.printf(`<article class="%s"><h3>%s</h3><%s>`, class, l.title, tag)
	for _, line := range l.lines {
		b.printf("<li>%s</li>", line)
	}
	b.printf("</%s></article>\n", tag)
}
