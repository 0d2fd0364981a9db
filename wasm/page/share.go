//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/snippet"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/controls"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

const widgetTag = "undercroft-map"

// sharer runs the Share dialog. Its preview is the real widget, which is loaded on first use, and
// what is copied is what the preview shows.
type sharer struct {
	session.Share
	p               *page
	dialog, preview *element
	loaded          bool   // whether the widget is
	opened          string // the page's link
}

func startShare(p *page) {
	s := &sharer{p: p, dialog: p.part("share-dialog"), Share: session.Share{Ticked: []string{style.Seed.Name}}}
	p.onClick("share", s.open)
	p.when(p.part("share-title"), "change", func() { s.SetTitle(p.part("share-title").is("checked")) })
	p.when(s.dialog, "change", s.arrange)
	p.when(s.dialog, "link", func() {
		if s.Follow(s.preview.get("link")) {
			s.write()
		}
	})
	p.when(s.dialog, "close", func() {
		if !s.dialog.is("open") { // it may have been opened again since
			s.preview.call("remove")
			p.root.adopt(p.part("toast"))
		}
	})
	p.watch(func() { // as after Back
		if s.opened != "" && s.dialog.is("open") && p.Link() != s.opened {
			s.open()
		}
	})
	p.onClick("share-copy", func() { p.copy(p.part("share-text").get("value"), "Copied") })
	p.onClick("share-picture", s.savePoster)
}

func (s *sharer) open() {
	p, fresh := s.p, !s.dialog.is("open")
	if !p.HasMap() {
		s.dialog.call("close")
		p.messages.toast("There is no map to share yet.")
		return
	}
	if s.opened == "" {
		s.loadWidget()
	}
	if s.opened, s.Chosen = p.Link(), p.Link(); fresh && p.Look.Walk {
		s.dialog.find("[name=share-kind][value=players]").set("checked", true)
	}
	p.part("share-controls").empty()
	for _, spec := range controls.Shareable(p.Settings.Style) {
		box := p.clone("choice-of-control", p.part("share-controls")).fill("span", spec.Label).find("input")
		box.set("value", spec.Name)
		box.set("checked", slices.Contains(s.Ticked, spec.Name))
	}
	p.part("share-title").set("checked", p.Look.Margins&view.Title != 0)
	p.part("share-preview").empty()
	s.preview = p.part("share-preview").add(widgetTag, "")
	s.arrange()
	if s.dialog.adopt(p.part("toast")); fresh { // the dialog would cover the toast
		s.dialog.call("showModal")
		s.dialog.find("[name=share-kind]:checked").Focus()
	}
}

func (s *sharer) loadWidget() {
	script := s.dialog.add("script", "")
	script.attribute("type", "module")
	script.attribute("src", "widget.js")
	await(window.object("customElements").Call("whenDefined", widgetTag), func(*element) {
		s.loaded = true
		s.write()
	}, s.p.messages.fail)
}

func (s *sharer) checked(selector string) (values []string) {
	for _, box := range s.dialog.all(selector + ":checked") {
		values = append(values, box.get("value"))
	}
	return values
}

// arrange brings the preview into line with the dialog's choices.
func (s *sharer) arrange() {
	s.Ticked = s.checked("[data-part=share-controls] ")
	s.Arrange(s.checked("[name=share-kind]")[0], s.checked("[name=share-switch]"), s.p.PlayersLink())
	s.preview.SetAttribute("controls", strings.Join(s.Controls, ","))
	for _, box := range s.dialog.all("[name=share-switch]") {
		s.preview.call("toggleAttribute", box.get("value"), slices.Contains(s.Switches, box.get("value")))
	}
	s.preview.SetAttribute("params", s.Shown)
	s.write()
}

// write spells out what the preview shows.
func (s *sharer) write() {
	poster, fits := s.Poster(), fitsAddress(s.Shown)
	drawn := fits && serviceAllows("data-cells", poster.Columns*poster.Rows) && serviceAllows("data-work", poster.Work)
	embed := s.Embed(siteAddress(), shareAddress(s.Shown), drawn)
	s.preview.style("--undercroft-shape", strconv.Itoa(poster.Across)+"/"+strconv.Itoa(poster.Down))
	tooLong, text := !fits && s.Kind != "script", "" // the script holds the link in no address
	if s.Live() && s.loaded {
		embed.Heights = s.measure()
	}
	if !tooLong && (s.loaded || !s.Live()) {
		text = s.Text(embed)
	}
	s.p.part("share-text").set("value", text)
	s.p.part("share-copy").set("disabled", text == "")

	// The style sheet shows the hints and choices that suit these.
	s.dialog.attribute("data-kind", s.Kind)
	s.dialog.toggle("drawn", drawn)
	s.dialog.toggle("dark", poster.Dark)
	s.dialog.toggle("too-long", tooLong)
}

// serviceAllows reports whether there is a share service, and an amount is within one of its limits.
func serviceAllows(limit string, amount int) bool {
	if shareService() == nil {
		return false
	}
	most, _ := strconv.Atoi(shareService().GetAttribute(limit)) // the service wrote it
	return amount <= most
}

// measure lays out a copy of the preview, which is gone before it can be seen or start.
func (s *sharer) measure() snippet.Heights {
	twin := s.preview.call("cloneNode")
	s.p.root.adopt(twin)
	defer twin.call("remove")
	twin.style("position", "fixed")
	twin.style("max-width", "none")
	height := func(width, tallest float64) int {
		twin.style("width", px(width))
		twin.style("--undercroft-tallest", px(tallest))
		return int(twin.OffsetHeight())
	}
	return snippet.Heights{
		Narrow: height(snippet.NarrowColumn, snippet.Tallest),
		Wide:   height(snippet.WideColumn, snippet.Tallest),
		Least:  height(snippet.NarrowColumn, 0),
	}
}

func (s *sharer) savePoster() {
	poster, toast := s.Poster(), s.p.messages.toast
	if bar := s.p.part("share-progress"); bar.is("hidden") { // or one is on its way
		makeFile(poster.Link, "png", poster.Options, bar, func(file *element, _ string) {
			save(poster.Name, file.Value)
			toast("Saved " + poster.Name + ".")
		}, func(cause string) { toast("The picture could not be made: " + cause) })
	}
}
