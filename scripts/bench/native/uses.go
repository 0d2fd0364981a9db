package main

import (
	"io"
	"log"
	"strconv"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/link"
)

// use makes a crypt and does one thing with it: nothing more ("map"), reads its "key", or writes a format.
func use(name string, width, height int) contender {
	const cell = 20 // pixels
	return func(seed int) {
		d := must(core.Generate(core.Style("halls"), core.Text("motif", "crypt"), core.Seed(strconv.Itoa(seed)), core.Size(width, height)))
		switch name {
		case "map":
		case "key":
			d.Key().Rooms(0)
		default:
			if err := export.Write(io.Discard, d, name, export.Options{Cell: cell}); err != nil {
				log.Fatal(err)
			}
		}
	}
}

// forecasts returns the milliseconds that Measure expects of each link.
func forecasts(links []string) (milliseconds []float64) {
	for _, text := range links {
		settings, err := link.Open(text)
		if err != nil {
			log.Fatal(err)
		}
		_, _, work, err := settings.Measure()
		if err != nil {
			log.Fatal(err)
		}
		milliseconds = append(milliseconds, float64(work)/1000)
	}
	return milliseconds
}
