package share

import (
	"bytes"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/view"
)

// Announce returns a page with the tag from which it learns that the service is present, and which maps it will draw.
func Announce(page []byte) []byte {
	return withTags(page, fmt.Sprintf(`<meta name="share-service" data-cells="%d" data-work="%d">`+"\n", MaxCells, MaxWork))
}

// genericTags matches the page's own Open Graph tags, which give way to a map's.
var genericTags = regexp.MustCompile(`<meta property="og:[^>]*>\s*`)

func withTags(page []byte, tags string) []byte {
	return bytes.Replace(page, []byte("</head>"), []byte(tags+"</head>"), 1)
}

// page answers with the playground. If there are tags, they are made only when it is written.
func (s Service) page(canonical string, tags func() string) answer {
	return answer{canonical: canonical, cacheControl: keepPage, prepare: func(header http.Header) (body, error) {
		header.Set("Content-Type", "text/html; charset=utf-8")
		if tags == nil {
			return bodyOf(s.Page), nil
		}
		return bodyOf(withTags(genericTags.ReplaceAll(s.Page, nil), tags())), nil
	}}
}

// mapPage answers /m and the playground's own address. The page reads the link for itself, so it
// opens whatever the link holds: a map past the limits has no picture, and a bad link has only
// the page's own tags.
func (s Service) mapPage(site, query string) answer {
	m, err := readSubject(query)
	if err != nil || !m.seeded() {
		return s.page(site+"/?", nil)
	}
	address := site + "/m?" + m.shown()
	return s.page(address, func() string { return m.tags(site, address) })
}

func (s subject) tags(site, address string) string {
	title, description := s.blurb()
	var tags strings.Builder
	meta := func(kind, name, content string) {
		fmt.Fprintf(&tags, `<meta %s="%s" content="%s">`+"\n", kind, name, html.EscapeString(content))
	}
	graph := func(name, content string) { meta("property", "og:"+name, content) }
	graph("type", "website")
	graph("site_name", "Undercroft")
	graph("title", title)
	graph("description", description)
	graph("url", address)
	card := "summary"
	if picture := s.preview(site, previewSize); picture != "" {
		card = "summary_large_image"
		graph("image", picture)
		graph("image:type", "image/png")
		graph("image:width", strconv.Itoa(previewSize.width))
		graph("image:height", strconv.Itoa(previewSize.height))
		graph("image:alt", s.description())
	}
	meta("name", "twitter:card", card)
	fmt.Fprintf(&tags, `<link rel="alternate" type="application/json+oembed" href="%s" title="%s">`+"\n",
		html.EscapeString(site+"/oembed?format=json&url="+url.QueryEscape(address)), html.EscapeString(title))
	return tags.String() + s.posterTag()
}

// shown returns the canonical link with all that says how a page or a widget shows the map.
func (s subject) shown() string { return s.query(s.unfogged().Changes()...) }

// unfogged returns the view settings for a place where no fog hides the tabletop's view.
func (s subject) unfogged() view.Settings {
	if s.look.ForPlayers() {
		s.look.View = view.Player
	}
	return s.look
}

// framed is shown for a frame, which with no replay bar could never get past a step.
func (s subject) framed() string {
	if !s.look.Replay {
		s.look.Step = view.Finished
	}
	return s.shown()
}

// preview returns the address of the map's picture, or "" if the map is past the limits, or is
// to be walked in the dark.
func (s subject) preview(site string, pixels size) string {
	f, err := s.picture(pixels.pair())
	if err != nil {
		return ""
	}
	return f.address(site)
}
