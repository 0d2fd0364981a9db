package story

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/view"
)

// The units of Entry.Size.
const (
	Feet   = "feet"
	Metres = "metres"
)

// Size measures the room's bounds, from west to east and then from north to south: 25 x 35 ft.
// Units that are not Metres are Feet.
func (e Entry) Size(units string) string {
	length, unit := view.Settings{Units: units}.CellLength()
	measure := func(cells int) string { return strconv.FormatFloat(length*float64(cells), 'f', -1, 64) }
	r := e.room.Bounds
	if e.room.Shape == level.Round {
		return measure(r.Width) + " " + unit + " across"
	}
	return measure(r.Width) + " x " + measure(r.Height) + " " + unit
}

var (
	numbers   = strings.Fields("no one two three four five six seven eight nine ten eleven twelve")
	doorNames = [len(level.LookNames)]string{"door", "arch", "door", "iron door", "stone door", "portcullis", "barred gate", "curtain"}
)

func spell(n int) string {
	if n < len(numbers) {
		return numbers[n]
	}
	return "many"
}

// needsAn reports whether a text ends in the word "a", and the next words start with a vowel.
func needsAn(text, next []byte) bool {
	last := string(text[max(len(text)-3, 0):])
	return (last == "a " || last == " a " || last == "<a ") &&
		len(next) > 0 && strings.IndexByte("aeiouAEIOU", next[0]) >= 0 && string(next[:min(len(next), 3)]) != "one"
}

// sentences gives each sentence its capital, and drops the marks round an item's name.
func sentences(text string) string {
	written := make([]byte, 0, 512)
	for _, letter := range []byte(text) {
		end := len(written)
		if (end == 0 || end > 1 && written[end-2] == '.' && written[end-1] == ' ') && letter >= 'a' && letter <= 'z' {
			letter -= 'a' - 'A'
		}
		if letter != '<' && letter != '>' {
			written = append(written, letter)
		}
	}
	return string(written)
}

func capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func unmarked(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "<", ""), ">", "")
}

// marked returns the part of a sentence between < and >, which names its item.
func marked(text string) string {
	_, name, _ := strings.Cut(text, "<")
	name, _, _ = strings.Cut(name, ">")
	return name
}

func paragraph(parts ...string) string {
	return sentences(strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
}

func countWords(parts ...string) (words int) {
	for _, part := range parts {
		inWord := false
		for _, letter := range part {
			began := !inWord
			if inWord = letter > ' ' && letter <= '~' || !unicode.IsSpace(letter); inWord && began {
				words++
			}
		}
	}
	return words
}
