package export_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

func middleOf(r grid.Rect) draw.Vec {
	return draw.Vec{X: float64(r.X) + float64(r.Width)/2 + draw.Margin, Y: float64(r.Y) + float64(r.Height)/2 + draw.Margin}
}

// crossings counts the barriers between two places.
func crossings(barriers []barrier, from, to draw.Vec) (count int) {
	left := func(a, b, v draw.Vec) bool { return (b.X-a.X)*(v.Y-a.Y) < (b.Y-a.Y)*(v.X-a.X) }
	for _, b := range barriers {
		if left(from, to, b.from) != left(from, to, b.to) && left(b.from, b.to, from) != left(b.from, b.to, to) {
			count++
		}
	}
	return count
}

func TestFlamesAreLightsAndColumnsStopSight(t *testing.T) {
	d := opened(t, "style=halls&motif=temple&seed=1")
	options := export.Options{Cell: 20}
	universal, foundry := written(t, d, "dd2vtt", options), written(t, d, "foundry", options)
	var file, scene struct {
		Lights []struct {
			Position draw.Vec
			Range    float64
			Color    string
			X, Y     float64
			Config   struct{ Dim float64 }
		}
		Grid struct{ Distance float64 }
	}
	if json.Unmarshal(universal, &file) != nil || json.Unmarshal(foundry, &scene) != nil {
		t.Fatal("a file is not JSON")
	}
	barriers, _, _ := readDD2VTT(t, universal)
	lights, columns := 0, 0
	for _, f := range d.Features {
		kind, at := feature.Named(f.Kind), middleOf(f.Bounds)
		if kind.Light {
			one, other := file.Lights[lights], scene.Lights[lights]
			if lights++; one.Position != at || other.X != at.X*20 || other.Y != at.Y*20 ||
				len(one.Color) != 8 || one.Range < 2 || other.Config.Dim != one.Range*scene.Grid.Distance {
				t.Errorf("the %s at %v gives %+v and %+v", f.Kind, at, one, other)
			}
		}
		if kind.Opaque {
			columns++
			west, east := draw.Vec{X: at.X - 0.4, Y: at.Y}, draw.Vec{X: at.X + 0.4, Y: at.Y}
			if crossings(barriers, west, east) < 2 || crossings(readFoundry(t, foundry), west, east) < 2 {
				t.Errorf("one can see through the column at %v", at)
			}
		}
	}
	if lights == 0 || columns == 0 || len(file.Lights) != lights || len(scene.Lights) != lights {
		t.Errorf("%d columns, and %d flames give %d and %d lights", columns, lights, len(file.Lights), len(scene.Lights))
	}
}

func TestTheWayInIsOpenAndNothingElseIs(t *testing.T) {
	ways := 0
	for _, query := range []string{"style=halls", "style=halls&motif=keep", "style=cellular&motif=lair", "style=cavern&motif=mine", "style=castle&motif=keep"} {
		for seed := range 4 {
			d := opened(t, query+"&seed="+strconv.Itoa(seed))
			barriers := readFoundry(t, written(t, d, "foundry", export.Options{}))
			way := d.Features[slices.IndexFunc(d.Features, func(f level.Feature) bool { return f.Kind == feature.Entrance })]
			cells := way.Bounds.Intersect(d.Bounds().Grow(draw.Margin - 1))
			end := cells.Edge(way.Facing.Opposite()).Centre()
			if d.Bounds().Contains(end) && d.Cells[d.Index(end)] != level.Rock {
				continue // a stair from above
			}
			outside, inside := end.Step(way.Facing.Opposite()), cells.Edge(way.Facing).Centre()
			if ways++; crossings(barriers, middleOf(grid.Spot(outside)), middleOf(grid.Spot(inside))) > 0 {
				t.Errorf("?%s&seed=%d: the way in is barred", query, seed)
			}
			if !d.Outdoors {
				wantNoLooseEnds(t, barriers)
				wantSameSpaces(t, d.Map, barriers, func(level.DoorKind) bool { return true })
			}
		}
	}
	if ways < 12 {
		t.Errorf("only %d maps had a way in", ways)
	}
}

func TestACaveHasFewWalls(t *testing.T) {
	d, drawn := opened(t, "style=cellular&seed=1"), 0
	for _, wall := range draw.New(d.Map).Outline(draw.Options{}).Walls {
		drawn += len(wall) - 1
	}
	walls := len(readFoundry(t, written(t, d, "foundry", export.Options{})))
	if t.Logf("%d walls are drawn, and %d written", drawn, walls); walls > drawn/3 {
		t.Error("that is too many")
	}
}

func TestAPNGPrintsAtAnInchToACell(t *testing.T) {
	_, chunk, found := bytes.Cut(written(t, vault(t), "png", export.Options{Cell: 70}), []byte("pHYs"))
	if !found || math.Round(float64(binary.BigEndian.Uint32(chunk))*0.0254) != 70 || !bytes.Equal(chunk[:4], chunk[4:8]) || chunk[8] != 1 {
		t.Errorf("the resolution is % x", chunk[:min(9, len(chunk))])
	}
}
