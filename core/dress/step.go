package dress

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/populate"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The settings at which a place is as its motif's file describes it.
const (
	usualFurniture = 60
	usualWater     = 25
)

// The words of Ground.
const usualGround, dryGround, waterGround, chasmGround = "usual", "dry", "water", "chasm"

// The options of Step.
var (
	Motif = &param.Spec{
		Name: "motif", Label: "Motif", Type: param.Choice, Group: param.Basics,
		Choices: append([]string{motif.None}, motif.Names...), Default: param.Word(motif.None),
		Help: "What kind of place this is. It gives rooms purposes, furniture and a story, and moves no wall.",
	}
	Furniture = &param.Spec{
		Name: "furniture_percent", Label: "Furniture", Type: param.Int, Group: param.Contents,
		Max: 100, Default: param.Number(usualFurniture), Help: "How fully a motif furnishes its rooms.",
	}
	Water = &param.Spec{
		Name: "water_percent", Label: "Water", Type: param.Int, Group: param.Contents,
		Max: 100, Default: param.Number(usualWater),
		Help: "How wet a motif's place is: dry at 0, as such places usually are at 25, and all awash at 100.",
	}
	Ground = &param.Spec{
		Name: "ground", Label: "Ground", Type: param.Choice, Group: param.Contents,
		Choices: []string{usualGround, dryGround, waterGround, chasmGround}, Default: param.Word(usualGround),
		Help: "Keep water and chasms out of the region, or fill it with one. Bridges and fords keep every way open.",
	}
)

// Step dresses the map, or the region that its line is in.
var Step = &step.Kind{
	Name:    "dress",
	Help:    "Makes the region a place: purposes, furniture, terrain and a way in. A later line overrides an earlier one.",
	Options: []*param.Spec{Motif.WithDefault(param.Word("crypt")), Furniture, Water, Ground},
	Phase:   step.Dress,
	Bares:   func(options param.Values) bool { return options.Text(Motif) == motif.None },
	Dress:   run,
}

func run(job *step.DressContext) (err error) {
	tracts, bare := make([]tract, len(job.Lines)), true
	for i, line := range job.Lines {
		t, name := &tracts[i], ""
		t.mask = &grid.Mask{Bounds: job.Map.Bounds()}
		if line.Region != nil {
			t.mask, name = &line.Region.Mask, line.Region.Name
		}
		if !line.Bare() {
			if t.Motif, err = motif.Named(line.Options.Text(Motif)); err != nil {
				return err
			}
			bare = false
		}
		t.furniture, t.water, t.contents = line.Options.Int(Furniture), line.Options.Int(Water), job.Stock.Int(populate.Contents)
		t.ground = line.Options.Text(Ground)
		t.land = *dice.New(job.Seed, name, line.RegionSeed, "dress", line.Seed)
		t.things = *dice.New(job.Seed, name, line.RegionSeed, "dress", line.Seed, job.ContentsSeed)
	}
	if !bare {
		build.Spare[dresser](job.Spares).dress(job.Map, &recipe{tracts: tracts, orders: *job.Orders})
	}
	return nil
}
