package walk

import (
	"errors"
	"math/bits"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
)

// letters spells the moves, in the order of their bits. Browsers store it, so it never changes.
const letters = "neswft"

// log holds the moves that counted: a letter for each, and a number after a run of steps.
type log struct {
	text []byte
	// last is the move that ends the text, which spells its run of that length from start on.
	last       Move
	run, start int
}

func (l *log) add(move Move) {
	if move != l.last || move > West {
		l.last, l.run, l.start = move, 0, len(l.text)
	}
	l.text = append(l.text[:l.start], letters[bits.TrailingZeros8(uint8(move))])
	if l.run++; l.run > 1 {
		l.text = strconv.AppendInt(l.text, int64(l.run), 10)
	}
}

// Save returns the walk so far as a short text, such as e3nfn2, which Resume takes up.
func (w *Walk) Save() string { return string(w.log.text) }

// Resume makes a saved walk again. It fails if the moves cannot be made in this dungeon.
func Resume(dungeon *core.Dungeon, saved string) (*Walk, error) {
	const longestRun = 1 << 12 // more than any map is across
	w := New(dungeon)
	for rest := saved; rest != ""; {
		bit, after := strings.IndexByte(letters, rest[0]), strings.TrimLeft(rest[1:], "0123456789")
		move, count, good := Move(1)<<max(bit, 0), 1, bit >= 0
		if digits := rest[1 : len(rest)-len(after)]; digits != "" {
			count, _ = strconv.Atoi(digits) // too large a number comes back as the largest
			good = good && move <= West && count <= longestRun
		}
		for ; good && count > 0; count-- {
			good = w.Do(move).counts()
		}
		if !good {
			return nil, errors.New("the saved walk does not fit this map, at character " + strconv.Itoa(len(saved)-len(rest)+1))
		}
		rest = after
	}
	return w, nil
}
