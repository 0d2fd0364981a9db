package story

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/dice"
)

// voice says things of one scene.
type voice struct {
	scene
	*owner
	tale   *tale
	book   *book
	ledger ledger
	dice   dice.Dice
	// words fills the gaps that the engine knows, such as {side}.
	words map[string]string
	count int // of the feature that was last named
	*utterance
}

// utterance holds what a voice is in the midst of saying. Voices that take turns can share one.
type utterance struct {
	// text is the sentence in hand. A part that fails is taken off it again, and off the claims.
	text   []byte
	claims []claim
	// waiting is a stack of the candidates for each draw in hand: their luck, and then their index.
	waiting []int64
}

// say draws from a table with dice of its own for each turn. It returns nothing if no phrase is true here.
func (v *voice) say(table string, turn int) string {
	v.text, v.claims = v.text[:0], v.claims[:0]
	v.draw(table, v.dice.At(hash(table), turn), true)
	for _, c := range v.claims {
		v.ledger[c] = v.owner
	}
	return string(v.text)
}

func (v *voice) write(words string) bool {
	v.text = append(v.text, words...)
	return true
}

// draw takes an unused phrase from a table or, failing that, any from its spare table. Only then does
// it use one of its own again, and only when all is said does it repeat a sentence.
func (v *voice) draw(name string, roll dice.Dice, whole bool) bool {
	own := v.book.tables[name]
	if own == nil {
		return false
	}
	for _, try := range [...]struct {
		*table
		first, last int
	}{{own, 0, 0}, {own.spare, 0, rounds - 1}, {own, 1, rounds - 1}, {own.spare, rounds, rounds}, {own, rounds, rounds}} {
		for round := try.first; try.table != nil && round <= try.last; round++ {
			if ok, more := v.drawIn(try.table, round, roll, whole); ok {
				return true
			} else if !more {
				break
			}
		}
	}
	return false
}

// drawIn tries one round of a table. If that fails, it reports whether a later round might not.
func (v *voice) drawIn(t *table, round int, roll dice.Dice, whole bool) (ok, more bool) {
	first, written, claimed := len(v.waiting), len(v.text), len(v.claims)
	v.addCandidates(t, roll.At(round, 0))
	for left := v.waiting[first:]; !ok && len(left) > 0; left = left[1:] {
		luckiest := slices.Min(left) // mostly the first will do, so they are not sorted
		p := t.phrases[int32(luckiest)]
		left[slices.Index(left, luckiest)], v.text, v.claims = left[0], v.text[:written], v.claims[:claimed]
		if round < rounds && !t.reused && !v.take(p.claim+claim(round)) {
			more = true
		} else if v.fill(p.text, roll.At(p.hash, round)) {
			ok, more = !whole || v.takeSentences(v.text) || round == rounds, true
		}
	}
	if v.waiting = v.waiting[:first]; !ok {
		v.text, v.claims = v.text[:written], v.claims[:claimed]
	}
	return ok, more
}

// addCandidates gives each phrase that is true here a random place, which favours the particular.
func (v *voice) addCandidates(t *table, roll dice.Dice) {
	for i, p := range t.phrases {
		if (p.plot == "" || p.plot == v.tale.plot && v.book == v.tale.book) && v.allows(p) {
			own := roll.At(p.hash, 0)
			luck := own.Below(1 << 24)
			if p.plot != "" || p.purposes != nil {
				luck /= 5
			}
			v.waiting = append(v.waiting, int64(luck)<<32|int64(i))
		}
	}
}

// fill makes a phrase's choices and fills its gaps. It fails if a gap names what is not here.
func (v *voice) fill(text string, roll dice.Dice) bool {
	for first := len(v.text); ; {
		start := strings.IndexAny(text, "[{")
		if start < 0 {
			return v.write(text)
		}
		v.write(text[:start])
		fill, closer, mark := (*voice).choose, byte(']'), len(v.text)
		if text[start] == '{' {
			fill, closer = (*voice).gap, '}'
		}
		text = text[start+1:]
		end := reach(text, closer)
		if !fill(v, text[:end], roll.At(len(text), 0)) {
			return false
		}
		if text = text[end+1:]; needsAn(v.text[first:mark], v.text[mark:]) {
			v.text = slices.Insert(v.text, mark-1, 'n')
		}
	}
}

func (v *voice) choose(text string, roll dice.Dice) bool {
	choices, written, claimed := appendChoices(make([]string, 0, 8), text), len(v.text), len(v.claims)
	dice.Shuffle(&roll, choices)
	for _, choice := range choices {
		if v.fill(choice, roll) {
			return true
		}
		v.text, v.claims = v.text[:written], v.claims[:claimed]
	}
	return false
}

func (v *voice) gap(name string, roll dice.Dice) bool {
	if one, many, agrees := strings.Cut(name, "/"); agrees {
		if v.count == 1 {
			return v.write(one)
		}
		return v.write(many)
	}
	if words := v.words[name]; words != "" {
		return v.write(words)
	}
	if slices.Contains(v.tale.book.cast, name) && (name != "place" || v.book == v.tale.book) {
		return v.write(v.castAs(name))
	}
	if slices.Contains(v.book.cast, name) { // the plot is another motif's, and this part has names of its own
		caster := *v
		caster.ledger, caster.utterance = nil, &utterance{}
		return caster.draw(name, v.key.dice().At(hash(name), 0), false) && v.write(string(caster.text))
	}
	if words, count := v.feature(name, roll); count > 0 {
		v.count = count
		return v.write(words)
	}
	return v.draw(name, roll, false)
}
