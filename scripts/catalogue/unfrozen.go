package main

import (
	"slices"
	"strconv"
	"strings"
)

// unfrozen lists the pages, and the parameters of styles, that are in no release yet and so may still change.
var unfrozen = []string{
	"halls", "motif", "furniture_percent", "water_percent", "levels", "edits", "places",
	"plan-lines", "plan-levels", "plan-mirrored", "plan-mine", "plan-vault", "plan-riverside",
}

// frozenPlans is how many random plans format 1 has.
const frozenPlans = 150

// frozen leaves out whatever is unfrozen.
func frozen(all []page) []page {
	waits := func(name string) bool {
		return slices.ContainsFunc(unfrozen, func(word string) bool { return name == word || strings.HasPrefix(name, word+"-") })
	}
	for i, p := range all {
		all[i].wishes = slices.DeleteFunc(p.wishes, func(w wish) bool {
			n, _ := strconv.Atoi(w.seed)
			return waits(w.seed) || n >= frozenPlans
		})
	}
	return slices.DeleteFunc(all, func(p page) bool { return waits(p.name) })
}
