package export

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
)

const printTheme = "print"

// atlas draws one level of a book.
type atlas struct {
	book
	*core.Dungeon
	drawing *draw.Drawing
	options draw.Options
}

func (b book) atlasOf(d *core.Dungeon) atlas {
	options := b.job.Drawing()
	options.Unnumbered = true // they are set as type, whose size does not shrink with the map
	return atlas{b, d, draw.New(d.Map), options}
}

// plate is a picture of some cells, as large as its sheet has room for.
type plate struct {
	cells           grid.Rect
	numbered, ruled bool
	// parts are the sheets that it is an index to.
	parts []part
}

// The fewest millimetres to a cell at which a map can be read.
const leastForNumbers, leastForFurniture = 2.1, 2.6

// arrange puts the legend below the map or beside it, whichever leaves more millimetres to a cell.
func arrange(cells grid.Rect, symbols int, height float64) (arrangement string, cell float64) {
	const footer, axes, line, perLine, column = 8, 6, 5.6, 6, 34
	symbols += 2 // the compass and the scale
	fit := func(across, down float64) float64 {
		return min((across-axes)/float64(cells.Width), (down-axes-footer)/float64(cells.Height))
	}
	below, beside := fit(sheetWidth, height-5-line*float64((symbols+perLine-1)/perLine)), fit(sheetWidth-column, height)
	if beside > below && float64(symbols)*(line+0.2) < height-2*footer {
		return "beside", beside
	}
	return "below", below
}

func (a atlas) writePlate(p plate) {
	class, pixels := "plate", 24.0
	if p.ruled {
		class += " ruled"
	}
	// Detail that could not be seen would only weigh.
	if longer := max(p.cells.Width, p.cells.Height); longer > 100 || p.parts != nil {
		pixels = min(max(5, 1200/float64(longer)), 14)
	}
	a.printf(`<figure class="%s"><svg style="--across:%d;--down:%d">`, class, p.cells.Width, p.cells.Height)
	a.writeCells(p.cells, 0, pixels)
	// Places are in percent, so that they follow the picture's size while the type keeps its own.
	x := func(at float64) float64 { return 100 * (at - float64(p.cells.X)) / float64(p.cells.Width) }
	y := func(at float64) float64 { return 100 * (at - float64(p.cells.Y)) / float64(p.cells.Height) }
	if p.ruled {
		a.writeAxes(p.cells.Intersect(a.Bounds()), x, y)
	}
	if p.numbered && !a.job.ForPlayers() {
		a.writeNumbers(p.cells, x, y)
	}
	a.WriteString(`<g class="parts">`)
	for _, part := range p.parts {
		r := part.cells
		left, top, right, bottom := x(float64(r.X)), y(float64(r.Y)), x(float64(r.Right())), y(float64(r.Bottom()))
		a.printf(`<svg x="%.2f%%" y="%.2f%%" width="%.2f%%" height="%.2f%%"><rect width="100%%" height="100%%"/>`, left, top, right-left, bottom-top)
		a.printf(`<text x="50%%" y="50%%" dy=".35em">%s</text></svg>`, part.label())
	}
	a.WriteString("</g></svg></figure>\n")
}

// writeCells fills the SVG that it is in with some cells, and a fringe round them.
func (a atlas) writeCells(cells grid.Rect, fringe, pixels float64) {
	a.writeScene(a.drawing.Scene(a.options, draw.Window{
		X: float64(cells.X) - fringe, Y: float64(cells.Y) - fringe, Scale: pixels,
		Width: int((float64(cells.Width)+2*fringe)*pixels + 0.5), Height: int((float64(cells.Height)+2*fringe)*pixels + 0.5),
	}))
}

func (b book) writeScene(scene *draw.Scene) {
	b.printf(`<svg viewBox="0 0 %d %d" aria-hidden="true">`, scene.Width, scene.Height)
	// The paper stands for the ink theme's own, which would take a whole sheet of ink.
	if ink := draw.Themes[0]; scene.Background != ink.Rock && scene.Background != ink.Floor {
		writeSVGBackground(b.Writer, scene)
	}
	writeSVGMarks(b.Writer, scene, func(int, int) {})
	b.WriteString("</svg>")
}

func (a atlas) writeNumbers(cells grid.Rect, x, y func(float64) float64) {
	a.WriteString(`<g class="numbers">`)
	for _, room := range a.Rooms {
		if room.Bounds.Intersect(cells).Empty() {
			continue
		}
		at := a.drawing.Spot(room.ID)
		if left, top := x(at.X), y(at.Y); min(left, top) > 1 && max(left, top) < 99 {
			a.printf(`<a href="#room-%d-%d"><text x="%.2f%%" y="%.2f%%" dy=".35em">%[2]d</text></a>`, a.LevelNumber(), room.Label(), left, top)
		}
	}
	a.WriteString("</g>\n")
}

// writeAxes has a tick for each column and row, and numbers every fifth.
func (a atlas) writeAxes(cells grid.Rect, x, y func(float64) float64) {
	tick := func(at int) int { return [5]int{6, 3, 3, 3, 3}[at%5] }
	a.WriteString(`<g class="axes">`)
	for column := cells.X; column < cells.Right(); column++ {
		at := x(float64(column) + 0.5)
		a.printf(`<line x1="%.2f%%" x2="%.2[1]f%%" y2="-%d"/>`, at, tick(column))
		if column%5 == 0 {
			a.printf(`<text x="%.2f%%" y="-8">%d</text>`, at, column)
		}
	}
	for row := cells.Y; row < cells.Bottom(); row++ {
		at := y(float64(row) + 0.5)
		a.printf(`<line y1="%.2f%%" y2="%.2[1]f%%" x2="-%d"/>`, at, tick(row))
		if row%5 == 0 {
			a.printf(`<text class="down" x="-8" y="%.2f%%" dy=".35em">%d</text>`, at, row)
		}
	}
	a.WriteString("</g>\n")
}

func (b book) writeLegend(entries []draw.Entry) {
	b.printf(`<ul class="legend">
<li><svg viewBox="0 0 12 12"><path d="M6 1l3 10-3-2.5-3 2.5z" fill="none" stroke="#000" stroke-width=".5"/><path d="M6 1v7.5L3 11z"/></svg>North</li>
<li><svg viewBox="0 0 12 12"><path d="M3 1v10M9 1v10M1 3h10M1 9h10" stroke="#000" stroke-width=".4"/></svg>%s square</li>
`, b.job.CellMeasure())
	for _, e := range entries {
		b.WriteString("<li>")
		b.writeScene(e.Scene)
		b.printf("%s</li>\n", e.Title)
	}
	b.WriteString("</ul>")
}
