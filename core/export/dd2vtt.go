package export

import (
	"bufio"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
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
	Lights [0]square `json:"lights"`
	Link   string    `json:"undercroft_link"`
}

type universalDoor struct {
	Position     square    `json:"position"`
	Bounds       [2]square `json:"bounds"`
	Rotation     float64   `json:"rotation"`
	Closed       bool      `json:"closed"`
	Freestanding bool      `json:"freestanding"`
}

// square is a place in squares from the top left of the picture.
type square struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func squareOf(v draw.Vec) square {
	return square{math.Round((v.X+draw.Margin)*1000) / 1000, math.Round((v.Y+draw.Margin)*1000) / 1000}
}

// forTabletop returns the options with the view that a tabletop needs, whose fog does the hiding.
// The player's view stays, for it asks that the secrets be left out of the file.
func (o Options) forTabletop() Options {
	if o.View == GM {
		o.View = Tabletop
	}
	return o
}

// outline returns the walls and doors for a tabletop, whose fog hides all but a player's.
func (o Options) outline(d *core.Dungeon) draw.Outline {
	if o.View == Tabletop {
		o.View = GM
	}
	return draw.New(o.seen(d)).Outline(o.look())
}

func (o Options) needWalls() error {
	if draw.ThemeNamed(o.Theme).DrawsWalls() {
		return nil
	}
	return &param.Error{Param: themeOption.Name, Message: "theme " + o.Theme + " draws no walls for a tabletop to follow; choose another"}
}

func dd2vttLimits(o Options, width, height int) error {
	return cmp.Or(o.needWalls(), pngLimits(o, width, height))
}

func writeDD2VTT(w *bufio.Writer, d *core.Dungeon, o Options) error {
	cell := cmp.Or(o.Cell, min(tabletopCell, largestCell(d.Width, d.Height, MaxPixels)))
	p := picture(d, o.forTabletop(), draw.Whole(d.Width, d.Height, cell))
	file := universalOf(o.outline(d))
	file.Resolution.Size = square{float64(p.Window.Width / cell), float64(p.Window.Height / cell)}
	file.Resolution.PixelsPerGrid, file.Link = cell, p.Source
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

func universalOf(outline draw.Outline) universalMap {
	file := universalMap{Format: 0.3, Walls: [][]square{}, Doors: []universalDoor{}}
	file.Environment.AmbientLight = "ffffffff"
	for _, wall := range outline.Walls {
		line := make([]square, len(wall))
		for i, v := range wall {
			line[i] = squareOf(v)
		}
		file.Walls = append(file.Walls, line)
	}
	for _, leaf := range outline.Doors {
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
