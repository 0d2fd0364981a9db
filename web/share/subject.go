package share

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/story"
	"github.com/undercroft-maps/undercroft/core/view"
)

// The limits keep a request well within the 128 MB of a Cloudflare Worker.
const (
	MaxCells = 256 * 256
	// MaxSVGCells is lower because an SVG may take 600 bytes a cell, and its scene is held whole.
	MaxSVGCells = 128 * 128
	// MaxWork bounds the microseconds that Settings.Measure expects a map to take.
	MaxWork   = 500_000
	MaxPixels = 4096 * 2048
	// MaxSide bounds each side of a PNG, which is painted in bands as wide as itself.
	MaxSide = 8192
	// MaxPoints bounds the points that a JSON file lists. Corridors share cells, so MaxCells does not.
	MaxPoints = 4 * MaxCells
)

// subject is the map that a link names, measured but not made.
type subject struct {
	settings            *core.Settings
	pairs               []param.Pair
	look                view.Settings
	width, height, work int
	levels              int
}

func readSubject(query string) (subject, error) {
	pairs, err := link.Read(query)
	if err != nil {
		return subject{}, err
	}
	s := subject{pairs: pairs, look: view.Default()}
	s.look.Take(pairs)
	// The picture's size is no parameter of the map, and would earn a note.
	if s.settings, err = core.FromLink(param.Without(s.pairs, sizeName)); err != nil {
		return s, err
	}
	s.width, s.height, s.work, err = s.settings.Measure()
	s.levels = s.settings.LevelCount()
	return s, err
}

// given returns the link's pairs of those names, in that order, and the last of any that it repeats.
func (s subject) given(names ...string) (pairs []param.Pair) {
	for _, name := range names {
		for _, pair := range slices.Backward(s.pairs) {
			if param.Fold(pair.Name) == name {
				pairs = append(pairs, param.Pair{Name: name, Value: pair.Value})
				break
			}
		}
	}
	return pairs
}

// seeded reports whether the link names its seed. If not, each reading of it is another map.
func (s subject) seeded() bool { return core.NamesSeed(s.pairs) }

// query returns the map's canonical link, followed by more pairs.
func (s subject) query(more ...param.Pair) string {
	return link.Format(append(s.settings.Pairs(), more...))
}

// checkLimits refuses a map that has too many cells, or takes too much work.
func (s subject) checkLimits(mostCells int) error {
	if cells := s.width * s.height; cells > mostCells {
		return tooLarge("this map is %d x %d, which is %d cells, and the limit here is %d", s.width, s.height, cells, mostCells)
	}
	if s.work > MaxWork {
		return tooLarge("this map would take about %d ms to make, and the limit here is %d", s.work/1000, MaxWork/1000)
	}
	return nil
}

func tooLarge(format string, values ...any) error {
	return refusal{http.StatusUnprocessableEntity, fmt.Sprintf(format, values...) + "; open the link in the playground, and export it from there"}
}

// blurb returns what a preview says: the title and the hook, as far as the link's view has them.
// A map that has neither, or is past the limits, is told by its settings.
func (s subject) blurb() (title, description string) {
	var front story.Front
	if s.checkLimits(MaxCells) == nil {
		if dungeon, err := s.settings.Generate(); err == nil {
			front = dungeon.SeenIn(s.look.View).Key().Front()
		}
	}
	return cmp.Or(front.Title, s.settings.Seed+": a dungeon from Undercroft"), cmp.Or(front.Hook, s.description())
}

func (s subject) description() string {
	kind := "in the " + s.settings.Style.Title + " style. " + s.settings.Style.Help
	if s.settings.Style == core.Custom {
		kind = "from a plan of its own."
	}
	return fmt.Sprintf("A dungeon map of %d by %d cells, %s", s.width, s.height, kind)
}
