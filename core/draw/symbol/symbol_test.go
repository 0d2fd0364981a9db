package symbol_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/feature"
)

func TestEveryKindHasADrawingOfItsSize(t *testing.T) {
	for _, kind := range feature.Kinds() {
		if len(symbol.All()[kind.Name]) == 0 {
			t.Errorf("%s has no drawing", kind.Name)
		}
		for i, s := range symbol.All()[kind.Name] {
			if !kind.Fits(s.Across, s.Deep) || kind.Square && !s.Scaled && s.Across > 1 {
				t.Errorf("%s is drawn for %d x %d cells, and scaled is %v", kind.Name, s.Across, s.Deep, s.Scaled)
			}
			if i == 0 && (s.Across != max(kind.Across, 1) || s.Deep != max(kind.Deep, 1)) {
				t.Errorf("%s has no drawing of its smallest size", kind.Name)
			}
		}
	}
}

func TestPartsAreReadIntoTiersAndShapes(t *testing.T) {
	set, err := symbol.Parse(`
stool loose  # a comment
  wood raised poly 0 -50 ~50 0 0 50
  fine dash 10 0 20 0 mirror along 25 10
  stone box -5 -5 5 5`)
	if err != nil {
		t.Fatal(err)
	}
	s := set["stool"][0]
	if want := []symbol.Node{{0, -0.5, false}, {0.5, 0, true}, {0, 0.5, false}}; !s.Loose || !s.Parts[0].Raised || !reflect.DeepEqual(s.Parts[0].Shapes[0].Nodes, want) {
		t.Errorf("the seat is %+v", s.Parts[0])
	}
	if lines := s.Parts[1]; lines.Tier != 0 || len(lines.Shapes) != 2 || lines.Shapes[1].Nodes[1].X != -0.2 || lines.Along != (symbol.Repeat{Gap: 0.25, Inset: 0.1}) {
		t.Errorf("the lines are %+v", lines)
	}
	if s.Parts[2].Tier != 1 {
		t.Error("a later wash must cover what comes before it")
	}
}

func TestPickTakesTheLargestThatFitsAndSharesOutItsVariants(t *testing.T) {
	set, _ := symbol.Parse("tree\ntree 2x2\ntree 2x2\ntree 4x4\n")
	for _, c := range []struct {
		cells int
		share float64
		want  int
	}{{1, 0.9, 0}, {2, 0, 1}, {3, 0.99, 2}, {9, 0.5, 3}} {
		if got := slices.Index(set["tree"], set.Pick("tree", c.cells, c.cells, c.share)); got != c.want {
			t.Errorf("%+v picks drawing %d", c, got)
		}
	}
}

func TestAnErrorNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"  ink disc 0 0 1":          "line 1: a part comes before any name",
		"a\n\nb huge":               "line 3: huge is not a size, scaled, loose or wild",
		"a\n  gold disc 0 0 1":      "line 2: gold is not a paint",
		"a\n  ink disc 0 0":         "line 2: there is no disc with 2 numbers",
		"a\n  ink disc 0 0 1.5":     "line 2: 1.5 is not a whole number",
		"a\n  ink along 0 5":        "line 2: there is no along with 2 numbers",
		"a\n  ink squiggle 1 2 3 4": "line 2: there is no squiggle with 4 numbers",
	} {
		if _, err := symbol.Parse(text); err == nil || err.Error() != want {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}
