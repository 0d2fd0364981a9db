package edit

import (
	"strings"
	"unicode"
)

// Parse reads edits that are parted by semicolons or line breaks. One that is bad gets a Fault and
// keeps its place, for it may be mended, or be from a later release.
func Parse(text string) (list List) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		for line = oneLine(line); line != ""; {
			head, words, length := firstEdit(line)
			if written := strings.TrimSpace(line[:length]); written != "" {
				e := read(head, oneLine(words))
				if e.Fault != "" {
					e = Edit{Text: written, Fault: e.Fault}
				}
				list = append(list, e)
			}
			line = line[min(length+1, len(line)):]
		}
	}
	return list
}

// firstEdit returns what stands before and after the colon of a line's first edit, and how long the
// edit is. Text that is all in quotes may hold semicolons, and has "" for a quote.
func firstEdit(line string) (head, text string, length int) {
	bare, _, _ := strings.Cut(line, ";")
	head, text, _ = strings.Cut(bare, ":")
	if !strings.HasPrefix(strings.TrimSpace(text), `"`) {
		return head, text, len(bare)
	}
	start := len(head) + strings.IndexByte(line[len(head):], '"') + 1
	for end := start; end < len(line); end++ {
		if strings.HasPrefix(line[end:], `""`) {
			end++
		} else if line[end] == '"' {
			if after, _, _ := strings.Cut(line[end+1:], ";"); strings.TrimSpace(after) == "" {
				return head, strings.ReplaceAll(line[start:end], `""`, `"`), end + 1 + len(after)
			}
			break
		}
	}
	return head, text, len(bare)
}

// oneLine makes one space of each run of spaces, breaks, and characters that some file cannot hold.
func oneLine(text string) string {
	return strings.TrimSpace(strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return r == ' ' || unicode.IsControl(r) || strings.ContainsRune("\u2028\u2029\ufeff\ufffe\uffff", r)
	}), " "))
}
