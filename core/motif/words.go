package motif

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/param"
)

// indexOf finds a word among the known ones, or says which one may have been meant.
func indexOf(what, word string, known []string) (int, error) {
	if i := slices.Index(known, word); i >= 0 {
		return i, nil
	}
	return 0, errors.New(param.Unknown(what, word, known))
}

// oneOf returns a reader of the names of an enumeration.
func oneOf[T ~uint8](what string, names []string) func(string) (T, error) {
	return func(word string) (T, error) {
		i, err := indexOf(what, word, names)
		return T(i), err
	}
}

func kindNamed(word string) (*feature.Kind, error) {
	if kind := feature.Named(word); kind != nil {
		return kind, nil
	}
	return nil, errors.New(param.Unknown("furnishing or feature", word, feature.Names()))
}

func readNumber(word string, least, most int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		return 0, errors.New(param.Quote(word) + " is not a number from " + strconv.Itoa(least) + " to " + strconv.Itoa(most))
	}
	return n, nil
}

func readPercent(word string) (int, error) { return readNumber(strings.TrimSuffix(word, "%"), 0, 100) }

// unbounded is the most of a range that is written without one, as in 20-.
const unbounded = 1 << 30

// readRange reads 3, 2-5 or 20-.
func readRange(word string) (least, most int, err error) {
	low, high, ranged := strings.Cut(word, "-")
	if least, err = readNumber(low, 0, unbounded); err != nil || !ranged {
		return least, least, err
	}
	if high == "" {
		return least, unbounded, nil
	}
	most, err = readNumber(high, least, unbounded)
	return least, most, err
}

// readMix reads choices with optional weights, as in stone*3,iron.
func readMix[T any](word string, read func(string) (T, error)) (mix Mix[T], _ error) {
	for _, part := range strings.Split(word, ",") {
		name, times, weighted := strings.Cut(part, "*")
		choice, err := read(name)
		weight := 1
		if err == nil && weighted {
			weight, err = readNumber(times, 1, 1000)
		}
		if err != nil {
			return mix, err
		}
		for range weight {
			mix = append(mix, choice)
		}
	}
	return mix, nil
}

func readTraits(words []string) (traits Traits, err error) {
	for _, word := range words {
		i, err := indexOf("trait", word, traitNames[:])
		if err != nil {
			return 0, err
		}
		traits |= 1 << i
	}
	return traits, nil
}
