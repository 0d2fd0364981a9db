package core_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/link"
)

func TestAMapIsTheSameWhateverItsBuilderMadeBefore(t *testing.T) {
	spell := func(d *core.Dungeon, err error) string {
		if err != nil {
			return err.Error()
		}
		text, err := json.Marshal(d.Levels)
		if err != nil {
			t.Fatal(err)
		}
		return strings.NewReplacer("[]", "null", `""`, "null").Replace(string(text)) // an empty list is as good as none
	}
	var b build.Builder
	roll, styles := dice.New("reuse"), core.Styles()
	for range 150 {
		pairs := trial.Plan(roll.Between) // many of which fail half way
		if roll.Percent(60) {
			pairs = trial.Settings(roll.Between, styles[roll.Below(len(styles))])
		}
		settings, err := core.FromPairs(pairs)
		if err != nil {
			t.Fatal(err)
		}
		if spell(settings.GenerateIn(&b)) != spell(settings.Generate()) {
			t.Fatal("another map came of", link.Format(pairs))
		}
	}
}
