package draw

import (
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

func (o Options) theme() *Theme {
	if o.Theme == nil {
		return Themes[0]
	}
	return o.Theme
}

// Drawing is a map that is ready to be drawn. It keeps what it works out for one scene to speed
// the next, so it is not for use by two goroutines at once.
type Drawing struct {
	m *level.Map
	// Everything else is filled in when a scene first needs it.
	site         *site
	extent       grid.Rect
	legend       []specimen
	legendOf     *Theme
	occupied     cellSet // cells that hold a symbol
	patterned    cellSet // cells of features that are part of the floor
	ploughedDown cellSet
	filed        [][]int32 // the features of each block
	spots        []Vec     // where each room's number goes
	tiles        level.Tiles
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
	p.scene.Background = p.theme.Rock
	if p.outdoors() {
		p.scene.Background = p.theme.yard
	}
	if !p.shown.Empty() {
		p.paintMap()
	}
	p.paintMarginalia()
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
	if p.grounds = p.shown; p.outdoors() {
		p.grounds = p.cells().Grow(overhang).Intersect(p.m.Bounds().Grow(country))
	}
	p.patch = p.copyPatch(p.grounds, p.theme.manner == inked)
	if p.theme.manner == typed && p.tileSize() >= smallestGlyph {
		p.tintDressing()
		p.paintTints()
		p.paintGlyphs()
		p.paintDiagrams()
		p.paintNumbers()
		return
	}
	switch {
	case p.theme.manner != inked:
		p.paintPlainly()
	case p.outdoors():
		p.paintOutdoors()
	default:
		p.paintUnderground()
	}
	p.paintDoors()
	p.paintDiagrams()
	p.paintMarks()
	p.paintNumbers()
}

// Highlight returns a scene with a clear background that marks one room.
func (d *Drawing) Highlight(room int, options Options, window Window) *Scene {
	p := d.painter(options, window)
	if room < 1 || room > len(p.m.Rooms) {
		return p.scene
	}
	bounds := p.m.Rooms[room-1].Bounds.Intersect(p.shown)
	if bounds.Empty() {
		return p.scene
	}
	outline := window.crispPen(0)
	if p.distant() {
		outline.rect(bounds)
	} else {
		outline.polylines(p.copyPatch(bounds, p.theme.manner == inked).roomRings(room))
	}
	path := outline.take()
	p.add(Layer{Path: path, Colour: orange.withAlpha(0x38)})
	p.add(Layer{Path: path, Colour: orange, Width: p.width(0.16, 2), Round: true})
	return p.scene
}
