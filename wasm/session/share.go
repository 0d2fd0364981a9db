package session

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/filename"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/snippet"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Share is what the user has chosen in the Share dialog.
type Share struct {
	Kind string // link, players, script, iframe or markdown
	// Ticked names the controls that the user has ticked. Controls and Switches are what readers get of this kind.
	Ticked, Controls, Switches []string
	// Chosen is the link that the user has come to in the preview, and Shown is as much of it as this kind keeps.
	Chosen, Shown string
}

// Live reports whether readers get a map that runs.
func (s *Share) Live() bool { return s.Kind == "script" || s.Kind == "iframe" }

// Arrange turns to a kind. That for players shows their link, which takes nothing from the preview.
func (s *Share) Arrange(kind string, switches []string, playersLink string) {
	if s.Kind, s.Shown, s.Controls, s.Switches = kind, s.Chosen, nil, nil; s.Live() {
		s.Controls, s.Switches = s.Ticked, switches
	}
	if kind == "players" {
		s.Shown = playersLink
	} else if kind != "link" && !slices.Contains(s.Switches, view.Replay.Name) { // nothing would lead on from half a map
		s.Shown = link.Format(param.Without(link.Parse(s.Chosen), view.Step.Name))
	}
}

// Follow takes in the link that the preview has come to, and reports whether that changes anything.
func (s *Share) Follow(text string) bool {
	changed := text != s.Shown && s.Kind != "players"
	if changed {
		s.Chosen, s.Shown = text, text
	}
	return changed
}

// SetTitle puts the title in the chosen link's margins, or takes it out.
func (s *Share) SetTitle(on bool) {
	look := view.Default()
	pairs, _ := look.Take(link.Parse(s.Chosen))
	if look.Margins &^= view.Title; on {
		look.Margins |= view.Title
	}
	s.Chosen = link.Format(append(pairs, look.Changes()...))
}

// Poster is the picture that stands in for a shared map.
type Poster struct {
	Map
	Across, Down int // in cells, with its margin
	Name         string
	Options      []param.Pair // make it no larger than a blog's column needs
	Dark         bool         // the map is to be walked, so a picture would give it away
}

// Poster returns that of the shown link, which the page or the widget wrote, and is therefore good.
func (s *Share) Poster() *Poster {
	const longerSide = 1200 // pixels
	look := view.Default()
	pairs, _ := look.Take(link.Parse(s.Shown))
	settings, _ := core.FromLink(pairs)
	m, _ := mapOf(settings)
	options := look.ForFile().Changes()
	o := &Poster{Map: m, Across: m.Columns + 2*draw.Margin, Down: m.Rows + 2*draw.Margin, Dark: look.Walk}
	o.Name = filename.Stem(settings, m.Columns, m.Rows, options) + "-poster.png"
	o.Options = append(options, param.Pair{Name: view.Cell.Name, Value: strconv.Itoa(max(longerSide/max(o.Across, o.Down), 1))})
	return o
}

// Embed gathers all but the Heights of a snippet. Its picture is a saved file, unless a service has drawn it.
func (s *Share) Embed(site, address string, drawn bool) *snippet.Embed {
	o := s.Poster()
	e := &snippet.Embed{Site: site, Address: address, Link: s.Shown, Picture: o.Name, Columns: o.Columns, Rows: o.Rows, Controls: s.Controls, Switches: s.Switches}
	if o.Dark {
		e.Picture = ""
	} else if drawn {
		e.Picture = site + "map.png?" + s.Shown + "&size=1200x800"
	}
	return e
}

// Text returns what there is to copy.
func (s *Share) Text(e *snippet.Embed) string {
	switch s.Kind {
	case "script":
		return e.Script()
	case "iframe":
		return e.Iframe()
	case "markdown":
		return e.Markdown()
	}
	return e.Address
}
