package draw

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

// Overlay is a set of explanations drawn over the map.
type Overlay uint8

// The overlays.
const (
	Route Overlay = 1 << iota
	Distance
	Graph
	Regions
	Suites
	Cuts
)

// Overlays names each overlay.
var Overlays = [...]struct {
	Overlay     Overlay
	Name, Title string
}{
	{Route, "route", "Route"}, {Distance, "distance", "Distance"}, {Graph, "graph", "Room graph"},
	{Regions, "regions", "Regions"}, {Suites, "suites", "Suites"}, {Cuts, "cuts", "BSP cuts"},
}

// OverlayNamed returns the overlay of that name, or 0.
func OverlayNamed(name string) Overlay {
	for _, named := range Overlays {
		if named.Name == name {
			return named.Overlay
		}
	}
	return 0
}

// findings keeps the views of the whole map that overlays have asked for.
type findings struct {
	found             Overlay
	route             []grid.Point
	distances, suites []int32
	farthest          int
	links             []measure.Edge
}

func (p *painter) find() {
	missing := p.Overlays &^ p.found
	p.found |= missing
	if missing&Route != 0 {
		p.route = measure.Route(p.m)
	}
	if missing&Distance != 0 {
		p.distances, p.farthest = measure.Distances(p.m)
	}
	if missing&Suites != 0 {
		p.suites, _ = measure.Suites(p.m)
	}
	if missing&Graph != 0 {
		p.links = measure.RoomGraph(p.m)
	}
}

// paintTints draws the overlays that colour cells, under the walls.
func (p *painter) paintTints() {
	p.find()
	if p.Overlays&Regions != 0 {
		p.tintRegions()
	}
	if p.Overlays&Suites != 0 {
		p.tintFloor(glazes(0xa0), func(cell int) int { return pastelOf(int(p.suites[cell])) })
	}
	if p.Overlays&Distance != 0 {
		// Its lightness falls steadily, so it reads without colour vision.
		stops := [...]Colour{0xfdf08cb8, 0xf9a64ab8, 0xdd4f6bb8, 0x6a2c91b8}
		ramp := make([]Colour, 18)
		for i := range ramp {
			ramp[i] = stops[i/6].Mix(stops[i/6+1], float64(i%6)/6)
		}
		p.tintFloor(ramp, func(cell int) int {
			if steps := p.distances[cell]; steps >= 0 {
				return int(steps) * len(ramp) / (p.farthest + 1)
			}
			return untinted
		})
	}
}

// tintFloor tints the floor, right up to walls that bulge into the rock.
func (p *painter) tintFloor(colours []Colour, choice func(cell int) int) {
	m := p.m
	p.clipped = p.scene.Clip != nil
	p.tint(colours, func(cell int) int {
		if !p.clipped || m.Cells[cell] != level.Rock {
			return choice(cell)
		}
		for _, side := range grid.Sides {
			if beside := m.Point(cell).Step(side); m.Bounds().Contains(beside) && m.IsFloor(beside) {
				return choice(m.Index(beside))
			}
		}
		return untinted
	})
	p.clipped = false
}

func glazes(alpha uint8) []Colour {
	colours := make([]Colour, len(pastels))
	for i, colour := range pastels {
		colours[i] = colour.withAlpha(alpha)
	}
	return colours
}

func (p *painter) tintRegions() {
	var near []int
	for i, region := range p.m.Regions {
		if p.shows(region.Mask.Bounds) {
			near = append(near, i)
		}
	}
	p.tint(glazes(0x70), func(cell int) int {
		at := p.m.Point(cell)
		for i := len(near) - 1; i >= 0; i-- {
			if p.m.Regions[near[i]].Mask.Has(at) {
				return near[i] % len(pastels)
			}
		}
		return untinted
	})
}
