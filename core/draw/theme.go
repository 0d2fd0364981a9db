package draw

import (
	"cmp"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
)

// Theme is a look for a map.
type Theme struct {
	Name, Title string
	// Rock is the background, and Ink the colour of walls and numbers.
	Rock, Floor, Ink Colour

	manner manner
	// band lies along outer walls, under the hatching.
	band, hatch Colour
	// These are glazes, and may be clear. stain darkens a flagstone here and there.
	shadow, grid, stain Colour
	// earth and yard are the ground under the sky.
	earth, yard Colour
	// washes holds the colours of the paints from symbol.Stone to symbol.Fire.
	washes [symbol.Fire]Colour
	// void is what lies down a hole. accent is kept for what only the game master sees.
	deeps, void, accent Colour
	// gleam is a light line on a dark ground, where the floor is not light enough for that.
	gleam Colour
	// wall is the width of a wall, in cells.
	wall float64
}

// manner says how a theme shows the floor.
type manner uint8

const (
	inked   manner = iota // walls that follow each room's shape
	squared               // the plain cells, a colour to a room
	typed                 // the glyphs of the text export
)

// Themes lists every theme. The first is the default.
var Themes = []*Theme{
	{
		Name: "ink", Title: "Ink", Rock: 0xf3ecdcff, Floor: 0xfffcf3ff, Ink: 0x1f1a17ff,
		band: 0xd5cab4ff, hatch: 0x26201bff, shadow: 0x3d2e1c44, grid: 0x4a3d2c44, stain: 0x8a70400e,
		earth: 0xf0e3c4ff, yard: 0xdfe2c2ff, deeps: 0x94b4b9ff, void: 0x332c28ff, accent: 0x9e2219ff, wall: 0.19,
		washes: [...]Colour{0xe6e0d3ff, 0xdec8a4ff, 0xefe0b2ff, 0xc4a9a0ff, 0xb9b9b6ff, 0xb4c295ff, 0xc5dad8ff, 0xeccd8cff},
	},
	{
		Name: "print", Title: "Print", Rock: 0xffffffff, Floor: 0xffffffff, Ink: 0x000000ff,
		band: 0xffffffff, hatch: 0x000000ff, shadow: 0x00000028, grid: 0x00000048,
		earth: 0xffffffff, yard: 0xffffffff, deeps: 0xbbbbbbff, void: 0x222222ff, accent: 0x000000ff, wall: 0.19,
		washes: [...]Colour{0xffffffff, 0xffffffff, 0xffffffff, 0xccccccff, 0xccccccff, 0xffffffff, 0xe2e2e2ff, 0xffffffff},
	},
	{
		Name: "blueprint", Title: "Blueprint", Rock: 0x143f78ff, Floor: 0x245da3ff, Ink: 0xf0f6ffff,
		band: 0x1b4c8bff, hatch: 0x9dc0ecff, shadow: 0x06204848, grid: 0xcfe3ff40, stain: 0xffffff08,
		earth: 0x215899ff, yard: 0x174a7cff, deeps: 0x3f9fd0ff, void: 0x0b2850ff, accent: 0xffd166ff, gleam: 0xb9d3f3ff, wall: 0.16,
		washes: [...]Colour{0x3670b5ff, 0x2d67adff, 0x3670b5ff, 0x1b4c8bff, 0x5389c8ff, 0x22638fff, 0x3585c2ff, 0xa9cbf2ff},
	},
	{
		Name: "dark", Title: "Dark", Rock: 0x111218ff, Floor: 0x363943ff, Ink: 0xe6dcc3ff,
		band: 0x22242dff, hatch: 0x85827cff, shadow: 0x00000060, grid: 0xffffff24, stain: 0xffffff07,
		earth: 0x3d372eff, yard: 0x1c2a23ff, deeps: 0x1c3d52ff, void: 0x0b0c10ff, accent: 0xff8a6bff, gleam: 0xb8b2a2ff, wall: 0.16,
		washes: [...]Colour{0x52555fff, 0x61503cff, 0x6b6142ff, 0x4b4560ff, 0x6d727dff, 0x36533bff, 0x2e5a70ff, 0xd99a3cff},
	},
	{
		Name: "cells", Title: "Cells", Rock: 0x262a33ff, Floor: 0xd9d6cfff, Ink: 0x14161bff,
		manner: squared, grid: 0x00000020, void: 0x14161bff, accent: 0x9e2219ff, wall: 0.15,
	},
	{
		Name: "ascii", Title: "ASCII", Rock: 0x0d0f0eff, Floor: 0x27302aff, Ink: 0xdde5d8ff,
		manner: typed, grid: 0xffffff0c, void: 0x0d0f0eff, accent: red, wall: 0.12,
	},
}

// The colours of glyphs and overlays.
const (
	gold   Colour = 0xf2bb3cff
	red    Colour = 0xe05545ff
	orange Colour = 0xf08c3aff
	violet Colour = 0xc3a0f0ff
	green  Colour = 0x7cc97fff
	blue   Colour = 0x74b9eeff
	bone   Colour = 0xfffdf6ff
)

// pastels tell rooms, regions and suites apart.
var pastels = []Colour{
	0xf2a49bff, 0x9cc9f0ff, 0xf4d487ff, 0xa5d9a7ff, 0xcdb0eeff, 0xf6b98aff, 0x8fd8d0ff,
	0xf0b1d5ff, 0xcfdf8fff, 0xaab4f0ff, 0xd9bc9cff,
}

// ThemeNamed returns the theme of that name, or nil.
func ThemeNamed(name string) *Theme {
	for _, theme := range Themes {
		if theme.Name == name {
			return theme
		}
	}
	return nil
}

// DrawsWalls reports whether the theme's picture has its walls where Outline puts them.
func (t *Theme) DrawsWalls() bool { return t.manner != typed }

// dimmed is for glyphs that others must stand out from.
func (t *Theme) dimmed() Colour { return t.Ink.Mix(t.Rock, 0.12) }

// darkInk reports whether the ink is darker than the floor, so that a shadow does not show on it.
func (t *Theme) darkInk() bool { return t.Ink < t.Floor }

// shade is half a shadow.
func (t *Theme) shade() Colour { return t.shadow.withAlpha(uint8(t.shadow) / 2) }

func (t *Theme) masonry() Colour { return t.paint(symbol.Stone).Mix(t.Ink, 0.14) }
func (t *Theme) lush() Colour    { return t.yard.Mix(t.paint(symbol.Leaf), 0.22) }

func (t *Theme) paint(paint symbol.Paint) Colour {
	switch paint {
	case symbol.Paper:
		return t.Floor
	case symbol.Shade:
		return t.shade()
	case symbol.Void:
		return t.void
	case symbol.Accent, symbol.Mark:
		return t.accent
	case symbol.Faint:
		return t.Ink.withAlpha(0x88)
	case symbol.Gleam, symbol.Pale:
		return cmp.Or(t.gleam, t.Floor)
	case symbol.Ink, symbol.Fine, symbol.Bold:
		return t.Ink
	default:
		return cmp.Or(t.washes[paint-symbol.Stone], t.Floor)
	}
}

// Colours lists the flat colours of a picture without overlays: the grounds that ink is drawn on,
// and the rest. Nearly every other pixel is a blend of them.
func (t *Theme) Colours() (grounds, accents []Colour) {
	under := func(ground, glaze Colour) Colour {
		return ground.Mix(glaze.withAlpha(0xff), float64(uint8(glaze))/0xff)
	}
	grounds, accents = []Colour{t.Rock, t.Floor}, []Colour{t.void}
	switch t.manner {
	case squared:
		grounds = append(grounds, pastels...)
	case inked:
		water := t.paint(symbol.Water)
		grounds = append(append(grounds, t.band, t.earth, t.yard, t.deeps), t.washes[:]...)
		accents = append(accents, t.Ink, t.Rock.Mix(t.band, 0.5), under(t.Floor, t.stain), t.masonry(), t.lush(), t.yard.Mix(t.earth, 0.5),
			water.Mix(t.Floor, 0.5), water.Mix(t.deeps, 0.5))
	case typed:
		accents = append(accents, t.dimmed(), gold, red, orange, violet, green, blue, bone)
	}
	for _, flat := range slices.Concat(grounds, accents) {
		accents = append(accents, under(flat, t.shade()), under(flat, t.shadow))
		for _, tint := range dressingTints {
			if t.manner != inked {
				accents = append(accents, under(flat, tint))
			}
		}
	}
	return grounds, append(accents, t.accent)
}

// ThemeNames lists the names of Themes.
func ThemeNames() (names []string) {
	for _, theme := range Themes {
		names = append(names, theme.Name)
	}
	return names
}
