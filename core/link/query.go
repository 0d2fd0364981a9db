package link

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
)

// Trackers are the names that other sites add to a link, besides those that start with utm_.
var Trackers = strings.Fields(`fbclid gclid dclid gbraid wbraid gad_source srsltid msclkid twclid ttclid yclid
	li_fat_id igshid igsh mibextid mc_cid mc_eid mkt_tok _ga _gl _hsenc _hsmi si ref ref_src ref_url`)

// decode returns the pairs of a link as people really pass one on: in brackets, escaped for HTML,
// broken over lines, with trackers, or inside a redirector's link.
func decode(text string) []param.Pair {
	const mostWrappings = 3
	pairs := split(queryOf(text))
	for range mostWrappings {
		if inner, wrapped := linkWithin(pairs); wrapped {
			pairs = split(queryOf(inner))
		}
	}
	if version(pairs) == sealedVersion {
		for i := range pairs {
			pairs[i].Value = showBreaks(pairs[i].Value)
		}
	}
	return pairs
}

// isLink tells a link, even one with nothing in it, from other text.
func isLink(text string) bool {
	text = strings.TrimSpace(text)
	name, _, paired := strings.Cut(unescape(queryOf(text)), "=")
	if paired {
		return text[0] == '?' || !strings.Contains(strings.TrimSpace(name), " ") && !strings.Contains(name, "\n") || strings.Contains(text, "://")
	}
	return text == "" || text[0] == '?' || strings.Contains(text, "://")
}

// queryOf returns the query string of a link, with a plain & between its pairs.
func queryOf(link string) string {
	link = strings.TrimSpace(link)
	if strings.HasPrefix(link, "<") && strings.HasSuffix(link, ">") {
		link = link[1 : len(link)-1]
	}
	items := strings.Split(link, "&")
	for i := 1; i < len(items); i++ {
		items[i] = withoutEntities(items[i])
	}
	link, _, _ = strings.Cut(strings.Join(items, "&"), "#")
	address, query, found := strings.Cut(link, "?")
	if startsWithName(address) || !found && !strings.Contains(address, "/") {
		query = link
	}
	tidy := []byte(query)
	for i, c := range tidy {
		if c == '?' && startsWithName(query[i+1:]) { // a tracker may add a second ?
			tidy[i] = '&'
		}
	}
	return string(tidy)
}

// startsWithName reports whether text starts as name=value does.
func startsWithName(text string) bool {
	i := strings.IndexAny(text, "=/?&")
	return i > 0 && text[i] != '/' && text[i] != '?'
}

// withoutEntities drops what is left after an & that was escaped for HTML, once or more.
func withoutEntities(item string) string {
	for {
		head := strings.ToLower(item[:min(len(item), len("#x00026%3b"))])
		name, _, closed := strings.Cut(strings.Replace(head, "%3b", ";", 1), ";")
		number, numbered := strings.CutPrefix(name, "#")
		number = strings.TrimLeft(number, "x0")
		if !closed || name != "amp" && (!numbered || number != "38" && number != "26") {
			return item
		}
		if item = item[len(name):]; item[0] == ';' {
			item = item[1:]
		} else {
			item = item[len("%3b"):]
		}
	}
}

// split decodes a query string, and leaves out trackers.
func split(query string) (pairs []param.Pair) {
	// A line break is a mail program's, unless it is in a plan that was typed straight into the link.
	typed := !strings.Contains("&"+query, "&v=")
	for item := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(item, "=")
		name = unescape(unbroken(name))
		folded := param.Fold(name)
		if !typed || folded != "plan" {
			value = unbroken(value)
		}
		if folded != "" && !strings.HasPrefix(folded, "utm_") && !slices.Contains(Trackers, folded) {
			pairs = append(pairs, param.Pair{Name: name, Value: unescape(value)})
		}
	}
	return pairs
}

// unbroken joins lines, without the spaces at each break.
func unbroken(text string) string {
	if !strings.ContainsAny(text, "\r\n") {
		return text
	}
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' })
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return strings.Join(lines, "")
}

// linkWithin finds a link that was escaped whole, if the pairs name no map themselves.
func linkWithin(pairs []param.Pair) (inner string, found bool) {
	for _, pair := range pairs {
		switch {
		case slices.Contains([]string{"v", "style", "seed", "plan"}, param.Fold(pair.Name)):
			return "", false
		case strings.Contains(pair.Name, "="):
			inner = pair.Name
		case strings.Contains(pair.Value, "?") && (strings.Contains(pair.Value, "seed") || strings.Contains(pair.Value, "style")):
			inner = pair.Value
		}
	}
	return inner, inner != ""
}
