package export

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"

	"github.com/undercroft-maps/undercroft/core/roomkey"
)

func writeMarkdown(w *bufio.Writer, j job) error {
	key := roomkey.New(j.Map)
	fmt.Fprintf(w, "# %s: %s\n\n", j.Settings.Style.Title, plainMarkdown(j.Settings.Seed))
	fmt.Fprintf(w, "%d x %d cells. A place is given as x,y, from 0,0 at the top left.\n\n", j.Width, j.Height)
	fmt.Fprintf(w, "Link: `?%s`\n", j.link)

	section := func(title string, lines []string) {
		if len(lines) > 0 {
			w.WriteString("\n## " + title + "\n\n")
			bullets(w, lines)
		}
	}
	section("Keys", key.Keys())
	section("Secret doors", key.Secrets())
	w.WriteString("\n## Rooms\n")
	for _, entry := range key.Entries() {
		w.WriteString("\n### " + entry.Title + "\n\n" + plainMarkdown(entry.Summary) + ".\n")
		if len(entry.Contents) > 0 {
			w.WriteString("\n**" + strings.Join(entry.Contents, ". ") + ".**\n")
		}
		if len(entry.Exits) > 0 {
			w.WriteString("\n")
			bullets(w, entry.Exits)
		}
	}
	section("In the "+key.Way()+"s", key.Corridors())
	return nil
}

func bullets(w *bufio.Writer, lines []string) {
	for _, line := range lines {
		w.WriteString("- " + line + "\n")
	}
}

// plainMarkdown keeps a user's text from being read as markup or HTML, or from ending its line.
func plainMarkdown(text string) string {
	var plain strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsControl(r):
			r = ' '
		case strings.ContainsRune("\\`*_[]<>&#~|$:@!", r):
			plain.WriteByte('\\')
		}
		plain.WriteRune(r)
	}
	return plain.String()
}
