package core_test

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"log"
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/step"
)

func ExampleGenerate() {
	dungeon, err := core.Generate(
		core.Style("rooms"),
		core.Seed("ember"),
		core.Size(80, 50),
		core.Range("room_size", 4, 9),
		core.Int("rooms_count", 12),
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(dungeon.Rooms), "rooms on", dungeon.Width, "x", dungeon.Height)

	up := dungeon.Exits[0]
	fmt.Println("the up ladder is in a room:", dungeon.Cells[dungeon.Index(up)] == level.RoomFloor)
	// Output:
	// 12 rooms on 80 x 50
	// the up ladder is in a room: true
}

func ExamplePlan() {
	_, err := core.Generate(core.Plan("size 40 30\nroms count=5"))
	if bad, ok := errors.AsType[*param.Error](err); ok {
		fmt.Println(bad.Param, bad.Line, bad.Message)
	}
	// Output: plan 2 unknown word "roms"; did you mean "rooms"?
}

func ExampleSettings_Generate() {
	settings, err := link.Open("https://example.org/?style=bsp&seed=ember&width=60")
	if err != nil {
		log.Fatal(err)
	}
	dungeon, err := settings.Generate()
	if err != nil {
		log.Fatal(err)
	}
	var picture bytes.Buffer
	if err := export.Write(&picture, dungeon, "png", export.Options{Theme: "ink", Cell: 16}); err != nil {
		log.Fatal(err)
	}
	_, err = png.Decode(&picture)
	fmt.Println(dungeon.Width, "cells wide; a whole picture:", err == nil)
	// Output: 60 cells wide; a whole picture: true
}

func ExampleDungeon_Rerolled() {
	dungeon, err := core.Generate(core.Style("quest"), core.Seed("ember"))
	if err != nil {
		log.Fatal(err)
	}
	restocked, err := dungeon.Rerolled(plan.Contents).Generate()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(restocked.Settings.Reroll, "keeps the walls:", slices.Equal(restocked.Walls, dungeon.Walls))
	// Output: contents:1 keeps the walls: true
}

func ExampleStyles() {
	for _, style := range core.Styles() {
		for _, spec := range style.Params {
			if style.Name == "rooms" && spec.Name == "transitions_type" {
				fmt.Println(spec.Allowed(), "and by default", spec.Format(spec.Default))
			}
		}
	}
	// Output: one of corridors, portals, both and by default both
}

func Example_step() {
	pitch := &param.Spec{Name: "pitch", Type: param.Int, Min: 6, Max: 40, Default: param.Number(10)}
	vaults := &step.Kind{
		Name: "vaults", Options: []*param.Spec{pitch}, MakesRooms: true,
		Run: func(c *step.Context) error {
			for x := c.Area.X; x+5 <= c.Area.Right() && c.Area.Height >= 4; x += c.Options.Int(pitch) {
				room := grid.Rect{X: x, Y: c.Dice.Between(c.Area.Y, c.Area.Bottom()-4), Width: 5, Height: 4}
				if c.Fits(room) {
					c.AddRect(level.Rect, room)
				}
			}
			return nil
		},
	}
	settings, err := core.FromPairs(core.Plan("size 60 20\nvaults pitch=12\nconnect\npopulate"))
	if err != nil {
		log.Fatal(err)
	}
	settings.Steps = []*step.Kind{vaults}
	dungeon, err := settings.Generate()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(dungeon.Rooms), "vaults")
	// Output: 5 vaults
}
