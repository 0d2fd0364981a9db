package draw

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Entry is one line of a legend.
type Entry struct {
	Title string
	Scene *Scene
}

// specimen is something that a legend explains: a sign, or else a symbol and the cells it covers.
type specimen struct {
	title        string
	sign         *sign
	name         string
	across, deep int
}

var (
	lookTitles = [...]string{
		level.Arch: "Archway", level.Wooden: "Wooden door", level.Iron: "Iron door", level.Stone: "Stone door",
		level.Portcullis: "Portcullis", level.Bars: "Barred gate", level.Curtain: "Curtain",
	}
	terrainTitles = [...]string{
		level.Shallows: "Shallow water", level.Deeps: "Deep water", level.Chasm: "Chasm", level.Rubble: "Rubble",
		level.Channel: "Channel", level.Rails: "Rails", level.Field: "Field", level.Road: "Road",
	}
)

// Legend explains what the map holds, each thing in a square scene of that many pixels.
func (d *Drawing) Legend(options Options, size int) (entries []Entry) {
	const span = 1.3 // cells
	window := Window{-span / 2, -span / 2, float64(size) / span, size, size}
	for _, s := range d.specimens(options.theme()) {
		p := d.painter(options, window)
		p.easel = new(easel)
		if p.scene.Background = p.Theme.Floor; p.Theme.manner == typed {
			p.scene.Background = p.Theme.Rock
		}
		p.exhibit([]specimen{s}, func(int) Vec { return Vec{} })
		entries = append(entries, Entry{s.title, p.scene})
	}
	return entries
}

// specimens lists the signs that a theme shows of the map, then its doors, ground and furniture.
func (d *Drawing) specimens(theme *Theme) (all []specimen) {
	used, names := map[*sign]bool{}, map[string]bool{}
	whole := d.painter(Options{Theme: theme}, Window{})
	whole.shown = d.m.Bounds()
	whole.eachThing(func(s *sign, _ grid.Point, _ string) { used[s] = true })
	var looks [len(lookTitles)]bool
	for _, door := range d.m.Doors {
		if looks[door.Look] = true; door.Kind != level.Plain || door.Look == level.Unadorned || theme.manner == typed {
			used[doorSigns[door.Kind]] = true
		}
	}
	for _, s := range signs {
		if used[s] {
			all = append(all, specimen{title: s.title, sign: s})
		}
	}
	for look, title := range lookTitles {
		if looks[look] && title != "" && theme.manner != typed {
			all = append(all, specimen{title, nil, doorSymbol(level.Look(look)), 1, 1})
		}
	}
	if theme.manner != inked {
		return all
	}
	for terrain, title := range terrainTitles {
		if title != "" && slices.Contains(d.m.Terrain, level.Terrain(terrain)) {
			all = append(all, specimen{title, nil, level.TerrainNames[terrain], 1, 1})
		}
	}
	for _, f := range d.m.Features {
		names[f.Kind] = true
	}
	for _, kind := range feature.Kinds() {
		s := specimen{strings.ToUpper(kind.One[:1]) + kind.One[1:], nil, kind.Name, max(kind.Across, 1), max(kind.Deep, 1)}
		if kind.Name == feature.Entrance {
			s.name = "arrow"
		}
		if names[kind.Name] {
			all = append(all, s)
		}
	}
	return all
}

// exhibit draws specimens, each about a cell in size, at the places given for their indexes.
func (p *painter) exhibit(specimens []specimen, place func(int) Vec) {
	var posts []signpost
	for i, s := range specimens {
		switch at := place(i); {
		case s.sign == nil:
			size := 1.0
			if longer := max(s.across, s.deep); longer > 1 {
				size = 1.3 / float64(longer)
			}
			p.stamp(s.name, placing{at, Vec{size, 0}, s.across, s.deep})
		case p.Theme.manner == typed:
			p.typeSign(s.sign, at, s.sign.sample, p.Scale)
		default:
			posts = append(posts, signpost{s.sign, upright(at, 1.05), s.sign.sample})
		}
	}
	p.post(posts)
}
