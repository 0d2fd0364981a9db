package story

import "slices"

// rounds is how often a chapter may use one phrase, each time with other words in its gaps.
const rounds = 8

// ledger records which room has had each phrase and each sentence of a chapter.
type ledger map[claim]*owner

type owner struct {
	place Place
	key   *Key
}

// claim is the fingerprint (FNV-1a) of a text, or that of a phrase plus its round.
type claim uint64

const noText claim = 0xcbf29ce484222325 / rounds * rounds

func (c claim) with(letter byte) claim { return (c ^ claim(letter)*rounds) * 0x100000001b3 }

func claimTo(text string) claim {
	c := noText
	for i := range len(text) {
		c = c.with(text[i])
	}
	return c
}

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
	sentence, stopped := noText, false
	for _, letter := range text {
		switch {
		case letter == '<' || letter == '>':
			continue
		case stopped && letter == ' ':
			if !v.take(sentence) {
				return false
			}
			sentence, stopped = noText, false
			continue
		case stopped:
			sentence = sentence.with('.')
		}
		if letter >= 'A' && letter <= 'Z' {
			letter += 'a' - 'A'
		}
		if stopped = letter == '.'; !stopped {
			sentence = sentence.with(letter)
		}
	}
	return v.take(sentence)
}
