package export

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// MaxFoundryCells is the largest map, by area, that is written as a scene. The walls of a larger
// one run to tens of megabytes.
const MaxFoundryCells = 512 * 512

// foundryScene is what Foundry's Import Data reads. Its background is uploaded apart.
type foundryScene struct {
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Padding must be written, since its default would shift every wall.
	Padding int `json:"padding"`
	Grid    struct {
		Type     int     `json:"type"`
		Size     int     `json:"size"`
		Distance float64 `json:"distance"`
		Units    string  `json:"units"`
	} `json:"grid"`
	Background struct {
		Source string `json:"src"`
	} `json:"background"`
	BackgroundColour string `json:"backgroundColor"`
	TokenVision      bool   `json:"tokenVision"`
	Environment      struct {
		Daylight struct {
			Enabled bool `json:"enabled"`
		} `json:"globalLight"`
	} `json:"environment"`
	Walls    []foundryWall    `json:"walls"`
	Lights   []foundryLight   `json:"lights"`
	Drawings []foundryDrawing `json:"drawings"`
	Flags    foundryFlags     `json:"flags"`
	Stats    struct {
		CoreVersion string `json:"coreVersion"`
	} `json:"_stats"`
}

// foundryVersion stamps the scene, which Foundry would otherwise take to be older than version 10,
// and migrate. Foundry refuses a stamp that is newer than itself, so this is 12 and not 13.
const foundryVersion = "12.331"

type foundryFlags struct {
	Undercroft struct {
		Link string `json:"link"`
	} `json:"undercroft"`
}

// Foundry's GRID_TYPES.SQUARE and GRID_MIN_SIZE.
const squareGrid, smallestGrid = 1, 20

func foundryLimits(o Options, width, height int) error {
	if o.Cell != 0 && o.Cell < smallestGrid {
		return &param.Error{Param: view.Cell.Name, Message: fmt.Sprintf("cell must be at least %d for Foundry, not %d", smallestGrid, o.Cell)}
	}
	if err := cmp.Or(needWalls(o), refuseOver(MaxFoundryCells, "foundry", width, height), pngLimits(o, width, height)); err != nil {
		return err
	}
	if tabletopCell(o, width, height) < smallestGrid {
		return &param.Error{Param: view.Cell.Name, Message: fmt.Sprintf(
			"even at Foundry's least cell, this map's picture is past the %d million pixels, or %d on a side, that tabletops take; set cell to %d to try it anyway",
			draw.UsualPixels/1_000_000, draw.UsualSide, smallestGrid)}
	}
	return nil
}

func (j job) sceneName() string {
	if j.Key().Front().Title == "" {
		return j.stem()
	}
	return strings.TrimSuffix(j.front().Title+", "+levelName(j.Dungeon), ", ")
}

func writeFoundry(w *bufio.Writer, j job) error {
	cell := tabletopCell(j.Options, j.Width, j.Height)
	window := draw.Whole(j.Width, j.Height, cell)
	scene := foundryScene{Name: j.sceneName(), Width: window.Width, Height: window.Height, TokenVision: true}
	scene.Grid.Type, scene.Grid.Size = squareGrid, cell
	scene.Background.Source = j.backgroundName()
	scene.Stats.CoreVersion = foundryVersion
	scene.BackgroundColour = fmt.Sprintf("%.7s", j.Drawing().Theme.Rock)
	scene.Flags.Undercroft.Link = "?" + j.link

	scene.Grid.Distance, scene.Grid.Units = j.CellLength()
	scene.Environment.Daylight.Enabled = j.Outdoors
	scene.furnish(j.stage())
	scene.Drawings = []foundryDrawing{}
	if !j.ForPlayers() {
		scene.annotate(j)
	}
	return json.NewEncoder(w).Encode(scene)
}
