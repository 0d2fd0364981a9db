package export

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// writeMarkdown keeps to what GitHub and Obsidian both show alike.
func writeMarkdown(w *bufio.Writer, j job) error {
	front := j.front()
	fmt.Fprintf(w, "# %s\n", plainMarkdown(front.Title))
	writeParagraphs(w, "", front.Story, "")
	fmt.Fprintf(w, "\n%d x %d cells of %s.\n", j.Width, j.Height, j.CellMeasure())
	if j.ForPlayers() { // out of sight, for a link can spell out a secret region or an added trap
		fmt.Fprintf(w, "\n<!--\nLink: `?%s`\n-->\n", j.link)
	} else {
		fmt.Fprintf(w, "\nLink: `?%s`\n", j.link)
	}
	writeMarkdownList(w, "##", wanderersOf(front))
	for number := range len(j.Levels) {
		d, marks := j.level(number+1), "##"
		if name := levelName(d); name != "" {
			fmt.Fprintf(w, "\n## %s\n", name)
			marks = "###"
		}
		c := chapterOf(d, j.Units)
		if c.givesPlaces {
			w.WriteString("\nA place is given as x,y, from 0,0 at the top left.\n")
		}
		for _, l := range c.lists {
			writeMarkdownList(w, marks, l)
		}
		fmt.Fprintf(w, "\n%s Rooms\n", marks)
		for _, e := range c.entries {
			fmt.Fprintf(w, "\n%s# %s\n", marks, plainMarkdown(e.heading()))
			writeMarkdownEntry(w, e)
		}
		j.progress(number+1, len(j.Levels))
	}
	return nil
}

func writeMarkdownEntry(w *bufio.Writer, e entry) {
	writeParagraphs(w, "", e.facts+".", "")
	writeParagraphs(w, "> ", e.Aloud, "")
	writeParagraphs(w, "**", e.contents, "**")
	writeParagraphs(w, "", e.Notes, "")
	writeBullets(w, e.Exits)
}

func writeMarkdownList(w *bufio.Writer, marks string, l list) {
	if len(l.lines) == 0 {
		return
	}
	fmt.Fprintf(w, "\n%s %s\n", marks, l.title)
	if !l.rolled {
		writeBullets(w, l.lines)
		return
	}
	w.WriteString("\n| Roll | Who |\n|---|---|\n")
	for i, line := range l.lines {
		fmt.Fprintf(w, "| %d | %s |\n", i+1, plainMarkdown(line))
	}
}

// writeParagraphs makes a paragraph of each line of a text.
func writeParagraphs(w *bufio.Writer, before, text, after string) {
	for line := range strings.Lines(text) {
		if line = plainMarkdown(line); line != "" {
			w.WriteString("\n" + before + unlisted(line) + after + "\n")
		}
	}
}

func writeBullets(w *bufio.Writer, lines []string) {
	for i, line := range lines {
		if i == 0 {
			w.WriteByte('\n')
		}
		w.WriteString("- " + unlisted(plainMarkdown(line)) + "\n")
	}
}

// unlisted keeps the start of a line from making it a list or a rule.
func unlisted(line string) string {
	digits := 0
	for digits < len(line) && line[digits] >= '0' && line[digits] <= '9' {
		digits++
	}
	markers := "-+"
	if digits > 0 {
		markers = ".)"
	}
	if digits < len(line) && strings.IndexByte(markers, line[digits]) >= 0 {
		return line[:digits] + `\` + line[digits:]
	}
	return line
}

// plainMarkdown keeps a user's text from being read as markup or HTML, or from ending its line.
func plainMarkdown(text string) string {
	plain := make([]byte, 0, 256)
	for i, r := range text {
		switch {
		case r >= 'a' && r <= 'z' || r == ' ': // most are
		case unicode.IsControl(r):
			r = ' '
		case r == ':' && strings.HasPrefix(text[i:], ": "): // neither an address nor an emoji
		case r < unicode.MaxASCII && strings.IndexByte("\\`*_[]<>&#~|$:@!%=^", byte(r)) >= 0:
			plain = append(plain, '\\')
		}
		plain = utf8.AppendRune(plain, r)
	}
	return strings.TrimSpace(string(plain))
}
