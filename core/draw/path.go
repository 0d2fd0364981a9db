package draw

import "strconv"

// Path is some open and closed lines, in whole subpixels.
type Path []Step

// Step takes the pen to a place.
type Step struct {
	X, Y int32
	Verb Verb
}

// Verb says how a Step gets to its place.
type Verb uint8

// Each line starts with a Move. A Close ends one, at the place of that Move.
const (
	Move Verb = iota
	Line
	Close
)

// Cut returns the path's first line, and the rest.
func (p Path) Cut() (line, rest Path) {
	end := 1
	for end < len(p) && p[end].Verb != Move {
		end++
	}
	return p[:end], p[end:]
}

// String returns the path as SVG path data.
func (p Path) String() string { return string(p.AppendSVG(nil)) }

// AppendSVG appends the path as SVG path data. Every step is relative, which keeps its numbers short,
// and the numbers after a move's are lines. This is the hottest code of a canvas's frame.
func (p Path) AppendSVG(data []byte) []byte {
	var last Step
	for _, step := range p {
		lead, numbers := byte(' '), [2]int32{step.X - last.X, step.Y - last.Y}
		if last = step; step.Verb == Close {
			data = append(data, 'z')
			continue
		} else if step.Verb == Move {
			lead = 'm'
		} else if numbers == [2]int32{} {
			continue
		}
		for _, n := range numbers {
			end, size, negative := len(data), max(n, -n), below(n, 0)
			if size >= 1000 || cap(data)-end < 8 {
				data, lead = strconv.AppendInt(append(data, lead), int64(n), 10), ' '
				continue
			}
			// Each character is written and then kept or not, since a branch would often be guessed wrongly.
			text, hundreds, tens := (*[8]byte)(data[end:end+8]), size*41>>12, size*205>>11
			text[0] = lead
			at := 1 - negative&below(int32(lead), 'm') // a minus parts numbers as well as a space does
			text[at&7], at = '-', at+negative
			text[at&7], at = '0'+byte(hundreds), at+below(0, hundreds)
			text[at&7], at = '0'+byte(tens-10*hundreds), at+below(0, tens)
			text[at&7] = '0' + byte(size-10*tens)
			data, lead = data[:end+int(at)+1], ' '
		}
	}
	return data
}

// below returns 1 if a is less than b, and otherwise 0.
func below(a, b int32) int32 { return int32(uint32(a-b) >> 31) }

// cropped returns a copy of the path without what makes no difference inside a box: each line that
// lies wholly beyond one side of it, and each point that does so with both its neighbours.
func (p Path) cropped(left, top, right, bottom int32) Path {
	kept := make(Path, 0, len(p))
	for len(p) > 0 {
		var line Path
		line, p = p.Cut()
		// These are sets of the box's sides: those that the last two points are beyond, and all are.
		start, before, last, all := len(kept), int32(0), int32(0), int32(-1)
		for _, step := range line {
			beyond := below(step.X, left) | below(right, step.X)<<1 | below(step.Y, top)<<2 | below(bottom, step.Y)<<3
			if before&last&beyond != 0 {
				kept, last = kept[:len(kept)-1], before
			}
			kept, before, last, all = append(kept, step), last, beyond, all&beyond
		}
		if all != 0 {
			kept = kept[:start]
		}
	}
	return kept
}
