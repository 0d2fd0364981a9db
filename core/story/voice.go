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

// claim is the fingerprint of a sentence, or of a phrase with its round in the lowest bits.
type claim uint64

func claimTo(text string) claim { return claim(dice.New(text).Bits()) * rounds }

type owner struct {
	place Place
	key   *Key
}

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
	// claims are those of the sentence in hand, and count is that of the feature it last named.
	claims []claim
	count  int
	// waiting is a stack of the candidates for each draw in hand: their luck, and then their index.
	waiting []int64
}

// say draws from a table with dice of its own for each turn. It returns nothing if no phrase is true here.
func (v *voice) say(table string, turn int) string {
	v.claims = v.claims[:0]
	text, _ := v.draw(table, v.dice.At(hash(table), turn), true)
	for _, c := range v.claims {
		v.ledger[c] = v.owner
	}
	return text
}

// isFree lets a room have again what it had in the key from before the edits.
func (v *voice) isFree(c claim) bool {
	had := v.ledger[c]
	return (had == nil || had.place == v.place && had.key != v.key) && !slices.Contains(v.claims, c)
}

// draw takes an unused phrase from a table or, failing that, any from its spare table. Only then does
// it use one of its own again, and only when all is said does it repeat a sentence.
func (v *voice) draw(name string, roll dice.Dice, whole bool) (string, bool) {
	own := v.book.tables[name]
	if own == nil {
		return "", false
	}
	for _, try := range [...]struct {
		*table
		first, last int
	}{{own, 0, 0}, {own.spare, 0, rounds - 1}, {own, 1, rounds - 1}, {own.spare, rounds, rounds}, {own, rounds, rounds}} {
		for round, more := try.first, try.table != nil; more && round <= try.last; round++ {
			text, ok, again := v.drawIn(try.table, round, roll, whole)
			if ok {
				return text, true
			}
			more = again
		}
	}
	return "", false
}

// drawIn tries one round of a table. If that fails, it reports whether a later round might not.
func (v *voice) drawIn(t *table, round int, roll dice.Dice, whole bool) (text string, ok, more bool) {
	counts, first := round < rounds && !t.reused, len(v.waiting)
	v.addCandidates(t, roll.At(round, 0))
	for !ok && len(v.waiting) > first {
		p, before := t.phrases[v.takeLuckiest(first)], len(v.claims)
		if use := p.claim + claim(round); counts && !v.isFree(use) {
			more = true
			continue
		} else if counts {
			v.claims = append(v.claims, use)
		}
		text, ok = v.fill(p.text, roll.At(p.hash, round))
		if more, ok = more || ok, ok && (!whole || v.claimSentences(text) || round == rounds); !ok {
			v.claims = v.claims[:before]
		}
	}
	v.waiting = v.waiting[:first]
	return text, ok, more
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

// takeLuckiest takes a candidate off the top of the stack, from first on, and returns its index.
func (v *voice) takeLuckiest(first int) int32 {
	list, best := v.waiting[first:], 0
	for i := range list {
		if list[i] < list[best] {
			best = i
		}
	}
	index := int32(list[best])
	list[best], v.waiting = list[len(list)-1], v.waiting[:len(v.waiting)-1]
	return index
}

func (v *voice) claimSentences(text string) bool {
	for _, sentence := range strings.Split(strings.TrimSuffix(strings.ToLower(unmarked(text)), "."), ". ") {
		c := claimTo(sentence)
		if !v.isFree(c) {
			return false
		}
		v.claims = append(v.claims, c)
	}
	return true
}

// fill makes a phrase's choices and fills its gaps. It fails if a gap names what is not here.
func (v *voice) fill(text string, roll dice.Dice) (string, bool) {
	done := ""
	for {
		start := strings.IndexAny(text, "[{")
		if start < 0 {
			return done + text, true
		}
		done += text[:start]
		fill, closer := v.choose, byte(']')
		if text[start] == '{' {
			fill, closer = v.gap, '}'
		}
		text = text[start+1:]
		end := reach(text, closer)
		words, ok := fill(text[:end], roll.At(len(text), 0))
		if !ok {
			return "", false
		}
		done, text = article(done, words)+words, text[end+1:]
	}
}

func (v *voice) choose(text string, roll dice.Dice) (string, bool) {
	choices, before := split(text), len(v.claims)
	dice.Shuffle(&roll, choices)
	for _, choice := range choices {
		if words, ok := v.fill(choice, roll); ok {
			return words, true
		}
		v.claims = v.claims[:before]
	}
	return "", false
}

func (v *voice) gap(name string, roll dice.Dice) (string, bool) {
	if one, many, agrees := strings.Cut(name, "/"); agrees {
		if v.count == 1 {
			return one, true
		}
		return many, true
	}
	if words := v.words[name]; words != "" {
		return words, true
	}
	if slices.Contains(v.tale.book.cast, name) && (name != "place" || v.book == v.tale.book) {
		return v.castAs(name), true
	}
	if slices.Contains(v.book.cast, name) { // the plot is another motif's, and this part has names of its own
		caster := *v
		caster.ledger, caster.claims = nil, nil
		return caster.draw(name, v.key.dice().At(hash(name), 0), false)
	}
	if words, count := v.feature(name, roll); count > 0 {
		v.count = count
		return words, true
	}
	return v.draw(name, roll, false)
}
