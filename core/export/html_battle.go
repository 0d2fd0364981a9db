package export

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/story"
)

// A battle map's sheet holds so many squares, and repeats a fringe of its neighbours' on each side.
const battleAcross, battleDown, battleFringe = 7, 9, 0.2

func (b book) writeBattleMap(d *core.Dungeon) {
	a, square := b.atlasOf(d), 25.4 // millimetres
	if b.job.Units == story.Metres {
		square = 25
	}
	index := plate{parts: a.fewestParts(battleAcross, battleDown)}
	labels := map[grid.Point]string{}
	for _, p := range index.parts {
		index.cells, labels[p.place] = index.cells.Union(p.cells), p.label()
	}
	index.cells = index.cells.Grow(1)

	b.WriteString(`<section class="sheet">`)
	b.writeTitle(d)
	b.printf(`<p class="story">A battle map on %d sheets, at %g mm to a square of %s. Print at 100%%, with no fitting to the page, and check the bar below. `+
		`Cut along the grey lines at the top and left of each sheet, and lay it over its neighbours.</p><div class="spread">`,
		len(index.parts), square, b.job.CellMeasure())
	a.writePlate(index)
	b.printf(`</div><svg class="ruler" width="%gmm" height="3mm" viewBox="0 0 4 1" preserveAspectRatio="none"><path d="M0 0h1v1H0zM2 0h1v1H2z"/>`+
		`<path d="M0 0h4v.1H0zM0 .9h4v.1H0zM3.99 0H4v1h-.01z"/></svg><p class="story">Four squares: %[1]g mm</p>`, 4*square)
	b.writeFooter()

	for i, p := range index.parts {
		var neighbours []string
		for _, side := range grid.Sides {
			if label, printed := labels[p.place.Step(side)]; printed {
				neighbours = append(neighbours, side.Name()+" "+label)
			}
		}
		b.printf(`<section class="battle"><h2>%s<small>%s</small></h2>`, strings.TrimSpace(levelName(d)+" "+p.label()), strings.Join(neighbours, " · "))
		b.printf(`<svg width="%.2fmm" height="%.2fmm">`, (battleAcross+2*battleFringe)*square, (battleDown+2*battleFringe)*square)
		a.writeCells(p.cells, battleFringe, 100)
		b.printf(`<rect class="cut" x="%.2fmm" y="%.2[1]fmm" width="%.2fmm" height="%.2fmm"/></svg></section>`+"\n",
			battleFringe*square, battleAcross*square, battleDown*square)
		b.job.progress(i+1, len(index.parts))
	}
}
