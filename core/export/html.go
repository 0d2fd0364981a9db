package export

import (
	"bufio"
	_ "embed" // for the style sheet
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/story"
)

// The most cells, over all levels, that are written as HTML, and as a battle map.
const (
	MaxHTMLCells   = 512 * 512
	MaxBattleCells = 200 * 200
)

//go:embed html.css
var styleSheet string

// The room on a sheet, in millimetres, as the style sheet has it.
const sheetWidth, sheetHeight = 190.0, 259.0

// longestOpening is the most letters of story that the map's side takes. A longer one opens the key.
const longestOpening = 900

func htmlLimits(o Options, width, height int) error {
	if o.Battle {
		return refuseOver(MaxBattleCells, "a battle map", width, height)
	}
	return refuseOver(MaxHTMLCells, "html", width, height)
}

// book writes the sheets of an HTML file.
type book struct {
	*bufio.Writer
	job   job
	front story.Front
}

// printf escapes each string among its values, so that only the format is markup.
func (b book) printf(format string, values ...any) {
	for i, value := range values {
		if text, isText := value.(string); isText {
			values[i] = html.EscapeString(text)
		}
	}
	fmt.Fprintf(b, format, values...)
}

func writeHTML(w *bufio.Writer, j job) error {
	cells := 0
	for _, m := range j.Levels {
		cells += len(m.Cells)
	}
	if cells > MaxHTMLCells {
		return &param.Error{Param: "format", Message: fmt.Sprintf(
			"html takes at most %d cells, and these %d levels have %d; md takes any key, and png any level", MaxHTMLCells, len(j.Levels), cells)}
	}
	b, look := book{w, j, j.front()}, "coloured"
	if j.Theme == printTheme {
		look = "plain"
	}
	b.printf(`<!doctype html>
<html lang="en" class="%s">
<meta charset="utf-8">
<meta name="undercroft-link" content="?%s">
<meta name="viewport" content="width=820">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s</title>
`, look, j.link, b.front.Title)
	b.WriteString("<style>\n" + styleSheet + "</style>\n")
	for number := range len(j.Levels) {
		b.job.progress = func(done, total int) { j.progress(100*number+100*done/total, 100*len(j.Levels)) }
		switch d := j.level(number + 1); {
		case j.Battle:
			b.writeBattleMap(d)
		case j.ForPlayers():
			b.writeMap(d, false)
		default:
			c := chapterOf(d, j.Units)
			b.writeMap(d, c.givesPlaces)
			b.writeKey(d, c)
		}
	}
	return nil
}

// writeMap writes a level's first sheet. If that is too small to be read, closer ones follow.
func (b book) writeMap(d *core.Dungeon, ruled bool) {
	a := b.atlasOf(d)
	whole, legend := plate{cells: a.drawing.Extent().Grow(draw.Margin)}, a.drawing.Legend(a.options, 48)
	b.WriteString(`<section class="sheet">`)
	room := sheetHeight - b.writeTitle(d) - b.writeOpening(d)
	arrangement, cell := arrange(whole.cells, len(legend), room)
	if cell < leastForNumbers || d.Dressed() && cell < leastForFurniture {
		whole.parts = a.closeUps()
	}
	if len(whole.parts) < 2 {
		whole.parts = nil
	}
	if cell >= leastForNumbers || whole.parts == nil {
		whole.numbered, whole.ruled = true, ruled
	}
	b.printf(`<div class="spread %s">`, arrangement)
	a.writePlate(whole)
	b.writeLegend(legend)
	b.WriteString("</div>")
	b.writeFooter()
	for i, part := range whole.parts {
		b.WriteString(`<section class="sheet">`)
		b.writeHeading(d, "Sheet "+part.label())
		a.writePlate(plate{cells: part.cells.Grow(draw.Margin), numbered: true, ruled: ruled})
		b.writeFooter()
		b.job.progress(i+1, len(whole.parts))
	}
}

// writeTitle returns about how many millimetres it took, as does writeOpening.
func (b book) writeTitle(d *core.Dungeon) float64 {
	size := "short"
	if utf8.RuneCountInString(b.front.Title) > 60 {
		size = "long"
	}
	b.printf(`<h1 class="%s">%s</h1><div class="rule">`, size, b.front.Title)
	if name := levelName(d); name != "" {
		b.printf("%s</div>\n", name)
	} else {
		b.WriteString("<i></i></div>\n")
	}
	return 17
}

func (b book) opensWithStory() bool {
	return len(b.front.Story)+100*strings.Count(b.front.Story, "\n") <= longestOpening
}

func (b book) writeOpening(d *core.Dungeon) float64 {
	if d.Above > 0 || b.front.Story == "" || !b.opensWithStory() {
		return 0
	}
	if past, hooked := strings.CutSuffix(b.front.Story, b.front.Hook); hooked {
		b.printf(`<p class="story">%s<em>%s</em></p>`+"\n", past, b.front.Hook)
	} else {
		b.printf(`<p class="story">%s</p>`+"\n", b.front.Story)
	}
	return 3 + 4.8*float64(1+len(b.front.Story)/95)
}

func (b book) writeHeading(d *core.Dungeon, aside string) {
	b.printf("<h2><span>%s</span><small>%s</small></h2>\n", b.front.Title, strings.TrimPrefix(levelName(d)+" · "+aside, " · "))
}

// writeFooter ends a sheet.
func (b book) writeFooter() {
	b.printf("<footer><span>%s, seed <bdi>%s</bdi></span>Made with Undercroft</footer></section>\n", b.job.Settings.Style.Title, b.job.Settings.Seed)
}
