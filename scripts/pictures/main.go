// Pictures redraws the pictures in docs/pictures. Run it from the top of the repository.
package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
)

const folder = "docs/pictures"

type picture struct {
	name, link    string
	width, height int
}

// placeSeeds holds a seed for each place that has a better one than ember.
var placeSeeds = map[string]string{"crypt": "thorn", "temple": "candle"}

func main() {
	pictures := []picture{{"hero", "style=halls&seed=salt&margins=title", 1400, 1200}}
	for _, place := range core.Places() {
		seed := cmp.Or(placeSeeds[place.Name], "ember")
		pictures = append(pictures, picture{"place-" + place.Name, link.Format(place.Pairs) + "&seed=" + seed, 700, 540})
	}
	for _, style := range core.Styles() {
		size := "&width=60&height=44"
		switch style.Name {
		case "halls":
			size = ""
		case "growth", "polyomino", "maze":
			size = "&width=45&height=33" // they fill every cell, and would be a blur
		}
		pictures = append(pictures, picture{style.Name, "seed=ember&style=" + style.Name + size, 700, 540})
	}
	for _, theme := range draw.Themes {
		pictures = append(pictures, picture{"theme-" + theme.Name, "style=halls&seed=ember&width=34&height=24&theme=" + theme.Name, 556, 400})
	}
	for _, p := range pictures {
		if err := p.save(); err != nil {
			fmt.Fprintf(os.Stderr, "pictures: %s: %v\n", p.name, err)
			os.Exit(1)
		}
	}
}

func (p picture) save() error {
	settings, err := link.Open(p.link)
	if err != nil {
		return err
	}
	dungeon, err := settings.Generate()
	if err != nil {
		return err
	}
	look := view.Default()
	look.Take(link.Parse(p.link))
	options, drawing := look.Drawing(), draw.New(dungeon.Map)
	options.Marginalia = look.Marginalia(dungeon.Key().Front().Title)
	var file bytes.Buffer
	painted := raster.Picture{Drawing: drawing, Options: options, Window: drawing.Fit(options, p.width, p.height), Compact: true}
	if err := painted.WritePNG(&file); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, p.name+".png"), file.Bytes(), 0o644)
}
