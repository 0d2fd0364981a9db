package snippet

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// The widths of the two columns that a widget is measured in, and the most height that fits a
// phone's screen, in CSS pixels.
const (
	NarrowColumn = 340
	WideColumn   = 720
	Tallest      = 660
)

// Heights is what a browser's layout makes of a widget, in CSS pixels.
type Heights struct {
	Narrow, Wide int
	Least        int // in the narrow column, with the map at its smallest
}

// Embed writes the ways to put a map on another page. The user's text is only ever in them
// percent-encoded, as part of a link.
type Embed struct {
	Site    string // the address of the site's folder
	Address string // the link to pass on
	Link    string // its query string
	Picture string // the poster's address, or "" for a map that is to be walked in the dark

	Columns, Rows int
	Controls      []string
	Switches      []string // the attributes that need no value, such as replay
	Heights       Heights
}

const invitation = "Walk this dungeon in the dark"

// Script returns the element. It has its size from the start, so the page does not shift when the script arrives.
func (e Embed) Script() string {
	switches := ""
	for _, name := range e.Switches {
		switches += " " + name
	}
	poster := "<img" + attribute("src", e.Picture) + attribute("alt", e.title()) + ` loading="lazy" style="width:100%;height:100%;object-fit:contain">`
	if e.Picture == "" {
		poster = "<a" + attribute("href", e.Address) + ">" + invitation + "</a>"
	}
	return `<script type="module"` + attribute("src", e.Site+"widget.js") + "></script>\n<undercroft-map" +
		attribute("params", e.Link) + attribute("controls", strings.Join(e.Controls, ",")) + switches +
		attribute("style", "display:block;width:100%;"+e.Heights.css()) +
		">\n  " + poster + "\n</undercroft-map>"
}

// Iframe returns a frame of embed.html.
func (e Embed) Iframe() string {
	framed := append(link.Parse(e.Link), param.Pair{Name: view.Controls.Name, Value: strings.Join(e.Controls, ",")})
	for _, name := range e.Switches {
		framed = append(framed, param.Pair{Name: name, Value: "true"})
	}
	return "<iframe" + attribute("src", e.Site+"embed.html?"+link.Format(framed)) + attribute("title", e.title()) +
		attribute("width", strconv.Itoa(WideColumn)) + attribute("height", strconv.Itoa(e.Heights.tallest())) +
		` loading="lazy" allow="fullscreen"` + attribute("style", "max-width:100%;border:0;"+e.Heights.css()) + "></iframe>"
}

// Markdown returns a picture that links to the map.
func (e Embed) Markdown() string {
	if e.Picture == "" {
		return "[" + invitation + "]" + destination(e.Address)
	}
	return "[![" + e.title() + "]" + destination(e.Picture) + "]" + destination(e.Address)
}

func (e Embed) title() string {
	return "A dungeon map of " + strconv.Itoa(e.Columns) + " by " + strconv.Itoa(e.Rows) + " cells"
}

func (h Heights) tallest() int { return max(h.Wide, h.Narrow) }

// css runs from the narrow height to the wide one. A box cannot follow its own width, but where
// that matters, on a phone, it is nearly the screen's.
func (h Heights) css() string {
	px := func(pixels int) string { return strconv.Itoa(pixels) + "px" }
	const phone = NarrowColumn + 16 // with a page's margins
	slope := 100 * (h.tallest() - h.Narrow) / (WideColumn - NarrowColumn)
	between := px(h.Narrow-slope*phone/100) + " + " + strconv.Itoa(slope) + "vw"
	return "height:min(" + between + "," + px(h.tallest()) + ",92vh);min-height:" + px(h.Least)
}

// attribute writes one whose value is an address or our own text, and so has no quote in it.
func attribute(name, value string) string {
	return " " + name + `="` + strings.ReplaceAll(value, "&", "&amp;") + `"`
}

// destination writes an address as Markdown does. The site's path may have brackets in it.
func destination(address string) string {
	return "(" + strings.ReplaceAll(strings.ReplaceAll(address, "(", "%28"), ")", "%29") + ")"
}
