package plan_test

import (
	"fmt"
	"hash/crc32"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/plan"
)

const branching = "size 90 50\nregion side rect 33 12 24 26\nregion hub rect 2 12 24 26\nregion goal rect 64 12 24 26\n" +
	"in hub\nrooms count=3\nin side\nrooms count=3\nin goal\nrooms count=3\n" +
	"route hub goal locks=true # first\r\nROUTE hub side locks=true\npopulate locks=1"

func TestAFormat1LinkWithBranchingRoutesKeepsItsMap(t *testing.T) {
	for seed, want := range []uint32{0x5bf8e3fc, 0x64dd949a, 0x6cf42d0} { // as release 1 made them
		for _, query := range []string{"v=1&", ""} {
			query += "seed=" + strconv.Itoa(seed) + "&plan=" + url.QueryEscape(branching)
			for range 2 { // the second time by the link that is written today
				settings, err := link.Open(query)
				if err != nil {
					t.Fatal(err)
				}
				d, err := settings.Generate()
				if err != nil {
					t.Fatal(err)
				}
				var doors, items []any
				for _, door := range d.Doors {
					doors = append(doors, door.A, door.Kind, door.Key)
				}
				for _, item := range d.Items {
					items = append(items, struct{ kind, at, key any }{item.Kind.String(), item.At, item.Key})
				}
				if crc32.ChecksumIEEE(fmt.Append(d.Tiles().Text(), items, doors)) != want {
					t.Errorf("?%s is another map", query)
				}
				query = link.Format(settings.Pairs())
			}
		}
	}
}

func TestMigrationTouchesOnlyRoutesThatHaveCompany(t *testing.T) {
	want := strings.ReplaceAll(branching, "locks=true", "locks=true chained=true")
	if got := plan.Migrate(branching); got != want || plan.Migrate(got) != want {
		t.Errorf("got %q", got)
	}
	for _, text := range []string{plan.Examples[1].Text, "roms", strings.ReplaceAll(want, "chained=true", "chained=false")} {
		if got := plan.Migrate(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
