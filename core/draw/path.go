package draw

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

// AppendSVG appends the path as SVG path data. Every step is relative, which keeps its numbers short.
func (p Path) AppendSVG(data []byte) []byte {
	var x, y int32
	var implied byte // the command that numbers alone would repeat
	for _, step := range p {
		dx, dy := step.X-x, step.Y-y
		switch x, y = step.X, step.Y; {
		case step.Verb == Close:
			data = append(data, 'z')
		case step.Verb == Move:
			data, implied = appendNumber(appendNumber(data, 'm', dx), ' ', dy), ' '
		case dy == 0:
			data, implied = appendNumber(data, 'h', dx), 'l'
		case dx == 0:
			data, implied = appendNumber(data, 'v', dy), 'l'
		default:
			data, implied = appendNumber(appendNumber(data, implied, dx), ' ', dy), ' '
		}
	}
	return data
}

// appendNumber appends a command or a space, and a number. It is several times faster than strconv.
func appendNumber(data []byte, lead byte, number int32) []byte {
	if number >= 0 || lead != ' ' { // a minus parts two numbers as well as a space does
		data = append(data, lead)
	}
	if number < 0 {
		data, number = append(data, '-'), -number
	}
	return appendDigits(data, uint32(number))
}

func appendDigits(data []byte, n uint32) []byte {
	switch {
	case n < 10:
		return append(data, '0'+byte(n))
	case n < 100:
		return append(data, '0'+byte(n/10), '0'+byte(n%10))
	}
	return append(appendDigits(data, n/100), '0'+byte(n/10%10), '0'+byte(n%10))
}

// cropped returns a copy of the path without what makes no difference inside a box: each line that
// lies wholly beyond one side of it, and each point that does so with both its neighbours.
func (p Path) cropped(left, top, right, bottom int32) Path {
	kept := make(Path, 0, len(p))
	for len(p) > 0 {
		var line Path
		line, p = p.Cut()
		// These are sets of the box's sides: those that the last two points are beyond, and all are.
		start, before, last, all := len(kept), 0, 0, -1
		for _, step := range line {
			beyond := int(uint32(step.X-left)>>31 | uint32(right-step.X)>>31<<1 | uint32(step.Y-top)>>31<<2 | uint32(bottom-step.Y)>>31<<3)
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
