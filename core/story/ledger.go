package story

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/dice"
)

// rounds is how often a chapter may use one phrase, each time with other words in its gaps.
const rounds = 8

// ledger records which room has had each phrase and each sentence of a chapter.
type ledger map[claim]*owner

type owner struct {
	place Place
	key   *Key
}

// claim is the fingerprint of a text, or that of a phrase plus its round.
type claim uint64

func claimTo(text string) claim { return claim(dice.New(text).Bits()) * rounds }

// take adds a claim to those of the sentence in hand, if it is free. A room may have again what it
// had in the key from before the edits.
func (v *voice) take(c claim) bool {
	if had := v.ledger[c]; had != nil && (had.place != v.place || had.key == v.key) || slices.Contains(v.claims, c) {
		return false
	}
	v.claims = append(v.claims, c)
	return true
}

// takeSentences takes each sentence of a text, less its capitals, its marks and its full stop.
func (v *voice) takeSentences(text []byte) bool {
	plain := make([]byte, 0, 256)
	for _, letter := range text {
		if letter >= 'A' && letter <= 'Z' {
			letter += 'a' - 'A'
		}
		if letter != '<' && letter != '>' {
			plain = append(plain, letter)
		}
	}
	sentences := strings.Split(strings.TrimSuffix(string(plain), "."), ". ")
	return !slices.ContainsFunc(sentences, func(sentence string) bool { return !v.take(claimTo(sentence)) })
}
