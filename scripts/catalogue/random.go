package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/style"
)

// drawn wishes for the first pairs drawn that make a small, sound dungeon of which `wanted` holds.
func drawn(seed string, draw func(trial.Roll) []param.Pair, wanted func(*core.Dungeon) bool) wish {
	const mostCells, mostWork = 100 * 100, 400 * 400
	return wish{seed: seed, pairs: func() []param.Pair {
		roll := dice.New("catalogue", seed)
		for range 1000 {
			pairs := param.Override(draw(roll.Between), core.Seed(seed))
			if d, err := trial.Run(pairs); err == nil && d != nil && wanted(d) {
				if width, height, work, _ := d.Settings.Measure(); width*height <= mostCells && work <= mostWork {
					return pairs
				}
			}
		}
		panic("nothing drawn will do for the seed " + seed)
	}}
}

// randomPlans reach the options, regions and mixtures of steps that no style uses.
func randomPlans() (wishes []wish) {
	for n := range 250 {
		draw := trial.Plan
		if n%25 == 0 {
			draw = trial.StackedPlan
		}
		wishes = append(wishes, drawn(strconv.Itoa(n), draw, func(*core.Dungeon) bool { return true }))
	}
	return wishes
}

// editWishes has each verb by itself on a dressed and a bare map, and then long lists on every style.
func editWishes() (wishes []wish) {
	edited := func(seed, query string, count int, verb edit.Verb) wish {
		return drawn(seed, func(roll trial.Roll) []param.Pair {
			pairs := append(link.Parse(query), core.Seed(seed)...)
			d, err := core.Generate(pairs)
			if err != nil {
				panic(err)
			}
			list := slices.DeleteFunc(trial.Edits(roll, d, count), func(e edit.Edit) bool { return verb != "" && e.Verb != verb })
			return append(pairs, core.Edits(list.String())...)
		}, func(d *core.Dungeon) bool {
			return d.Edited != nil && slices.ContainsFunc(d.Edited.Outcomes, func(o edit.Outcome) bool { return o.Waits == "" })
		})
	}
	for _, verb := range trial.Verbs() {
		wishes = append(wishes, edited(string(verb), "style=halls", 60, verb))
		if verb != edit.Reroll {
			wishes = append(wishes, edited(string(verb)+"-bare", "style=rooms", 60, verb))
		}
	}
	for i, s := range style.All {
		query := "style=" + s.Name + "&width=48&height=40"
		wishes = append(wishes, edited(s.Name+"-bare", query+"&motif=none", 30, ""), edited(s.Name, query+"&levels=2&motif="+motif.Names[i%len(motif.Names)], 40, ""))
	}
	text := edited("text", "style=halls&width=44&height=36", 20, "")
	text.withText = true
	return append(wishes, text)
}

// lineWishes has a few random plans for each form of line, which chance alone might miss.
func lineWishes() (wishes []wish) {
	forms := []string{"optional region", "secret region", " from=", " line ", " mask", "draw ", "shape=hook", "pieces=hook", "chained=true", "ground=water", "ground=chasm"}
	for _, kind := range plan.Steps {
		forms = append(forms, "\n"+kind.Name+" ")
	}
	for _, form := range forms {
		for _, seed := range []string{"1", "2", "3"} {
			wishes = append(wishes, drawn(strings.TrimSpace(form)+"-"+seed, func(roll trial.Roll) []param.Pair {
				for {
					pairs := trial.Plan(roll)
					if text, _ := param.Last(pairs, "plan"); strings.Contains(text, form) {
						return pairs
					}
				}
			}, func(*core.Dungeon) bool { return true }))
		}
	}
	return wishes
}
