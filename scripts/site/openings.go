package main

import (
	"bytes"
	"fmt"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

// openingSeeds were picked for their looks, with scripts/sheet.
var openingSeeds = []string{"thorn", "salt", "myrrh"}

// opening is a map that a first visit may show: as a picture at once, and then alive.
type opening struct {
	Link    string `json:"link"`
	Picture string `json:"picture"`
	Ground  string `json:"ground"` // the colour round the picture
}

// addOpenings draws them, and lists them for each kind of screen.
func (s site) addOpenings() (map[string][]opening, error) {
	openings := map[string][]opening{}
	for screen, theme := range map[string]string{"light": "ink", "dark": "dark"} {
		for _, seed := range openingSeeds {
			visit := session.New(func() {})
			visit.Visit(session.Entry{}, theme)
			visit.ChooseSeed(seed)
			picture, ground, err := drawOpening(visit.Link())
			if err != nil {
				return nil, fmt.Errorf("the opening %s: %w", visit.Link(), err)
			}
			openings[screen] = append(openings[screen], opening{visit.Link(), s.addHashed("opening", ".svg", picture), ground})
		}
	}
	return openings, nil
}

func drawOpening(query string) (svg []byte, ground string, err error) {
	pairs, look := link.Parse(query), view.Default()
	look.Take(pairs)
	settings, err := core.FromLink(pairs)
	if err != nil {
		return nil, "", err
	}
	dungeon, err := settings.Generate()
	if err != nil {
		return nil, "", err
	}
	var file bytes.Buffer
	err = export.WriteSVGPoster(&file, dungeon, look)
	return file.Bytes(), look.Drawing().Theme.Rock.String(), err
}

// heaviestOpening names the picture that counts towards the first load.
func (b *bundler) heaviestOpening() (name string) {
	for _, openings := range b.openings {
		for _, o := range openings {
			if len(b.site[o.Picture]) > len(b.site[name]) {
				name = o.Picture
			}
		}
	}
	return name
}
