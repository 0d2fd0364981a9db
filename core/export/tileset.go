package export

import (
	"bytes"
	_ "embed" // for the tiles' drawings
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"sync"
)

const tileSize = 16

// tileNames lists the tileset from gid 1. The codes that the tile view leaves unused hold the
// doors that only objects tell apart.
var tileNames = []string{
	"floor", "wall", "door", "locked", "corridor", "secret", "portal", "up", "down",
	"key", "treasure", "monster", "trap", "boss", "person",
	"shallows", "deeps", "chasm", "rubble", "channel", "rails", "field", "road", "blocked",
}

func gidOf(name string) int { return slices.Index(tileNames, name) + 1 }

// tileDrawings holds the tiles in order, several to a band, with a glyph for each pixel.
//
//go:embed tileset.txt
var tileDrawings string

// The palette, as the glyph of each colour and then its red, green and blue. A dot is clear.
const (
	paletteGlyphs = "kabcfghmnpwWxyYzqQrReEsuUv"
	paletteColors = "\x1c\x19\x22" + // ink
		"\x3b\x3a\x4d\x55\x56\x6e\x73\x76\x8f" + // wall
		"\xcd\xc0\xa3\xb5\xa7\x8a\xdb\xd0\xb6" + // floor
		"\x9d\x91\x7c\x86\x7b\x69\xab\xa0\x8b" + // corridor
		"\x8a\x55\x2f\xb0\x74\x3f\x5a\x35\x20" + // wood
		"\xd9\x9e\x2b\xff\xdd\x66\xff\xfb\xe8" + // gold and white
		"\x66\x3d\xb8\xb7\x8c\xf5" + // portal
		"\x9c\x27\x2e\xd9\x48\x40" + // red
		"\x2f\x7a\x45\x5c\xb8\x5c" + // green
		"\xb9\xc0\xcc" + // steel
		"\x2b\x55\x8c\x5b\x93\xc4\xb4\xd9\xee" // water
)

var tilesetPNG = sync.OnceValue(func() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, tilesetImage()) // neither a buffer nor this picture can fail
	return file.Bytes()
})

func tilesetImage() image.Image {
	palette := color.Palette{color.Transparent}
	for i := 0; i < len(paletteColors); i += 3 {
		palette = append(palette, color.NRGBA{paletteColors[i], paletteColors[i+1], paletteColors[i+2], 0xff})
	}
	sheet := image.NewPaletted(image.Rect(0, 0, tileSize*len(tileNames), tileSize), palette)
	rows := make([]string, tileSize)
	for y, line := range strings.FieldsFunc(tileDrawings, func(r rune) bool { return r == '\n' || r == '\r' }) {
		rows[y%tileSize] += strings.ReplaceAll(line, " ", "")
	}
	for y, row := range rows {
		for x := range len(row) {
			sheet.SetColorIndex(x, y, uint8(strings.IndexByte(paletteGlyphs, row[x])+1))
		}
	}
	return sheet
}
