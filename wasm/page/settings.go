//go:build js

package page

import (
	"cmp"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// open shows the map of a link. A bad link is reported, and no other map is drawn in its place.
func (p *page) open(text string) {
	p.look = studio.DefaultLook()
	pairs, err := link.Read(text)
	pairs, notes := p.look.Take(append(pairs, link.Parse(p.option("look"))...))
	var settings *core.Settings
	if err == nil {
		settings, err = core.FromLink(pairs)
	}
	var wanted subject
	if err == nil {
		wanted, err = p.viewer.subjectOf(settings)
	}
	if err != nil {
		p.refuseLink(pairs, studio.Refusal(err))
		return
	}
	p.linkNotes = append(notes, settings.Notes...)
	wanted.fromLink = true
	p.adopt(wanted)
	p.changed()
}

// refuseLink empties the view, and puts what can be saved of a bad link in the controls.
func (p *page) refuseLink(pairs []param.Pair, refusal studio.Message) {
	p.settings, p.linkNotes, p.refusedLink = salvage(pairs), nil, bridge.Query(pairs)
	if p.settings.Style == core.Custom {
		p.editor.offer(p.settings.Plan)
		p.editor.recall(p.settings.Plan)
		seed := p.settings.Seed // with it, mending the plan gives the map that was meant
		p.settings = startingSettings()
		p.settings.Seed = seed
	}
	p.viewer.clear()
	p.changed()
	p.editor.blame(refusal)
	p.messages.fail("This link's map cannot be shown: "+refusal.Text("error"), "Draw a different map", func() {
		p.choose(p.settings, "")
	})
}

// salvage returns a link's settings without the values that are bad.
func salvage(pairs []param.Pair) *core.Settings {
	for {
		settings, err := core.FromLink(pairs)
		if err == nil {
			return settings
		}
		rest := param.Without(pairs, studio.Refusal(err).Text("param"))
		if len(rest) == len(pairs) {
			return startingSettings()
		}
		pairs = rest
	}
}

// startingSettings returns the settings of the first map that a visitor sees.
func startingSettings() *core.Settings {
	settings, _ := core.FromPairs(core.Style("quest")) // a style's defaults are always good
	return settings
}

// choose moves on to new settings, and reports whether they are good. Changes that belong to one
// gesture, such as a drag, make one entry in the browser's history.
func (p *page) choose(settings *core.Settings, gesture string) bool {
	wanted, err := p.viewer.subjectOf(settings)
	if err != nil {
		p.refuse(studio.Refusal(err))
		return false
	}
	p.linkNotes, p.look.Step = nil, studio.Finished
	p.address.begin(gesture)
	p.adopt(wanted)
	if gesture != "" && !wanted.remote && wanted.link != p.viewer.shown.link {
		p.address.write() // the rest can follow the map, which arrives before the next paint
	} else {
		p.changed()
	}
	return true
}

func (p *page) adopt(wanted subject) {
	p.settings = wanted.settings
	p.tuned[p.settings.Style.Name] = p.settings
	if p.settings.Style == core.Custom {
		p.editor.offer(p.settings.Plan)
	}
	p.messages.forgive()
	p.editor.forgive()
	p.viewer.want(wanted)
}

// refuse reports a bad value or plan beside the last good map.
func (p *page) refuse(refusal studio.Message) {
	p.messages.fail(refusal.Text("error"), "", nil)
	p.editor.blame(refusal)
}

// chooseSeed keeps the settings and changes the seed.
func (p *page) chooseSeed(seed, gesture string) {
	next := *p.settings
	next.Seed, next.Reroll = seed, ""
	p.choose(&next, gesture)
}

// chooseStyle keeps the seed, and takes the rest as the user last had it in that style.
func (p *page) chooseStyle(name string) {
	last, known := p.tuned[name]
	switch {
	case name == p.settings.Style.Name && p.viewer.wanted.link != "":
	case name == core.Custom.Name:
		p.editor.restore()
	case known:
		next := *last
		if next.Notes = nil; next.Seed != p.settings.Seed {
			next.Seed, next.Reroll = p.settings.Seed, ""
		}
		p.choose(&next, "")
	default:
		p.chooseDefaults(name)
	}
}

// chooseDefaults keeps the seed, and takes the rest from a style's defaults.
func (p *page) chooseDefaults(name string) {
	if settings, err := core.FromPairs(append(core.Style(name), core.Seed(p.settings.Seed)...)); err == nil {
		p.choose(settings, "")
	}
}

// lookChanged follows a change to p.look.
func (p *page) lookChanged() {
	p.viewer.invalidate()
	p.changed()
}

// link returns the query string of the map that was asked for, with the view settings.
func (p *page) link() string {
	// A refused link is kept, for the playground is the place to mend it.
	return link.Format(append(link.Parse(cmp.Or(p.viewer.wanted.link, p.refusedLink)), p.look.Changes()...))
}
