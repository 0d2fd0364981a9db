// Sheet draws a contact sheet: the maps of many seeds side by side, in one PNG.
//
//	go run ./scripts/sheet -o sheet.png castle
//	go run ./scripts/sheet -n 1 --theme dark --overlays route 'style=quest&seed=ember&wings=6'
//	go run ./scripts/sheet keep.plan
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

var (
	output   = pflag.StringP("output", "o", "sheet.png", "the file to write")
	count    = pflag.IntP("count", "n", 6, "maps for each argument and theme; the seeds are 1, 2, 3… unless a link has one")
	columns  = pflag.IntP("columns", "c", 0, "maps in a row (by default, what makes the sheet nearly square)")
	width    = pflag.IntP("width", "w", 1800, "the sheet's width in pixels")
	themes   = pflag.StringSlice("theme", []string{draw.Themes[0].Name}, "one or more themes")
	overlays = pflag.StringSlice("overlays", nil, "any of route, distance, graph, regions, suites and cuts")
	player   = pflag.Bool("player", false, "show the player's view")
	zoom     = pflag.Float64("zoom", 1, "enlarge each map about its middle")
)

const captionHeight = 20

// shot is one picture on the sheet.
type shot struct {
	dungeon *core.Dungeon
	options draw.Options
}

func main() {
	pflag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: sheet [flags] STYLE|LINK|PLAN-FILE...")
		pflag.PrintDefaults()
	}
	pflag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "sheet:", err)
		os.Exit(1)
	}
}

func run() error {
	looks, err := readLooks()
	if err != nil {
		return err
	}
	var shots []shot
	for _, argument := range pflag.Args() {
		dungeons, err := generate(argument)
		if err != nil {
			return fmt.Errorf("%s: %w", argument, err)
		}
		for _, dungeon := range dungeons {
			for _, options := range looks {
				shots = append(shots, shot{dungeon, options})
			}
		}
	}
	if len(shots) == 0 {
		return errors.New("name a style, a link or a plan file")
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, layOut(shots)); err != nil {
		return err
	}
	return os.WriteFile(*output, file.Bytes(), 0o644)
}

func readLooks() ([]draw.Options, error) {
	options := draw.Options{Unnumbered: *player, Grid: true}
	for _, name := range *overlays {
		overlay := draw.OverlayNamed(name)
		if overlay == 0 {
			return nil, fmt.Errorf("there is no overlay %q", name)
		}
		options.Overlays |= overlay
	}
	var looks []draw.Options
	for _, name := range *themes {
		if options.Theme = draw.ThemeNamed(name); options.Theme == nil {
			return nil, fmt.Errorf("there is no theme %q", name)
		}
		looks = append(looks, options)
	}
	return looks, nil
}

func generate(argument string) ([]*core.Dungeon, error) {
	pairs, err := readPairs(argument)
	if err != nil {
		return nil, err
	}
	seeded := false
	for _, pair := range pairs {
		seeded = seeded || pair.Name == "seed"
	}
	var dungeons []*core.Dungeon
	for i := range *count {
		settings, err := core.FromLink(pairs)
		if err != nil {
			return nil, err
		}
		if i > 0 || !seeded {
			settings.Seed = strconv.Itoa(i + 1)
		}
		dungeon, err := settings.Generate()
		if err != nil {
			return nil, err
		}
		dungeons = append(dungeons, dungeon)
	}
	return dungeons, nil
}

func readPairs(argument string) ([]param.Pair, error) {
	switch {
	case strings.Contains(argument, "="):
		return link.Parse(argument), nil
	case strings.ContainsAny(argument, "./"):
		text, err := os.ReadFile(argument)
		return core.Plan(string(text)), err
	}
	return core.Style(argument), nil
}

func layOut(shots []shot) image.Image {
	aspect := 0.0
	for _, s := range shots {
		aspect = max(aspect, float64(s.dungeon.Height+2*draw.Margin)/float64(s.dungeon.Width+2*draw.Margin))
	}
	aspect = min(max(aspect, 0.1), 3)
	across := *columns
	if across < 1 {
		across = min(len(shots), int(math.Ceil(math.Sqrt(float64(len(shots))*aspect))))
	}
	w := max(*width/across, 1)
	h := int(float64(w)*aspect) + captionHeight
	sheet := image.NewRGBA(image.Rect(0, 0, w*across, h*((len(shots)+across-1)/across)))
	var painter raster.Painter
	for i, s := range shots {
		m := s.dungeon.Map
		window := draw.Fit(m.Width, m.Height, w, h-captionHeight)
		window.Scale *= *zoom
		window.X = (float64(m.Width) - float64(window.Width)/window.Scale) / 2
		window.Y = (float64(m.Height) - float64(window.Height)/window.Scale) / 2
		caption := &draw.Scene{Width: w, Height: captionHeight, Background: 0x333333ff, Labels: []draw.Label{{
			Text: strings.Join(append([]string{s.dungeon.Settings.Style.Name + " " + s.dungeon.Settings.Seed}, s.dungeon.Notes...), "; "),
			X:    float64(w) / 2, Y: 14, Size: 12, Colour: 0xffffffff,
		}}}
		if *player {
			m = view.Of(m, view.Player)
		}
		corner := image.Pt(i%across*w, i/across*h)
		for _, scene := range []*draw.Scene{caption, draw.New(m).Scene(s.options, window)} {
			painter.Paint(sheet.SubImage(image.Rect(0, 0, w, scene.Height).Add(corner)).(*image.RGBA), scene)
			corner.Y += scene.Height
		}
	}
	return sheet
}
