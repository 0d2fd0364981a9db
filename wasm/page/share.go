//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/snippet"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/controls"
)

const widgetTag = "undercroft-map"

// playersKind is the link that opens in the dark. It takes nothing from the preview.
const playersKind = "players"

// sharer runs the Share dialog. Its preview is the real widget, which is loaded on first use, and
// what is copied is what the preview shows.
type sharer struct {
	p               *page
	dialog, preview element
	loaded          bool // whether the widget is
	// ticked names the controls that the user has ticked, of this style or an earlier one.
	ticked []string
	// opened is the page's link, chosen is what the user has made of it in the preview, and shown
	// is as much of that as this kind of snippet keeps.
	opened, chosen, shown string
	poster                poster
}

func startShare(p *page) {
	s := &sharer{p: p, dialog: p.part("share-dialog"), ticked: []string{style.Seed.Name}}
	p.when(p.part("share"), "click", s.open)
	p.when(p.part("share-title"), "change", s.retitle)
	p.when(s.dialog, "change", s.arrange)
	p.when(s.dialog, "link", func() {
		if now := s.preview.get("link"); now != s.shown && s.dialog.GetAttribute("data-kind") != playersKind {
			s.chosen, s.shown = now, now
			s.write()
		}
	})
	p.when(s.dialog, "close", func() {
		if !s.dialog.is("open") { // it may have been opened again since
			s.preview.do("remove")
			p.root.Call("append", p.part("toast").Value)
		}
	})
	p.watch(func() { // as after Back
		if s.opened != "" && s.dialog.is("open") && p.Link() != s.opened {
			s.open()
		}
	})
	p.when(p.part("share-copy"), "click", func() { p.copy(p.part("share-text").get("value"), "Copied") })
	p.when(p.part("share-picture"), "click", func() { s.poster.save(p) })
}

func (s *sharer) open() {
	p := s.p
	if !p.HasMap() {
		s.dialog.do("close")
		p.messages.toast("There is no map to share yet.")
		return
	}
	if s.opened == "" {
		s.loadWidget()
	}
	s.opened, s.chosen = p.Link(), p.Link()
	if p.Look.Walk && !s.dialog.is("open") {
		s.dialog.find("[name=share-kind][value="+playersKind+"]").set("checked", true)
	}
	s.offerControls(p.Settings.Style)
	p.part("share-title").set("checked", p.Look.Margins&view.Title != 0)
	p.part("share-preview").SetTextContent("")
	s.preview = p.part("share-preview").add(widgetTag, "")
	s.arrange()
	s.dialog.Call("append", p.part("toast").Value) // or the dialog would cover it
	if !s.dialog.is("open") {
		s.dialog.do("showModal")
		s.dialog.find("[name=share-kind]:checked").Focus()
	}
}

func (s *sharer) loadWidget() {
	script := s.dialog.add("script", "")
	script.set("type", "module")
	script.set("src", "widget.js")
	loaded := func(js.Value) {
		s.loaded = true
		s.write()
	}
	await(global("customElements").Call("whenDefined", widgetTag), loaded, func(js.Value) {})
}

func (s *sharer) offerControls(of *style.Style) {
	offered := append([]*param.Spec{style.Seed}, of.Params...)
	if of != core.Custom {
		offered = append(offered, controls.Style)
	}
	list := s.p.part("share-controls")
	list.setText("")
	for _, spec := range append(offered, view.Theme, view.View, controls.Overlays[0]) {
		choice := s.p.clone("choice-of-control", list)
		choice.find("span").setText(spec.Label)
		box := choice.find("input")
		box.set("value", spec.Name)
		box.set("checked", slices.Contains(s.ticked, spec.Name))
	}
}

// retitle puts the title in the link's margins, or takes it out.
func (s *sharer) retitle() {
	look := view.Default()
	pairs, _ := look.Take(link.Parse(s.chosen))
	controls.Flip(&look, controls.Margins[0], s.p.part("share-title").is("checked"))
	s.chosen = link.Format(append(pairs, look.Changes()...))
}

// choices returns the kind of snippet, and what it gives readers to play with.
func (s *sharer) choices() (kind string, names, switches []string) {
	kind = s.dialog.find("[name=share-kind]:checked").get("value")
	if kind != "script" && kind != "iframe" {
		return kind, nil, nil
	}
	for _, box := range s.dialog.all("[name=share-switch]:checked") {
		switches = append(switches, box.get("value"))
	}
	return kind, s.ticked, switches
}

// arrange brings the preview into line with the dialog's choices.
func (s *sharer) arrange() {
	s.ticked = nil
	for _, box := range s.p.part("share-controls").all(":checked") {
		s.ticked = append(s.ticked, box.get("value"))
	}
	kind, names, switches := s.choices()
	if s.shown = s.chosen; kind != "link" && !slices.Contains(switches, view.Replay.Name) { // nothing would lead on from half a map
		s.shown = link.Format(param.Without(link.Parse(s.chosen), view.Step.Name))
	}
	if kind == playersKind {
		s.shown = s.p.PlayersLink()
	}
	s.preview.SetAttribute("controls", strings.Join(names, ","))
	for _, box := range s.dialog.all("[name=share-switch]") {
		s.preview.Call("toggleAttribute", box.get("value"), slices.Contains(switches, box.get("value")))
	}
	s.preview.SetAttribute("params", s.shown)
	s.write()
}

// write spells out what the preview shows.
func (s *sharer) write() {
	p := s.p
	s.poster = posterOf(s.shown)
	kind, names, switches := s.choices()
	address, fits := p.shareAddress(s.shown)
	embed := snippet.Embed{
		Site: p.siteAddress(), Address: address, Link: s.shown, Picture: s.poster.fileName(),
		Columns: s.poster.columns, Rows: s.poster.rows, Controls: names, Switches: switches,
	}
	drawn := fits && s.poster.served()
	if drawn {
		embed.Picture = embed.Site + "map.png?" + s.shown + "&size=1200x800"
	}
	if s.poster.dark {
		embed.Picture = ""
	}
	across, down := s.poster.shape()
	s.preview.style("--undercroft-shape", strconv.Itoa(across)+"/"+strconv.Itoa(down))

	tooLong, text := !fits && kind != "script", "" // the script holds the link in no address
	switch {
	case tooLong:
	case kind == "link", kind == playersKind:
		text = address
	case kind == "markdown":
		text = embed.Markdown()
	case s.loaded:
		if embed.Heights = s.measure(); kind == "script" {
			text = embed.Script()
		} else {
			text = embed.Iframe()
		}
	}
	p.part("share-text").set("value", text)
	p.part("share-copy").set("disabled", text == "")

	// The style sheet shows the hints and choices that suit these.
	s.dialog.SetAttribute("data-kind", kind)
	s.dialog.toggle("drawn", drawn)
	s.dialog.toggle("dark", s.poster.dark)
	s.dialog.toggle("too-long", tooLong)
}

// measure lays out a copy of the preview, which is gone before it can be seen or start.
func (s *sharer) measure() snippet.Heights {
	twin := wrap(s.preview.Call("cloneNode"))
	s.p.root.Call("append", twin.Value)
	defer twin.do("remove")
	twin.style("position", "fixed")
	twin.style("max-width", "none")
	height := func(width, tallest int) int {
		twin.style("width", strconv.Itoa(width)+"px")
		twin.style("--undercroft-tallest", strconv.Itoa(tallest)+"px")
		return int(twin.OffsetHeight())
	}
	return snippet.Heights{
		Narrow: height(snippet.NarrowColumn, snippet.Tallest),
		Wide:   height(snippet.WideColumn, snippet.Tallest),
		Least:  height(snippet.NarrowColumn, 0),
	}
}
