package share

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
)

// frameSize suits a blog's column. In WordPress the frame then asks for the height that it needs.
var frameSize = size{720, 580}

// embeddable lists the paths whose links have an oEmbed. Cloudflare drops the .html of a name.
var embeddable = []string{"", "/", "/m", "/m/", "/index.html", "/embed.html", "/embed"}

// rich is an oEmbed response of that type: https://oembed.com/#section2.3
type rich struct {
	Version         string `json:"version"`
	Type            string `json:"type"`
	Title           string `json:"title"`
	ProviderName    string `json:"provider_name"`
	ProviderURL     string `json:"provider_url"`
	HTML            string `json:"html"`
	Width           int    `json:"width"`
	Height          int    `json:"height"`
	ThumbnailURL    string `json:"thumbnail_url,omitempty"`
	ThumbnailWidth  int    `json:"thumbnail_width,omitempty"`
	ThumbnailHeight int    `json:"thumbnail_height,omitempty"`
}

// oEmbed answers /oembed. It reads the given address, and never fetches it.
func oEmbed(site string, query url.Values) (answer, error) {
	if format := query.Get("format"); format != "" && param.Fold(format) != "json" {
		return answer{}, refusal{http.StatusNotImplemented, "the only format is json"}
	}
	most, err := readMost(query)
	if err != nil {
		return answer{}, err
	}
	if query.Get("url") == "" {
		return answer{}, refusal{http.StatusBadRequest, "url must be a link to a map on " + site}
	}
	s, err := readOurs(site, query.Get("url"))
	if err != nil {
		return answer{}, refusal{http.StatusNotFound, err.Error()}
	}

	a := answer{
		canonical:    fmt.Sprintf("%s/oembed?%s&maxwidth=%d&maxheight=%d", site, s.framed(), most.width, most.height),
		cacheControl: keepMap,
		prepare: func(header http.Header) (body, error) {
			header.Set("Content-Type", "application/json")
			text, err := json.Marshal(s.rich(site, most))
			return bodyOf(text), err
		},
	}
	if !s.seeded() {
		a.cacheControl = keepNot
	}
	return a, nil
}

func (s subject) rich(site string, most size) rich {
	title, _ := s.blurb()
	frame := size{min(frameSize.width, most.width), min(frameSize.height, most.height)}
	response := rich{
		Version: "1.0", Type: "rich", Title: title, ProviderName: "Undercroft", ProviderURL: site + "/",
		Width: frame.width, Height: frame.height,
		// WordPress listens to a frame only if a blockquote leads, and shows that until the frame speaks.
		HTML: fmt.Sprintf(`<blockquote><a href="%s">%s</a></blockquote>`+
			`<iframe src="%s" width="%d" height="%d" title="%s" loading="lazy" allow="fullscreen" frameborder="0" style="max-width:100%%"></iframe>`,
			html.EscapeString(site+"/m?"+s.framed()), html.EscapeString(title),
			html.EscapeString(site+"/embed.html?"+s.framed()), frame.width, frame.height, html.EscapeString(title)),
	}
	thumbnail := previewSize.shrunkTo(most)
	if response.ThumbnailURL = s.preview(site, thumbnail); response.ThumbnailURL != "" {
		response.ThumbnailWidth, response.ThumbnailHeight = thumbnail.width, thumbnail.height
	}
	return response
}

// readOurs reads the map of an address on this site.
func readOurs(site, address string) (subject, error) {
	parsed, err := url.Parse(address)
	_, host, _ := strings.Cut(site, "://")
	ours := err == nil && strings.EqualFold(parsed.Host, host) && slices.Contains(embeddable, parsed.Path)
	if !ours {
		return subject{}, fmt.Errorf("%s is not a link to a map on %s", param.Quote(address), site)
	}
	return readSubject(address)
}

// readMost reads maxwidth and maxheight. Nothing that is offered is larger than a preview.
func readMost(query url.Values) (size, error) {
	most := previewSize
	for _, side := range []struct {
		name   string
		pixels *int
	}{{"maxwidth", &most.width}, {"maxheight", &most.height}} {
		text := query.Get(side.name)
		pixels, good := param.Whole(text, 0, 1<<30)
		if text != "" && !good {
			return most, fmt.Errorf("%s must be a whole number of pixels, not %s", side.name, param.Quote(text))
		}
		if pixels > 0 { // some consumers write 0 for no limit
			*side.pixels = min(*side.pixels, pixels)
		}
	}
	return most, nil
}
