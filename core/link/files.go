package link

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
)

// savedWith starts the comment in which a plan's file keeps the rest of its map's settings.
const savedWith = "# Saved with "

// PlanFile returns the file for a plan's text, which ends in a comment that holds the seed and any
// rerolls and edits. For a style, whose plan has its rerolls written in, the text is Dungeon.PlanText.
func PlanFile(s *core.Settings, planText string) string {
	if s.Style != core.Custom {
		s = &core.Settings{Style: core.Custom, Seed: s.Seed, Edits: s.Edits}
	}
	planText, _ = cutSavedWith(planText)
	pairs := param.Without(param.Without(s.Pairs(), "plan"), "v") // without v, it can be edited freely
	return strings.TrimRight(planText, "\r\n") + "\n" + savedWith + Format(pairs) + "\n"
}

// ReadPlanFile returns the pairs of a plan's file, for core.FromLink: the plan, and what PlanFile
// saved with it, if it did.
func ReadPlanFile(text string) ([]param.Pair, error) {
	planText, saved := cutSavedWith(text)
	pairs, err := Read(saved)
	return append(pairs, param.Pair{Name: "plan", Value: planText}), err
}

// cutSavedWith finds the comment on any line, since steps may have been added below it.
func cutSavedWith(text string) (planText, query string) {
	at := max(strings.LastIndex("\n"+text, "\n"+savedWith+"seed="), strings.LastIndex("\r"+text, "\r"+savedWith+"seed="))
	if at < 0 {
		return text, ""
	}
	end := at + strings.IndexAny(text[at:]+"\n", "\r\n")
	planText = text[:at]
	if strings.TrimSpace(text[end:]) != "" {
		planText += text[end:] // with the break, so that the lines keep their numbers
	}
	return planText, text[at+len(savedWith) : end]
}

// ExportNotes says where a map that was exported as JSON has been edited in vain. Such a file opens
// by its link, which gave the settings. params and planText are its fields of those names.
func ExportNotes(s *core.Settings, params []param.Pair, planText string) (notes []string) {
	const linkWins = ` from its "link", which wins; to use the edit, save `
	if len(params) > 0 {
		if edited, err := core.FromPairs(params); err != nil || !slices.Equal(edited.Pairs(), s.Pairs()) {
			notes = append(notes, `this file's "params" differ`+linkWins+"that object as a settings file of its own")
		}
	}
	if own, err := s.PlanText(); err == nil && planText != "" && planText != own {
		notes = append(notes, `this file's "plan" differs`+linkWins+"that text as a plan file")
	}
	return notes
}
