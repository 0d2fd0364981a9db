package plan_test

import (
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/plan"
)

func TestABadMarkOrOrderNamesItsLineAndCause(t *testing.T) {
	const halves = "region a rect 0 0 40 50; region b rect 40 0 40 50; "
	for text, want := range map[string]string{
		"draw r a=alter; #a; end":                   `line 1: unknown mark "alter"`,
		"draw r x=altar; #x; end":                   "line 1: a mark is a letter",
		"draw r a=altar A=urn; #a; end":             "line 1: the letter a is given twice",
		"draw r a=altar facing up; #a; end":         "line 1: facing follows a feature",
		"draw r; ##; #q; end":                       "line 3: a drawing has only",
		"draw r; ###; #+#; ###; end":                "line 3: a door is drawn in the wall",
		"draw r; ++; ##; end":                       "line 2: two doors are side by side",
		"draw r u=urn; .##; +u#; end":               "line 3: something stands in front of a door",
		"draw r u=urn; #u#; end":                    "line 1: what is drawn in room r blocks the way",
		"draw r b=bed; ##; #b; end":                 "line 3: each bed must be drawn as 1 x 2 cells",
		"draw r; <#; #<; end":                       "line 3: a level has only one < ladder",
		"draw r; <#>; end; rooms shape=r count=2":   "line 4: the down ladder shares a room",
		"draw r; #$; end; polyomino pieces=r":       "line 4: the piece r must have no marks",
		"polyomino pieces=tee":                      "line 1: pieces",
		"region r line 1,2":                         "line 1: line takes two or more cells",
		"region r line 1,2 3,4 width=0":             "line 1: width must be a whole number from 1 to 100",
		"region r rect 1 2 3 4 width=2":             "line 1: this region takes no",
		"rooms; secret vault":                       "line 2: secret goes ahead of the line that defines a region",
		"secret region v rect 0 0 9 9 from=x":       `line 1: unknown region "x"`,
		"rooms; optional region v rect 0 0 9 9":     "line 2: region v has no rooms",
		"rooms; ladders up=attic":                   `line 2: unknown region "attic"`,
		"rooms; ladders down=80,3":                  "line 2: down must be a cell from 0,0 to 79,49",
		"walls thick; ladders up=0,0; rooms":        "line 2: the up ladder cannot stand at 0,0",
		"rooms; stock treasure=lots":                "line 2: treasure must be",
		"rooms; connect corridor_width=9":           "line 2: corridor_width must be",
		"rooms; connect corridor_wander=0":          "line 2: corridor_wander must be",
		"rooms; dress ground=lava":                  "line 2: ground must be",
		halves + "in a; rooms; ladders down=b":      "line 5: the down ladder has no room of its own in b",
		halves + "in b; rooms; mirror a b":          "line 5: region a has no rooms to mirror",
		halves + "in a; rooms; road a b":            "line 5: a road needs rooms in both a and b",
		halves + "in a; bsp; in b; bsp; mirror a b": "line 7: the mirror image does not fit",

		"region a rect 0 0 9 9; region b rect 20 20 9 9; in a; hollow; mirror a b":   "line 5: a and b must lie in the same rows",
		"region a rect 0 0 9 9; secret region b rect 20 20 9 9; rooms; route a b":    "line 4: region b gets one way in",
		"secret region a rect 0 0 9 9; optional region b rect 8 8 9 9; rooms":        "line 2: region b overlaps a",
		"draw r; #$; end; rooms shape=r connect_when=during":                         "line 4: the drawn room r has marks",
		"secret region v rect 0 0 20 20; in v; hollow; in all; rooms; ladders up=v":  "line 6: the up ladder has no room of its own in v",
		"region a rect 0 0 41 50; region b rect 41 0 39 50; in a; rooms; mirror a b": "line 5: a is larger than b",
	} {
		p, err := plan.Parse(strings.ReplaceAll(text, "; ", "\n"))
		if err == nil {
			_, err = p.Run("1", false)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}
