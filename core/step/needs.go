package step

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
)

// Need says when one of a step's options has any effect. A plan that gives the option at other
// times gets a note.
type Need struct {
	Option *param.Spec
	// What ends the sentence "it needs …".
	What string
	Met  func(param.Values) bool
}

// Needs declares that an option has no effect unless another, a Choice or a Mix, holds one of the words.
func Needs(option, other *param.Spec, words ...string) Need {
	return Need{option, other.Name + "=" + strings.Join(words, " or "), func(options param.Values) bool {
		if other.Type == param.Choice {
			return slices.Contains(words, options.Text(other))
		}
		chosen, _ := options.Mix(other)
		return slices.ContainsFunc(chosen, func(word string) bool { return slices.Contains(words, word) })
	}}
}
