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
	Controls string // names, with spaces between
	Replay   bool
	Entry    bool
}

var switches = []string{view.Replay.Name, view.Entry.Name, view.Ghost.Name, view.Walk.Name}

// Choice keeps the reader's map through any change but to params or plan.
func (e Element) Choice() Choice {
	look := link.Parse(e.Attributes)
	for i, pair := range look {
		if _, plain := param.ParseBool(pair.Value); slices.Contains(switches, pair.Name) && !plain {
			look[i].Value = "true" // as with any attribute that is a switch
		}
	}
	authors := append(link.Parse(e.Params), look...)
	c := Choice{Link: e.Params, Controls: style.Seed.Name}
	if names, given := param.Last(authors, view.Controls.Name); given {
		c.Controls = strings.ReplaceAll(names, ",", " ")
	}
	settings := view.Default()
	settings.Take(authors)
	c.Replay, c.Entry = settings.Replay, settings.Entry

	if e.Reading != "" && !slices.Contains(e.Changed, "params") && !slices.Contains(e.Changed, "plan") {
		c.Link, look = e.Reading, nil
		for _, pair := range settings.Pairs() {
			// Without its bar, nothing would lead on from half a map.
			if slices.Contains(e.Changed, pair.Name) || pair.Name == view.Step.Name && slices.Contains(e.Changed, view.Replay.Name) {
				look = append(look, pair)
			}
		}
	}
	for _, part := range [...]*param.Spec{view.Controls, view.Replay, view.Entry} {
		look = param.Without(look, part.Name)
	}
	c.Look = link.Format(look)
	return c
}
