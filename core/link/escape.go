package link

import (
	"strconv"
	"strings"
)

// This is the URL Standard's form encoding, but that commas, colons and tildes stay readable.
// It is written out because net/url would bring fmt into the page.

func appendEscaped(query []byte, text string) []byte {
	const hex = "0123456789ABCDEF"
	for _, c := range []byte(text) {
		switch {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9', strings.IndexByte("-_.,:~", c) >= 0:
			query = append(query, c)
		case c == ' ':
			query = append(query, '+')
		default:
			query = append(query, '%', hex[c>>4], hex[c&15])
		}
	}
	return query
}

// unescape leaves a % that starts no escape as it was typed, as in seed=100%.
func unescape(text string) string {
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '+' {
			c = ' '
		} else if c == '%' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
			}
		}
		plain = append(plain, c)
	}
	return string(plain)
}

// WordPress deletes %0A and %0D from an address, so format 2 spells line breaks in its own way.
var (
	hideBreaks = strings.NewReplacer("\n", "~n", "\r", "~r", "~", "~t").Replace
	showBreaks = strings.NewReplacer("~n", "\n", "~r", "\r", "~t", "~").Replace
)
