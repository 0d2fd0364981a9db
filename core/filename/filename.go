// Package filename names the files of a map.
package filename

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

// Stem names a file of a map of that size, as in quest-ember-56x56-player. look holds the view
// settings that change the file and are not at their defaults.
//
// Different files get different names, even on a disk that ignores case: if the words leave
// anything unsaid, a fingerprint follows them. Whatever the seed, the name holds only letters,
// digits and hyphens, so it is safe in any folder or tabletop.
func Stem(s *core.Settings, width, height int, look []param.Pair) string {
	const longestSeed, fingerprintLetters = 40, 8
	seed := []rune(s.Seed)
	words := strings.FieldsFunc(string(seed[:min(len(seed), longestSeed)]), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	seedTold := strings.Join(words, "-") == s.Seed && strings.Trim(s.Seed, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
	words = append(words, strconv.Itoa(width)+"x"+strconv.Itoa(height))

	all := append(s.Pairs(), look...)
	allTold := seedTold
	for _, pair := range all {
		switch pair.Name {
		case "view":
			words = append(words, pair.Value)
		case "levels":
			words = append(words, pair.Value+pair.Name)
		case "level":
			words = append(words, pair.Name+pair.Value)
		}
		allTold = allTold && slices.Contains([]string{"v", "style", "seed", "width", "height", "view", "levels", "level"}, pair.Name)
	}
	if !allTold {
		words = append(words, link.Fingerprint(all, fingerprintLetters))
	}
	return s.Style.Name + "-" + strings.Join(words, "-")
}
