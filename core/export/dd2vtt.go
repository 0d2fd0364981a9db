package export

import (
	"bufio"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// universalMap is a Universal VTT file but for its image. Importers fail on null for a list.
type universalMap struct {
	Format     float64 `json:"format"`
	Resolution struct {
		Origin        square `json:"map_origin"`
		Size          square `json:"map_size"`
		PixelsPerGrid int    `json:"pixels_per_grid"`
	} `json:"resolution"`
	Walls       [][]square      `json:"line_of_sight"`
	Objects     [0]square       `json:"objects_line_of_sight"`
	Doors       []universalDoor `json:"portals"`
	Environment struct {
		BakedLighting bool   `json:"baked_lighting"`
		AmbientLight  string `json:"ambient_light"`
	} `json:"environment"`
	Lights []universalLight `json:"lights"`
	Link   string           `json:"undercroft_link"`
}

type universalDoor struct {
	Position     square    `json:"position"`
	Bounds       [2]square `json:"bounds"`
	Rotation     float64   `json:"rotation"`
	Closed       bool      `json:"closed"`
	Freestanding bool      `json:"freestanding"`
}

type universalLight struct {
	Position  square  `json:"position"`
	Range     int     `json:"range"` // in squares
	Intensity float64 `json:"intensity"`
	Colour    string  `json:"color"` // AARRGGBB
	Shadows   bool    `json:"shadows"`
}

// square is a place in squares from the top left of the picture.
type square struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func squareOf(v draw.Vec) square {
	return square{math.Round((v.X+draw.Margin)*1000) / 1000, math.Round((v.Y+draw.Margin)*1000) / 1000}
}

func needWalls(o Options) error {
	if draw.ThemeNamed(o.Theme).DrawsWalls() {
		return nil
	}
	return &param.Error{Param: view.Theme.Name, Message: "theme " + o.Theme + " draws no walls for a tabletop to follow; choose another"}
}

func dd2vttLimits(o Options, width, height int) error {
	return cmp.Or(needWalls(o), pngLimits(o, width, height))
}

func writeDD2VTT(w *bufio.Writer, j job) error {
	cell := tabletopCell(j.Options, j.Width, j.Height)
	p := j.background().toScale(cell)
	file := universalOf(j.stage())
	file.Resolution.Size = square{float64(p.Window.Width / cell), float64(p.Window.Height / cell)}
	file.Resolution.PixelsPerGrid, file.Link = cell, "?"+j.link
	head, err := json.Marshal(file)
	if err != nil {
		return err
	}

	// The image is streamed into the object as its last field.
	fmt.Fprintf(w, `%s,"image":"`, head[:len(head)-1])
	image := base64.NewEncoder(base64.StdEncoding, w)
	if err := cmp.Or(p.WritePNG(image), image.Close()); err != nil {
		return err
	}
	_, err = w.WriteString("\"}\n")
	return err
}

func universalOf(s stage) universalMap {
	file := universalMap{Format: 0.3, Walls: [][]square{}, Doors: []universalDoor{}, Lights: []universalLight{}}
	file.Environment.AmbientLight = "ffffffff"
	for _, l := range s.lights {
		file.Lights = append(file.Lights, universalLight{squareOf(l.at), l.reach, 1, "ff" + flameColour, true})
	}
	// Columns are not among the objects, which some importers never read.
	for _, wall := range slices.Concat(s.Walls, s.columns) {
		line := make([]square, len(wall))
		for i, v := range wall {
			line[i] = squareOf(v)
		}
		file.Walls = append(file.Walls, keptWhole(line)...)
	}
	for _, leaf := range s.Doors {
		from, to := squareOf(leaf.From), squareOf(leaf.To)
		if leaf.Kind == level.Secret { // the format has no secret doors
			file.Walls = append(file.Walls, []square{from, to})
			continue
		}
		file.Doors = append(file.Doors, universalDoor{
			Position: square{(from.X + to.X) / 2, (from.Y + to.Y) / 2}, Bounds: [2]square{from, to},
			Rotation: math.Atan2(to.Y-from.Y, to.X-from.X), Closed: true,
		})
	}
	return file
}

// keptWhole cuts a line wherever a short segment starts. Foundry's importer drops such a point
// unless it is an end, which would pull the wall away from a door or wall that meets it there.
func keptWhole(line []square) (parts [][]square) {
	const short = 0.301 // squares, just past the importer's measure
	first := 0
	for i := 1; i < len(line)-1; i++ {
		if math.Hypot(line[i+1].X-line[i].X, line[i+1].Y-line[i].Y) < short {
			parts, first = append(parts, line[first:i+1]), i
		}
	}
	return append(parts, line[first:])
}
