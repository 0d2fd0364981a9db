package story_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// homes gives the style that each motif is most at home in.
var homes = map[string]string{
	"crypt": "halls", "temple": "halls", "prison": "halls", "sewer": "halls", "mine": "rooms", "lair": "cavern", "keep": "castle", "hamlet": "village",
}

func generate(t testing.TB, query string) *core.Dungeon {
	t.Helper()
	settings, err := link.Open(query)
	if err != nil {
		t.Fatal(err)
	}
	d, err := settings.Generate()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func sentencesOf(d *core.Dungeon) (all []string) {
	key := d.Key()
	texts := append([]string{key.Front().Story}, key.Front().Wanderers...)
	for _, entry := range key.Rooms(0) {
		texts = append(texts, entry.Text())
	}
	for _, text := range append(texts, key.Passages(0)...) {
		all = append(all, strings.Split(strings.TrimSuffix(text, "."), ". ")...)
	}
	return all
}

func TestAHundredKeysDoNotRepeatThemselves(t *testing.T) {
	for _, name := range motif.Names {
		titles, maps, most := map[string]bool{}, map[string]int{}, 0
		words := 0
		for seed := range 100 {
			query := "style=" + homes[name] + "&motif=" + name + "&seed=" + strconv.Itoa(seed)
			d, said, names := generate(t, query), map[string]bool{}, map[string]bool{}
			titles[d.Key().Front().Title] = true
			for _, sentence := range sentencesOf(d) {
				if said[sentence] {
					t.Errorf("?%s says twice: %s", query, sentence)
					continue
				}
				said[sentence] = true
				maps[sentence]++
				words += len(strings.Fields(sentence))
			}
			for _, entry := range d.Key().Rooms(0) {
				length := len(strings.Fields(entry.Text()))
				if length < 15 || length > 60 || names[entry.Name] {
					t.Errorf("?%s: %s has %d words, or the name of another room: %s", query, entry.Name, length, entry.Text())
				}
				names[entry.Name] = true
			}
		}
		for sentence, count := range maps {
			if most = max(most, count); count > 20 {
				t.Errorf("%s: %d maps of 100 say: %s", name, count, sentence)
			}
		}
		if len(titles) < 90 || homes[name] == "halls" && words > 100*1000 {
			t.Errorf("%s is out of bounds", name)
		}
		t.Logf("%s: %d titles, commonest sentence in %d maps, %d words a key", name, len(titles), most, words/100)
	}
}
