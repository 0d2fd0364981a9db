// Sheet draws a contact sheet: the maps of many seeds side by side, in one PNG.
//
//	go run ./scripts/sheet -o sheet.png castle
//	go run ./scripts/sheet -n 1 --theme dark --overlays route 'style=quest&seed=ember&wings=6'
//	go run ./scripts/sheet keep.plan
//	go run ./scripts/sheet -n 1 --cell 32 'style=halls&motif=mine'
//	go run ./scripts/sheet --cell 60 symbols
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

var (
	output     = pflag.StringP("output", "o", "sheet.png", "the file to write")
	count      = pflag.IntP("count", "n", 6, "maps for each argument and theme; the seeds are 1, 2, 3… unless a link has one")
	columns    = pflag.IntP("columns", "c", 0, "maps in a row (by default, what makes the sheet nearly square)")
	width      = pflag.IntP("width", "w", 1800, "the sheet's width in pixels")
	themes     = pflag.StringSlice("theme", []string{draw.Themes[0].Name}, "one or more themes")
	overlays   = pflag.StringSlice("overlays", nil, "any of route, distance, graph, regions, suites and cuts")
	player     = pflag.Bool("player", false, "show the player's view")
	cell       = pflag.Int("cell", 0, "pixels to a cell, in place of the sheet's width; a lone map then has no caption")
	marginalia = pflag.Bool("marginalia", false, "add a title, a scale, a compass and a legend")
	zoom       = pflag.Float64("zoom", 1, "enlarge each map about its middle")
)

// shot is one picture on the sheet.
type shot struct {
	caption string
	m       *level.Map
	// names are written over the picture.
	names   []name
	options draw.Options
}

func main() {
	pflag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: sheet [flags] STYLE|LINK|PLAN-FILE|symbols...")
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
		subjects, err := generate(argument)
		if err != nil {
			return fmt.Errorf("%s: %w", argument, err)
		}
		for _, s := range subjects {
			for _, s.options = range looks {
				if *marginalia {
					s.options.Marginalia = draw.Marginalia{Title: s.caption, Measure: "5 ft", Compass: true, Legend: true}
				}
				shots = append(shots, s)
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

func generate(argument string) (shots []shot, err error) {
	if argument == "symbols" {
		return []shot{specimens()}, nil
	}
	pairs, err := readPairs(argument)
	if err != nil {
		return nil, err
	}
	seeded := false
	for _, pair := range pairs {
		seeded = seeded || pair.Name == "seed"
	}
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
		for _, m := range dungeon.Levels {
			s := shot{caption: strings.Join(append([]string{settings.Style.Name + " " + settings.Seed}, m.Notes...), "; "), m: m}
			if len(dungeon.Levels) > 1 {
				s.caption = "level " + strconv.Itoa(m.LevelNumber()) + " of " + s.caption
			}
			if *player {
				s.m = view.Of(s.m, view.Player)
			}
			shots = append(shots, s)
		}
	}
	return shots, nil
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
