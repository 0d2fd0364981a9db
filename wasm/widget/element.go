// Package widget reads the attributes of an <undercroft-map>. It needs no browser.
package widget

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Element is what the author has written, and what has happened since.
type Element struct {
	Params     string // a link
	Attributes string // those that are pairs of a link, as a query string
	// Reading is the link that the reader has come to, if any, and Changed names the attributes
	// that have changed since.
	Reading string
	Changed []string
}

// Choice is what the element should show.
type Choice struct {
	Link     string
	Look     string // pairs that win over the link's
	Controls []string
	Replay   bool
}

// Choice keeps the reader's map through any change but to params or plan.
func (e Element) Choice() Choice {
	look := link.Parse(e.Attributes)
	for i, pair := range look {
		if _, plain := param.ParseBool(pair.Value); pair.Name == view.Replay.Name && !plain {
			look[i].Value = "true" // as with any attribute that is a switch
		}
	}
	authors := append(link.Parse(e.Params), look...)
	c := Choice{Link: e.Params, Controls: []string{style.Seed.Name}}
	if names, given := param.Last(authors, view.Controls.Name); given {
		c.Controls = strings.Fields(strings.ReplaceAll(names, ",", " "))
	}
	settings := view.Default()
	settings.Take(authors)
	c.Replay = settings.Replay

	if e.Reading != "" && !slices.Contains(e.Changed, "params") && !slices.Contains(e.Changed, "plan") {
		c.Link, look = e.Reading, nil
		for _, pair := range settings.Pairs() {
			// Without its bar, nothing would lead on from half a map.
			if slices.Contains(e.Changed, pair.Name) || pair.Name == view.Step.Name && slices.Contains(e.Changed, view.Replay.Name) {
				look = append(look, pair)
			}
		}
	}
	c.Look = link.Format(param.Without(param.Without(look, view.Controls.Name), view.Replay.Name))
	return c
}
