package motif

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/param"
)

// oneOf finds a word among the known ones, or says which one may have been meant.
func (p *parser) oneOf(what, word string, known []string) int {
	i := slices.Index(known, word)
	if i < 0 {
		p.fail(param.Unknown(what, word, known))
	}
	return i
}

func (p *parser) kind(word string) *feature.Kind {
	kind := feature.Named(word)
	if kind == nil {
		p.fail(param.Unknown("furnishing or feature", word, feature.Names()))
	}
	return kind
}

func (p *parser) number(word string, least, most int) int {
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		p.fail(param.Quote(word), " is not a number from ", strconv.Itoa(least), " to ", strconv.Itoa(most))
	}
	return n
}

func (p *parser) percent(word string) int { return p.number(strings.TrimSuffix(word, "%"), 0, 100) }

// unbounded is the most of a range that is written without one, as in 20-.
const unbounded = 1 << 30

// span reads 3, 2-5 or 20-.
func (p *parser) span(word string) (least, most int) {
	low, high, ranged := strings.Cut(word, "-")
	switch least = p.number(low, 0, unbounded); {
	case !ranged:
		return least, least
	case high == "":
		return least, unbounded
	}
	return least, p.number(high, least, unbounded)
}

func (p *parser) traits(words []string) (traits Traits) {
	for _, word := range words {
		traits |= 1 << p.oneOf("trait", word, traitNames[:])
	}
	return traits
}

// readMix reads choices with optional weights, as in stone*3,iron.
func readMix[T any](p *parser, word string, read func(string) T) (mix []T) {
	for _, part := range strings.Split(word, ",") {
		name, times, weighted := strings.Cut(part, "*")
		choice := read(name)
		if !weighted {
			times = "1"
		}
		for range p.number(times, 1, 1000) {
			mix = append(mix, choice)
		}
	}
	return mix
}
