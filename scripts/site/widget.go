package main

import (
	"fmt"
	"html"
	"net/url"
	"path"
	"regexp"

	"github.com/undercroft-maps/undercroft/web/share"
)

const examplePost = "post/index.html"

// postedWidget matches a widget of the example post: its params, any plan, and its poster's address.
var postedWidget = regexp.MustCompile(`<undercroft-map params="([^"]*)"(?:[^>]*\splan="([^"]*)")?[^>]*>\s*<img src="([^"]*)"`)

// finishWidget checks the widget's weight, and draws the example post's posters, which therefore
// always show the maps that take their place.
func (s site) finishWidget() error {
	for _, match := range postedWidget.FindAllStringSubmatch(string(s[examplePost]), -1) {
		link, poster := html.UnescapeString(match[1]), path.Join(path.Dir(examplePost), match[3])
		if plan := html.UnescapeString(match[2]); plan != "" {
			link += "&plan=" + url.QueryEscape(plan)
		}
		var err error
		if s[poster], _, err = share.Poster(link); err != nil {
			return fmt.Errorf("%s: %w", poster, err)
		}
	}
	return s.checkSize("widget.js", widgetLimit, "widget.js")
}
