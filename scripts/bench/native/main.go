// Command native times the native build for make bench. It is a module of its own, so that the
// peer stays out of the main go.mod.
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/undercroft-maps/undercroft/core"
)

// contender makes one map from a seed.
type contender func(seed int)

func main() {
	name := flag.String("race", "cave", "cave, replay, uses (named after the flags), or forecast (of the links there)")
	width := flag.Int("width", 80, "cells")
	height := flag.Int("height", 50, "cells")
	budget := flag.Duration("time", time.Second, "how long to race for")
	firstSeed := flag.Int("seed", 0, "the first of the seeds")
	flag.Parse()

	generate := func(style string, seed int) *core.Dungeon {
		return must(core.Generate(core.Style(style), core.Seed(strconv.Itoa(seed)), core.Size(*width, *height)))
	}
	var contenders []contender
	switch *name {
	case "cave":
		contenders = []contender{func(seed int) { generate("cellular", seed) }, gruidCave(*width, *height)}
	case "replay":
		settings := generate("bsp", 0).Settings
		seeded := func(text string) *core.Settings {
			fresh := *settings
			fresh.Seed = text
			return &fresh
		}
		var d *core.Dungeon
		contenders = []contender{
			func(seed int) { must(seeded("plain" + strconv.Itoa(seed)).Generate()) },
			func(seed int) { d = must(seeded("logged" + strconv.Itoa(seed)).Record()) },
			func(int) { d.Frame(d.Frames() / 2) },
		}
	case "uses":
		for _, name := range flag.Args() {
			contenders = append(contenders, use(name, *width, *height))
		}
	case "forecast":
		report(forecasts(flag.Args()))
		return
	default:
		log.Fatalf("no race is named %q", *name)
	}
	report(race(*budget, *firstSeed, contenders))
}

func report(milliseconds []float64) {
	if err := json.NewEncoder(os.Stdout).Encode(milliseconds); err != nil {
		log.Fatal(err)
	}
}

// race runs the contenders in turn on fresh seeds, and returns the median milliseconds of each.
func race(budget time.Duration, firstSeed int, contenders []contender) []float64 {
	const leastRounds = 5
	samples := make([][]float64, len(contenders))
	for seed, end := 0, time.Now().Add(budget); seed < leastRounds || time.Now().Before(end); seed++ {
		for i, run := range contenders {
			start := time.Now()
			run(firstSeed + seed)
			samples[i] = append(samples[i], time.Since(start).Seconds()*1000)
		}
	}
	medians := make([]float64, len(samples))
	for i, times := range samples {
		slices.Sort(times)
		medians[i] = times[len(times)/2]
	}
	return medians
}

func must(d *core.Dungeon, err error) *core.Dungeon {
	if err != nil {
		log.Fatal(err)
	}
	return d
}
