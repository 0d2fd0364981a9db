package motif

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

// furnishing reads a pattern. A * after a row, or under a column, marks what repeats as it grows.
// After a | comes what lies underneath.
//
//	furnishing shrine  A=altar b=brazier D=dais
//	  bAAAb | .DDD.
//	  ..... | .DDD.
//	  ..*..
func (p *parser) furnishing(section *line) {
	f, letters := &Furnishing{legend: make([]Piece, 1)}, "."
	for _, entry := range section.words[2:] {
		if len(entry) < 3 || entry[1] != '=' || strings.IndexByte(letters, entry[0]) >= 0 {
			p.fail("write ", param.Quote(entry), " as a new letter and its feature, such as o=column")
		}
		letters, f.legend = letters+entry[:1], append(f.legend, p.piece(entry[2:]))
	}
	for _, l := range section.under {
		p.at = l.number
		p.addRow(f, l.words, letters)
	}
	p.at = section.number
	p.finish(f, section.words[1])
}

// piece reads a feature or a terrain, with an arrow after it unless it faces south.
func (p *parser) piece(word string) Piece {
	facing := grid.South
	if arrow := strings.IndexAny(word, "^><"); arrow > 0 && arrow == len(word)-1 {
		facing, word = grid.Sides[strings.IndexByte("^>v<", word[arrow])], word[:arrow]
	}
	if terrain := slices.Index(level.TerrainNames[:], word); terrain > 0 {
		return Piece{Terrain: level.Terrain(terrain), Facing: facing}
	}
	return Piece{Kind: p.kind(word), Facing: facing}
}

// addRow reads one row of each layer. The letters are in the order of the legend.
func (p *parser) addRow(f *Furnishing, words []string, letters string) {
	if first := strings.IndexByte(words[0], '*'); first >= 0 {
		f.columns = repeat{first, strings.Count(words[0], "*")}
		if len(words[0]) != f.Width || strings.Trim(strings.Trim(words[0], "."), "*") != "" {
			p.fail("mark the columns that repeat with one run of *, and each of the others with a dot")
		}
		return
	}
	if words[len(words)-1] == "*" {
		if words = words[:len(words)-1]; f.rows.length == 0 {
			f.rows.start = f.Height
		}
		f.rows.length = f.Height + 1 - f.rows.start
	}
	rows := strings.Split(strings.Join(words, ""), "|")
	if f.Height++; f.Height == 1 {
		f.Width, f.layers = len(rows[0]), make([][]byte, len(rows))
	}
	for i, row := range rows {
		if len(row) != f.Width || len(rows) != len(f.layers) {
			p.fail("this row differs in length from the first")
		}
		for _, letter := range []byte(row) {
			entry, layer := strings.IndexByte(letters, letter), &f.layers[len(rows)-1-i]
			if entry < 0 {
				p.fail("the furnishing's first line does not say what ", param.Quote(string(rune(letter))), " is")
			}
			*layer = append(*layer, byte(entry))
		}
	}
}

// finish cuts the drawing into pieces, and checks their sizes as drawn and once grown.
func (p *parser) finish(f *Furnishing, name string) {
	drawn := f.Grow(0, 0, &f.Turned[0])
	if len(drawn.Pieces) == 0 {
		p.fail("draw the furnishing on indented lines below")
	}
	for i := range 3 {
		f.Turned[i+1] = f.Turned[i].clockwise()
	}
	for _, s := range [2]*Stamp{drawn, f.Grow(f.Width+f.columns.length, f.Height+f.rows.length, new(Stamp))} {
		for _, piece := range s.Pieces {
			p.checkSize(&piece, piece.Bounds.Width, piece.Bounds.Height)
		}
	}
	p.furnishings[name] = f
}

func (p *parser) checkSize(piece *Piece, width, height int) {
	if w, h := piece.fixedSize(); w != 0 && width != w || h != 0 && height != h {
		p.fail("a ", piece.Kind.Name, " that faces that way cannot be ", strconv.Itoa(width), " x ", strconv.Itoa(height))
	}
}

// furnishingNamed returns a furnishing that was drawn above, or one of a single piece, whose size
// may follow its name: barrel, shelf:3x1.
func (p *parser) furnishingNamed(word string) *Furnishing {
	if f := p.furnishings[word]; f != nil {
		return f
	}
	name, size, sized := strings.Cut(word, ":")
	piece := p.piece(name)
	width, height := piece.fixedSize()
	if sized {
		across, deep, _ := strings.Cut(size, "x")
		width, height = p.number(across, 1, 20), p.number(deep, 1, 20)
		p.checkSize(&piece, width, height)
	}
	f := &Furnishing{Width: max(width, 1), Height: max(height, 1), legend: []Piece{1: piece}}
	f.layers = [][]byte{[]byte(strings.Repeat("\x01", f.Width*f.Height))}
	p.finish(f, word)
	return f
}
