package motif

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
)

const least = `doors wooden
locks iron
arches none
purpose hall
  needs entrance
purpose tomb
  needs goal
purpose green
  needs yard
purpose room
`

func TestEveryMotifReadsAndHasADozenPurposes(t *testing.T) {
	if got := strings.Join(Names, " "); got != "crypt hamlet keep lair mine prison sewer temple" {
		t.Errorf("the motifs are %s", got)
	}
	for _, name := range Names {
		if m, err := Named(name); err != nil || len(m.Purposes) < 12 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEveryFileInTheFolderIsListedUnderItsName(t *testing.T) {
	folder, err := os.ReadDir("motifs")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range folder {
		text, err := os.ReadFile("motifs/" + entry.Name())
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(files, file{strings.TrimSuffix(entry.Name(), ".txt"), string(text)}) {
			t.Errorf("files.go does not list motifs/%s", entry.Name())
		}
	}
}

func TestABadFileIsRefusedAtItsLine(t *testing.T) {
	for more, want := range map[string]string{
		"purpos cell":                                 `line 11: unknown word "purpos"; did you mean "purpose"?`,
		"  middle alter":                              `line 11: unknown furnishing or feature "alter"; did you mean "altar"?`,
		"  midle altar":                               `line 11: unknown word "midle"; did you mean "middle"?`,
		"  needs rund":                                `line 11: unknown trait "rund"; did you mean "round"?`,
		"  area 9-3":                                  `line 11: "3" is not a number from 9`,
		"  wall urn 140%":                             `line 11: "140" is not a number from 0 to 100`,
		"  wall 3":                                    "line 11: name a furnishing or a feature after wall",
		"  beside kitchen":                            `line 11: there is no purpose named "kitchen"`,
		"  holds boss":                                "line 11: a purpose cannot hold a boss",
		"  wall bed:3x3":                              "line 11: a bed that faces that way cannot be 3 x 3",
		"purpose room":                                `line 11: there is already a purpose named "room"`,
		"ground flood":                                "line 11: write it as: ground LANDFORM PERCENT",
		"decay column bed 5%":                         "line 11: column cannot decay to bed",
		"passages\n  scatter column":                  "line 12: a column would not leave a passage clear",
		"furnishing row o=column\n  o.o\n  o.":        "line 13: this row differs in length from the first",
		"furnishing row o=column\n  o.x":              `line 12: the furnishing's first line does not say what "x" is`,
		"furnishing row o=column o=urn":               `line 11: write "o=urn" as a new letter`,
		"furnishing row o=column":                     "line 11: draw the furnishing on indented lines below",
		"furnishing row b=bed\n  bb":                  "line 11: a bed that faces that way cannot be 1 x 1",
		"  area 20-":                                  "line 1: a motif needs a purpose with no limits that needs nothing",
		"furnishing row o=column\n  o.o\n  *.*\n":     "line 13: mark the columns that repeat with one run of *",
		"ground flood 5%\n  middle altar\npurpose xy": "line 12: this line is indented",
	} {
		if _, err := Parse("barrow", least+more); err == nil || !strings.HasPrefix(err.Error(), "barrow.txt, "+want) {
			t.Errorf("%q: got %v, want %s", more, err, want)
		}
	}
	if _, err := Named("cript"); err == nil || !strings.Contains(err.Error(), `"cript"; did you mean "crypt"?`) {
		t.Errorf("a wrong motif: %v", err)
	}
}

func TestAFileSavedOnWindowsReadsTheSame(t *testing.T) {
	if m, err := Parse("barrow", "\ufeff"+strings.ReplaceAll(least+"\twall urn 2", "\n", "\r\n")); err != nil || m.Purpose("room").Placements[0].Most != 2 {
		t.Error(err)
	}
}

func TestAFurnishingGrowsByItsMarkedRowsAndColumns(t *testing.T) {
	m, err := Parse("barrow", least+"  fill colonnade")
	if err != nil {
		t.Fatal(err)
	}
	colonnade := m.Purpose("room").Placements[0].Tries[0].Furnishings[0]
	grown := colonnade.Grow(7, 8, new(Stamp))
	width, height := grown.Width, grown.Height
	got := []byte(strings.Repeat(strings.Repeat(".", width)+"\n", height))
	for _, piece := range grown.Pieces {
		if piece.Bounds.Width*piece.Bounds.Height == 1 && piece.Facing == grid.South {
			got[piece.Bounds.Y*(width+1)+piece.Bounds.X] = 'o'
		}
	}
	if want := ".......\n.o...o.\n.......\n.o...o.\n.......\n.o...o.\n.......\n"; string(got) != want {
		t.Errorf("got\n%s", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(least + "furnishing row o=column b=bench< D=dais\n  o.b | DDD *\n  .*.\npurpose nave\n  fill row or wall shelf:3x1*2,urn 1-2 50%\n")
	f.Add(least + "decay column broken_column 5%\nground flood 9%\noutside\n  wall wagon 3%\n")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse("fuzz", text); err != nil && !strings.HasPrefix(err.Error(), "fuzz.txt, line ") {
			t.Errorf("no line is named: %v", err)
		}
	})
}
