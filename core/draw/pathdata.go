package draw

import (
	"slices"
	"strconv"
	"sync"
)

// String returns the path as SVG path data.
func (p Path) String() string { return string(p.AppendSVG(nil)) }

// AppendSVG appends the path as SVG path data. Every step is relative, which keeps its numbers short,
// and the numbers after a move's are lines. This is the hottest code of a canvas's frame.
func (p Path) AppendSVG(data []byte) []byte {
	const usualStep = 8 // bytes
	data = slices.Grow(data, usualStep*len(p))
	spelling.Do(func() {
		afterMove.fill('m')
		afterNumber.fill(' ')
	})
	var last Step
	for _, step := range p {
		table, numbers := &afterNumber, [2]int32{step.X - last.X, step.Y - last.Y}
		switch last = step; {
		case step.Verb == Close:
			data = append(data, 'z')
			continue
		case step.Verb == Move:
			table = &afterMove
		case numbers == [2]int32{}:
			continue
		}
		for _, n := range numbers {
			if n < -mostSpelt || n > mostSpelt {
				data = appendNumber(data, table.lead, n)
			} else {
				s := &table.spelt[mostSpelt+n]
				data = append(data, s.text[0], s.text[1], s.text[2], s.text[3], s.text[4])[:len(data)+int(s.length)]
			}
			table = &afterNumber
		}
	}
	return data
}

// appendNumber appends a command or a space, and a number. A minus does as well as a space.
func appendNumber(data []byte, lead byte, n int32) []byte {
	if lead != ' ' || n >= 0 {
		data = append(data, lead)
	}
	return strconv.AppendInt(data, int64(n), 10)
}

const mostSpelt = 999

// spellings holds what appendNumber gives for each small number. Looking one up is quicker than
// spelling it, for a processor cannot guess the next number's sign or length.
type spellings struct {
	lead  byte
	spelt [2*mostSpelt + 1]struct {
		text   [5]byte
		length uint8
	}
}

// afterMove and afterNumber are filled on first use.
var (
	afterMove, afterNumber spellings
	spelling               sync.Once
)

func (t *spellings) fill(lead byte) {
	t.lead = lead
	for i := range t.spelt {
		s := &t.spelt[i]
		s.length = uint8(len(appendNumber(s.text[:0], lead, int32(i-mostSpelt))))
	}
}
