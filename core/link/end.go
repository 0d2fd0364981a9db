package link

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
)

// A link of format 2 closes with a mark such as end=4kqzt: how many pairs it was written with,
// and their fingerprint. All of this is frozen.
const (
	sealedVersion = "2"
	endName       = "end"
	markLetters   = 4
	consonants    = "bcdfghjklmnpqrstvwxz" // they spell no words
)

func endMark(pairs []param.Pair) param.Pair {
	return param.Pair{Name: endName, Value: strconv.Itoa(len(pairs)) + Fingerprint(pairs, markLetters)}
}

// Fingerprint boils pairs down to a few letters, whatever their order.
func Fingerprint(pairs []param.Pair, letters int) string {
	texts := make([]string, len(pairs))
	for i, pair := range pairs {
		texts[i] = pair.Name + "=" + pair.Value + "\xff" // UTF-8 never holds this byte
	}
	slices.Sort(texts)
	hash := fnv.New64a()
	hash.Write([]byte(strings.Join(texts, "")))
	sum := hash.Sum64()
	word := make([]byte, letters)
	for i := range word {
		word[i] = consonants[sum%uint64(len(consonants))]
		sum /= uint64(len(consonants))
	}
	return string(word)
}

// isWhole reports whether a link has all that it was written with. A cut takes only the tail, so
// if every pair still stands before the mark, any change to them was made by hand. If something
// has put them in another order, the fingerprint must match.
func isWhole(pairs []param.Pair) bool {
	at := slices.IndexFunc(pairs, func(pair param.Pair) bool { return param.Fold(pair.Name) == endName })
	count, fingerprint, marked := 0, "", false
	if at >= 0 {
		count, fingerprint, marked = parseMark(pairs[at].Value)
	}
	switch version(pairs) {
	case sealedVersion:
		return marked && (at >= count || fingerprint == Fingerprint(param.Without(pairs, endName), markLetters))
	case "":
		return !marked // else it has lost its v
	default:
		return true // core.FromLink judges the other versions
	}
}

// parseMark passes over what follows the letters, such as a sentence's full stop.
func parseMark(text string) (count int, fingerprint string, ok bool) {
	text = param.Fold(text)
	rest := strings.TrimLeft(text, "0123456789")
	count, ok = param.Whole(text[:len(text)-len(rest)], 1, 1<<30)
	fingerprint = rest[:min(len(rest), markLetters)]
	return count, fingerprint, ok && len(fingerprint) == markLetters && strings.Trim(fingerprint, consonants) == ""
}
