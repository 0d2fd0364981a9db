package snippet_test

import (
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/snippet"
)

func TestSnippetsKeepTextAsText(t *testing.T) {
	settings, err := core.FromPairs(slices.Concat(core.Seed("it's \"</b>\" \\ $HOME"), core.Range("room_size", 4, 9), core.Bool("are_connected", false)))
	if err != nil {
		t.Fatal(err)
	}
	const seed = `"it's \"\u003c/b>\" \\ $HOME"`
	for got, want := range map[string]string{
		snippet.Go(settings): "dungeon, err := core.Generate(\n\tcore.Style(\"rooms\"),\n\tcore.Seed(" + seed + "),\n" +
			"\tcore.Range(\"room_size\", 4, 9),\n\tcore.Bool(\"are_connected\", false),\n)",
		snippet.JavaScript(settings): "const map = generate({\n  style: \"rooms\",\n  seed: " + seed + ",\n" +
			"  room_size: [4, 9],\n  are_connected: false,\n});",
		snippet.Command(settings): `undercroft --style rooms --seed 'it'\''s "</b>" \ $HOME' --room-size 4,9 --are-connected=false`,
	} {
		if got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}
