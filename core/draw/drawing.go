package draw

import (
	"cmp"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Options says how a map is shown.
type Options struct {
	Theme *Theme // nil for the default
	// Unnumbered leaves out the rooms' numbers. Secrets are left out by view.Of, not here.
	Unnumbered bool
	Grid       bool
	Overlays   Overlay
	Marginalia
}

func (o Options) theme() *Theme { return cmp.Or(o.Theme, Themes[0]) }

// Drawing is a map that is ready to be drawn. It keeps what it works out for one scene to speed
// the next, so it is not for use by two goroutines at once.
type Drawing struct {
	m *level.Map
	// Everything else is filled in when a scene first needs it.
	site      *site
	extent    grid.Rect
	legend    []specimen
	legendOf  *Theme
	covers    []cover
	ploughing []grid.Side
	spots     []Vec   // where each room's number goes
	ghost     [][]Vec // all the walls
	tiles     level.Tiles
	findings
}

// New prepares a map for drawing.
func New(m *level.Map) *Drawing { return &Drawing{m: m} }

// Frame prepares a frame of the map's replay, which stands on the finished map's site.
func (d *Drawing) Frame(frame *level.Map) *Drawing {
	site := *d.knownSite()
	site.waysIn = findWaysIn(frame)
	return &Drawing{m: frame, site: &site, extent: d.Extent()}
}

// Scene draws what a window shows.
func (d *Drawing) Scene(options Options, window Window) *Scene {
	p := d.painter(options, window)
	p.easel = easels.Get().(*easel)
	p.scene.Background = p.Theme.Rock
	if p.outdoors = p.Theme.manner == inked && d.knownSite().outdoors; p.outdoors {
		p.scene.Background = p.Theme.yard
	}
	if !p.shown.Empty() {
		p.paintMap()
	}
	p.paintMarginalia()
	easels.Put(p.easel)
	return p.scene
}

func (p *painter) paintMap() {
	if p.distant() {
		p.paintBitmap()
		p.paintTints()
		p.paintDiagrams()
		p.paintLandmarks()
		return
	}
	if p.grounds = p.shown; p.outdoors {
		p.grounds = p.cells().Grow(overhang).Intersect(p.m.Bounds().Grow(country))
	}
	p.patch = p.copyPatch(p.grounds, p.Theme)
	if p.Theme.manner == typed && p.tileSize() >= smallestGlyph {
		p.tintDressing()
		p.paintTints()
		p.paintGlyphs()
		p.paintDiagrams()
		p.paintNumbers()
		return
	}
	switch {
	case p.Theme.manner != inked:
		p.paintPlainly()
	case p.outdoors:
		p.paintOutdoors()
	default:
		p.paintUnderground()
	}
	if p.Scale < smallestSymbol {
		p.paintDiagrams()
		p.paintLandmarks()
		return
	}
	p.paintDoors()
	p.paintDiagrams()
	p.paintMarks()
	p.paintNumbers()
}
