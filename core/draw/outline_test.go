package draw_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
)

// sideOf returns the two ends of a cell's side, clockwise.
func sideOf(p grid.Point, side grid.Side) (from, to draw.Vec) {
	x, y := float64(p.X), float64(p.Y)
	corners := [5]draw.Vec{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}, {x, y}}
	i := slices.Index(grid.Sides[:], side)
	return corners[i], corners[i+1]
}

// along visits points a short way apart on every wall.
func along(outline draw.Outline, visit func(draw.Vec)) {
	for _, wall := range outline.Walls {
		for i, to := range wall[1:] {
			from := wall[i]
			steps := math.Ceil(8 * math.Hypot(to.X-from.X, to.Y-from.Y))
			for step := 0.0; step <= steps && steps > 0; step++ {
				visit(draw.Vec{X: from.X + (to.X-from.X)*step/steps, Y: from.Y + (to.Y-from.Y)*step/steps})
			}
		}
	}
}

// distanceToWall measures from a point to the nearest side of a cell that has a wall or a door.
func distanceToWall(m *level.Map, sides []uint8, v draw.Vec) float64 {
	least := math.Inf(1)
	near := grid.Rect{X: int(v.X) - 1, Y: int(v.Y) - 1, Width: 3, Height: 3}.Intersect(m.Bounds())
	for i := range near.Width * near.Height {
		p := grid.Point{X: near.X + i%near.Width, Y: near.Y + i/near.Width}
		for _, side := range grid.Sides {
			if a, b := sideOf(p, side); sides[m.Index(p)]&uint8(side) != 0 {
				x, y := min(max(v.X, min(a.X, b.X)), max(a.X, b.X)), min(max(v.Y, min(a.Y, b.Y)), max(a.Y, b.Y))
				least = min(least, math.Hypot(v.X-x, v.Y-y))
			}
		}
	}
	return least
}

func TestWallsAreWithinHalfACellOfTheTrueEdge(t *testing.T) {
	eachOddMap(t, 330, func(t *testing.T, m *level.Map) {
		sides := slices.Clone(m.Walls)
		for _, door := range m.Doors {
			sides[m.Index(door.A)] |= uint8(door.A.Facing(door.B))
		}
		along(draw.New(m).Outline(draw.Options{}), func(v draw.Vec) {
			at := grid.Point{X: int(math.Floor(v.X)), Y: int(math.Floor(v.Y))}
			if slices.ContainsFunc(m.Features, func(f level.Feature) bool { return f.Kind == "entrance" && f.Bounds.Grow(3).Contains(at) }) {
				return
			}
			if distance := distanceToWall(m, sides, v); distance > 0.5+1e-9 {
				t.Fatalf("the wall at %.2f is %.2f cells from any true edge", v, distance)
			}
		})
	})
}

func TestDoorsLieStraightOnTheirEdge(t *testing.T) {
	doors := 0
	eachOddMap(t, 330, func(t *testing.T, m *level.Map) {
		leaves := draw.New(m).Outline(draw.Options{}).Doors
		for _, door := range m.Doors {
			if door.Kind != level.Plain && door.Kind != level.Locked {
				continue
			}
			doors++
			from, to := sideOf(door.A, door.A.Facing(door.B))
			if !slices.ContainsFunc(leaves, func(leaf draw.Leaf) bool {
				// A door may stand a little in or out, or reach across others, but is never askew.
				along := func(v draw.Vec) float64 { return (v.X-from.X)*(to.X-from.X) + (v.Y-from.Y)*(to.Y-from.Y) }
				out := func(v draw.Vec) float64 { return (v.X-from.X)*(to.Y-from.Y) - (v.Y-from.Y)*(to.X-from.X) }
				return leaf.Kind == door.Kind && along(leaf.From) <= 0 && along(leaf.To) >= 1 &&
					math.Abs(out(leaf.From)) <= 0.5 && math.Abs(out(leaf.From)-out(leaf.To)) < 1e-9
			}) {
				t.Errorf("no leaf runs from %v to %v", from, to)
			}
		}
	})
	if doors == 0 {
		t.Error("no map had a door")
	}
}

func TestRoomsTakeTheirShape(t *testing.T) {
	for shape, radius := range map[string]func(x, y float64) float64{
		"round":   math.Hypot,
		"diamond": func(x, y float64) float64 { return math.Abs(x) + math.Abs(y) },
	} {
		m := generate(t, core.Plan("size 30 30\nrooms count=1 shape="+shape), core.Seed("1"))
		b := m.Rooms[0].Bounds
		want := float64(b.Width) / 2
		along(draw.New(m).Outline(draw.Options{}), func(v draw.Vec) {
			if got := radius(v.X-float64(b.X)-want, v.Y-float64(b.Y)-want); math.Abs(got-want) > 0.02 {
				t.Fatalf("%s: the wall at %.2f is %.2f from the middle, want %.2f", shape, v, got, want)
			}
		})
	}
}

func TestOutlineOfTwoRoomsAndADoor(t *testing.T) {
	m := leveltest.ParseThin(t, `
		#########
		#...#...#
		#...#...#
		#...+...#
		#########`)
	want := draw.Outline{
		Walls: [][]draw.Vec{{{0, 0}, {4, 0}, {4, 2}, {0, 2}, {0, 0}}, {{2, 0}, {2, 1}}},
		Doors: []draw.Leaf{{From: draw.Vec{2, 1}, To: draw.Vec{2, 2}, Kind: level.Plain}},
	}
	if got := draw.New(m).Outline(draw.Options{}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
