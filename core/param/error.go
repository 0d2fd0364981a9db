package param

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Error says what is wrong with a parameter, or with a line of a plan.
type Error struct {
	Param string
	Label string // the caption of the parameter's control, if it has one
	Line  int    // from 1 for a plan, else 0
	// Message names the cause and what is allowed, but not the line.
	Message string
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return "line " + strconv.Itoa(e.Line) + ": " + e.Message
	}
	return e.Message
}

// Plain is Error for someone who sees controls and not names: a sentence that calls the parameter
// by its label. A plan's lines spell out names, so there it is left alone.
func (e *Error) Plain() string {
	text := e.Error()
	if rest, named := strings.CutPrefix(text, e.Param+" "); named {
		text = cmp.Or(e.Label, strings.ReplaceAll(e.Param, "_", " ")) + " " + rest
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Quote shows the user's text in a message: cut short, and with unseen characters spelt out.
func Quote(text string) string {
	const most = 40
	count := 0
	for i := range text {
		if count++; count > most {
			return Literal(text[:i] + "…")
		}
	}
	return Literal(text)
}

// Literal writes text as a string that Go and JavaScript both read, with unseen characters spelt
// out. strconv.Quote writes only Go's.
func Literal(text string) string {
	quoted := []byte{'"'}
	for _, r := range text {
		switch i := strings.IndexRune("\"\\\n\r\t", r); {
		case i >= 0:
			quoted = append(quoted, '\\', `"\nrt`[i])
		case r != ' ' && r <= 0xffff && (unicode.IsControl(r) || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)):
			quoted = append(quoted, `\u`+strconv.FormatInt(0x10000+int64(r), 16)[1:]...)
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(quoted) + `"`
}

// Nearest returns the known word that takes the fewest edits to reach, and whether it is so near
// that word is likely a slip for it.
func Nearest(word string, known []string) (nearest string, near bool) {
	const longest = 64 // past any known word, so that a huge one costs no more
	word = word[:min(len(word), longest)]
	least := 0
	for i, candidate := range known {
		if n := edits(word, candidate); i == 0 || n < least {
			nearest, least = candidate, n
		}
	}
	if nearest != "" && least <= min(utf8.RuneCountInString(word)/4, 2) {
		return nearest, true
	}
	// Half of a name, such as size for room_size, is a better guess than any far-off word.
	for _, candidate := range known {
		if strings.Contains("_"+candidate+"_", "_"+word+"_") {
			return candidate, false
		}
	}
	return nearest, false
}

// Unknown words the complaint about a name that is not among the known ones.
func Unknown(what, word string, known []string) string {
	message := "unknown " + what + " " + Quote(word)
	switch nearest, near := Nearest(word, known); {
	case near:
		message += "; did you mean " + Quote(nearest) + "?"
	case nearest != "":
		message += "; the nearest known one is " + Quote(nearest)
	}
	return message
}

// edits counts the insertions, deletions, changes and swaps of neighbours that turn a into b.
func edits(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			change := old[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
