package story

import (
	"cmp"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/stable"
)

// rounds is how often a chapter may use one phrase, each time with other words in its gaps.
const rounds = 8

// ledger records which room has had each phrase and each sentence of a chapter.
type ledger map[claim]owner

// claim is a phrase in one round, or a sentence.
type claim struct {
	phrase *phrase
	round  int
	text   string
}

type owner struct {
	place Place
	key   *Key
}

// voice says things of one scene.
type voice struct {
	scene
	owner
	tale   *tale
	book   *book
	ledger ledger
	dice   dice.Dice
	// words fills the gaps that the engine knows, such as {side}.
	words map[string]string
	// claims are those of the sentence in hand, and count is that of the feature it last named.
	claims []claim
	count  int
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
	had, taken := v.ledger[c]
	return (!taken || had.place == v.place && had.key != v.key) && !slices.Contains(v.claims, c)
}

// draw takes an unused phrase from a table or, failing that, any from its spare table. Only then does
// it use one of its own again, and only when all is said does it repeat a sentence.
func (v *voice) draw(table string, roll dice.Dice, whole bool) (string, bool) {
	spare := table + "-else"
	for _, try := range [...]struct {
		table       string
		first, last int
	}{{table, 0, 0}, {spare, 0, rounds - 1}, {table, 1, rounds - 1}, {spare, rounds, rounds}, {table, rounds, rounds}} {
		for round, more := try.first, true; more && round <= try.last; round++ {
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
func (v *voice) drawIn(table string, round int, roll dice.Dice, whole bool) (text string, ok, more bool) {
	counts := round < rounds && !slices.Contains(v.book.reused, table)
	for _, p := range v.candidates(table, roll.At(round, 0)) {
		before, use := len(v.claims), claim{phrase: p, round: round}
		if counts && !v.isFree(use) {
			more = true
			continue
		}
		if counts {
			v.claims = append(v.claims, use)
		}
		if text, ok = v.fill(p.text, roll.At(p.hash, round)); ok && (!whole || v.claimSentences(text) || round == rounds) {
			return text, true, true
		}
		v.claims, more = v.claims[:before], more || ok
	}
	return "", false, more
}

var unmarked = strings.NewReplacer("<", "", ">", "")

func (v *voice) claimSentences(text string) bool {
	for sentence := range strings.SplitSeq(strings.TrimSuffix(unmarked.Replace(text), "."), ". ") {
		c := claim{text: strings.ToLower(sentence)}
		if !v.isFree(c) {
			return false
		}
		v.claims = append(v.claims, c)
	}
	return true
}

// candidates lists the phrases whose guards hold, in a random order that favours the particular.
func (v *voice) candidates(table string, roll dice.Dice) (found []*phrase) {
	for _, p := range v.book.tables[table] {
		if (p.plot == "" || p.plot == v.tale.plot && v.book == v.tale.book) && v.allows(p) {
			found = append(found, p)
		}
	}
	luck := func(p *phrase) int {
		own := roll.At(p.hash, 0)
		luck := own.Below(1 << 24)
		if p.plot != "" || p.purposes != nil {
			return luck / 5
		}
		return luck
	}
	stable.Sort(found, func(a, b *phrase) int { return cmp.Compare(luck(a), luck(b)) })
	return found
}

func (v *voice) allows(p *phrase) bool {
	if p.purposes != nil && !slices.Contains(p.purposes, v.purpose) {
		return false
	}
	for _, guard := range p.guards {
		if fact, negated := strings.CutPrefix(guard, "!"); v.has(fact) == negated {
			return false
		}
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
