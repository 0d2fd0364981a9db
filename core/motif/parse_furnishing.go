package motif

import (
	"bytes"
	"errors"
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
func (p *parser) furnishing(l line) error {
	f, entries := &Furnishing{legend: make([]Piece, 1)}, map[byte]byte{'.': 0}
	for _, entry := range l.words[2:] {
		if len(entry) < 3 || entry[1] != '=' {
			return errors.New("write " + param.Quote(entry) + " as a letter and its feature, such as o=column")
		}
		piece, err := readPiece(entry[2:])
		if err != nil {
			return err
		}
		if _, known := entries[entry[0]]; known {
			return errors.New(param.Quote(entry[:1]) + " has a meaning already")
		}
		entries[entry[0]], f.legend = byte(len(f.legend)), append(f.legend, piece)
	}
	if err := p.each(l.under, func(l line) error { return f.addRow(l.words, entries) }); err != nil {
		return err
	}
	p.at, p.furnishings[l.words[1]] = l.number, f
	return f.finish()
}

// readPiece reads a feature or a terrain, with an arrow after it unless it faces south.
func readPiece(word string) (piece Piece, err error) {
	piece.Facing = grid.South
	if arrow := strings.IndexAny(word, "^><"); arrow > 0 && arrow == len(word)-1 {
		piece.Facing, word = grid.Sides[strings.IndexByte("^>v<", word[arrow])], word[:arrow]
	}
	if terrain := slices.Index(level.TerrainNames[:], word); terrain > 0 {
		piece.Terrain = level.Terrain(terrain)
		return piece, nil
	}
	piece.Kind, err = kindNamed(word)
	return piece, err
}

// addRow reads one row of each layer. entries holds each letter's index in the legend.
func (f *Furnishing) addRow(words []string, entries map[byte]byte) error {
	if first := strings.IndexByte(words[0], '*'); first >= 0 {
		f.columns = repeat{first, strings.Count(words[0], "*")}
		if len(words[0]) != f.Width || strings.Trim(strings.Trim(words[0], "."), "*") != "" {
			return errors.New("mark the columns that repeat with one run of *, and each of the others with a dot")
		}
		return nil
	}
	if words[len(words)-1] == "*" {
		if words = words[:len(words)-1]; f.rows.length == 0 {
			f.rows.start = f.Height
		}
		f.rows.length = f.Height + 1 - f.rows.start
	}
	rows := strings.Split(strings.Join(words, ""), "|")
	slices.Reverse(rows)
	if f.Height == 0 {
		f.Width, f.layers = len(rows[0]), make([][]byte, len(rows))
	}
	for i, row := range rows {
		if len(row) != f.Width || len(rows) != len(f.layers) {
			return errors.New("this row differs in length from the first")
		}
		for _, letter := range []byte(row) {
			entry, known := entries[letter]
			if !known {
				return errors.New("the furnishing's first line does not say what " + param.Quote(string(rune(letter))) + " is")
			}
			f.layers[i] = append(f.layers[i], entry)
		}
	}
	f.Height++
	return nil
}

// finish cuts the drawing into pieces, and checks their sizes as drawn and once grown.
func (f *Furnishing) finish() error {
	drawn := f.Grow(0, 0, &f.Turned[0])
	if len(drawn.Pieces) == 0 {
		return errors.New("draw the furnishing on indented lines below")
	}
	for i := range 3 {
		f.Turned[i+1] = f.Turned[i].clockwise()
	}
	for _, piece := range append(f.Grow(f.Width+f.columns.length, f.Height+f.rows.length, new(Stamp)).Pieces, drawn.Pieces...) {
		if err := piece.checkSize(piece.Bounds.Width, piece.Bounds.Height); err != nil {
			return err
		}
	}
	return nil
}

func (p *Piece) checkSize(width, height int) error {
	if w, h := p.fixedSize(); w != 0 && width != w || h != 0 && height != h {
		return errors.New("a " + p.Kind.Name + " that faces that way cannot be " + strconv.Itoa(width) + " x " + strconv.Itoa(height))
	}
	return nil
}

// furnishingNamed returns a furnishing that was drawn above, or one of a single piece, whose size
// may follow its name: barrel, shelf:3x1.
func (p *parser) furnishingNamed(word string) (*Furnishing, error) {
	if f := p.furnishings[word]; f != nil {
		return f, nil
	}
	name, size, sized := strings.Cut(word, ":")
	piece, err := readPiece(name)
	if err != nil {
		return nil, err
	}
	width, height := piece.fixedSize()
	if sized {
		across, deep, _ := strings.Cut(size, "x")
		if width, err = readNumber(across, 1, 20); err == nil {
			height, err = readNumber(deep, 1, 20)
		}
		if err == nil {
			err = piece.checkSize(width, height)
		}
		if err != nil {
			return nil, err
		}
	}
	f := &Furnishing{Width: max(width, 1), Height: max(height, 1), legend: []Piece{1: piece}}
	f.layers = [][]byte{bytes.Repeat([]byte{1}, f.Width*f.Height)}
	p.furnishings[word] = f
	return f, f.finish()
}
