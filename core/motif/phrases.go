package motif

import "strings"

// Phrases is the end of a motif's file, after the line "phrases". Package story reads it when a key
// is first wanted, so it costs a map nothing.
type Phrases struct {
	File string
	// Line is the number in the file of the line before Text.
	Line int
	Text string
}

// Common returns the phrases that every motif may use.
func Common() Phrases {
	_, phrases := cutPhrases("common", commonText)
	return phrases
}

func cutPhrases(name, text string) (before string, _ Phrases) {
	phrases, start := Phrases{File: name + ".txt"}, 0
	for line := range strings.Lines(text) {
		if phrases.Line++; strings.TrimRight(line, " \t\r\n") == "phrases" {
			phrases.Text = text[start+len(line):]
			break
		}
		start += len(line)
	}
	return text[:start], phrases
}
