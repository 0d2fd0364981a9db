package core

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/style"
)

const maxRoll = 1_000_000_000

// Rerolled returns the dungeon's settings with one of its Parts rolled afresh. A style keeps the
// roll in Reroll, and a plan in a seed= in its text.
func (d *Dungeon) Rerolled(part string) *Settings {
	rolls, _ := parseReroll(d.Settings.Reroll) // checked when the dungeon was made
	last, ok := param.Whole(d.plan.SeedOf(part), 1, maxRoll-1)
	if !ok {
		last = 0
	}
	roll := param.Pair{Name: part, Value: strconv.Itoa(last + 1)}
	if i := indexOfRoll(rolls, part); i >= 0 {
		rolls[i] = roll
	} else {
		rolls = append(rolls, roll)
	}
	next := *d.Settings
	next.Reroll = formatReroll(rolls)
	return next.folded()
}

// folded writes the rerolls of the user's own plan into its text, where an edit can change them.
func (s *Settings) folded() *Settings {
	if s.Style != Custom || s.Reroll == "" {
		return s
	}
	d, err := s.prepare()
	if err != nil || len(d.PlanText()) > plan.MaxBytes {
		return s
	}
	rolls, _ := parseReroll(s.Reroll)
	next, parts := *s, []string{}
	for _, level := range d.plan.Levels() {
		parts = append(parts, level.Parts()...)
	}
	next.Plan = d.PlanText()
	next.Reroll = formatReroll(slices.DeleteFunc(rolls, func(roll param.Pair) bool { return slices.Contains(parts, roll.Name) }))
	return &next
}

// Rerolled is Dungeon.Rerolled, without making the map.
func (s *Settings) Rerolled(part string) (*Settings, error) {
	d, err := s.prepare()
	if err != nil {
		return nil, err
	}
	return d.Rerolled(part), nil
}

func (d *Dungeon) applyReroll() error {
	if d.Settings.Reroll == "" {
		return nil
	}
	rolls, err := parseReroll(d.Settings.Reroll)
	for _, roll := range rolls {
		if !d.plan.Reseed(roll.Name, roll.Value) {
			d.Notes = append(d.Notes, "ignored the reroll of "+param.Quote(roll.Name)+": this map has no such part")
		}
	}
	return err
}

// parseReroll reads nw:2,contents:1 as each part and its roll. Roll 0 is the first, and is left out.
func parseReroll(text string) ([]param.Pair, error) {
	value, err := style.Reroll.Parse(text)
	if err != nil || value.Text == "" {
		return nil, err
	}
	var rolls []param.Pair
	for item := range strings.SplitSeq(strings.ToLower(value.Text), ",") {
		part, digits, _ := strings.Cut(item, ":")
		part = strings.TrimSpace(part)
		roll, ok := param.Whole(digits, 0, maxRoll)
		if !ok || part == "" || indexOfRoll(rolls, part) >= 0 {
			return nil, &param.Error{Param: style.Reroll.Name, Message: "reroll must list regions or contents, " +
				"each once and with a whole number, as in nw:2,contents:1, not " + param.Quote(item)}
		}
		if roll > 0 {
			rolls = append(rolls, param.Pair{Name: part, Value: strconv.Itoa(roll)})
		}
	}
	return rolls, nil
}

func formatReroll(rolls []param.Pair) string {
	items := make([]string, len(rolls))
	for i, roll := range rolls {
		items[i] = roll.Name + ":" + roll.Value
	}
	return strings.Join(items, ",")
}

func indexOfRoll(rolls []param.Pair, part string) int {
	return slices.IndexFunc(rolls, func(roll param.Pair) bool { return roll.Name == part })
}
