package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/param"
)

// shrink drops every parameter, every line and option of a plan, and every edit that the failure can spare.
func shrink(failure *trial.Failure) *trial.Failure {
	still := func(pairs []param.Pair) bool {
		_, err := trial.RunAndRead(pairs)
		smaller, failed := errors.AsType[*trial.Failure](err)
		if !failed || smaller.Kind != failure.Kind {
			return false
		}
		failure = smaller
		return true
	}
	for i, pair := range slices.Backward(failure.Pairs) {
		stillWith := func(text string) bool {
			pairs := slices.Clone(failure.Pairs)
			pairs[i].Value = text
			return still(pairs)
		}
		switch pair.Name {
		case "style", "seed", "width", "height":
		case "plan":
			shrinkPlan(pair.Value, stillWith)
		case "edits":
			shrinkEdits(pair.Value, stillWith)
		default:
			still(without(failure.Pairs, i))
		}
	}
	return failure
}

func shrinkPlan(text string, still func(string) bool) {
	lines := strings.Split(text, "\n")
	for i := len(lines) - 1; i > 0; i-- { // the first line holds the size
		if fewer := without(lines, i); still(strings.Join(fewer, "\n")) {
			lines = fewer
			continue
		}
		words := strings.Fields(lines[i])
		for j := len(words) - 1; j > 0 && strings.Contains(words[j], "="); j-- {
			if lines[i] = strings.Join(without(words, j), " "); still(strings.Join(lines, "\n")) {
				words = without(words, j)
			}
			lines[i] = strings.Join(words, " ")
		}
	}
}

func shrinkEdits(text string, still func(string) bool) {
	lines := strings.Split(text, "\n")
	for i := range slices.Backward(lines) {
		if fewer := without(lines, i); still(strings.Join(fewer, "\n")) {
			lines = fewer
		}
	}
}

func without[T any](items []T, i int) []T { return slices.Delete(slices.Clone(items), i, i+1) }
