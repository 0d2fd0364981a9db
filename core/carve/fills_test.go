package carve

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

func runFill(tb testing.TB, kind *step.Kind, b *build.Builder, seed int, options ...param.Setting) *build.Builder {
	tb.Helper()
	if err := kind.Run(&step.Context{Builder: b, Options: options, Dice: dice.New(strconv.Itoa(seed))}); err != nil {
		tb.Fatal(err)
	}
	return b
}

// inDrawnRegion returns a thin builder that is confined to the cells drawn as dots.
func inDrawnRegion(drawing string) *build.Builder {
	rows := strings.Fields(drawing)
	b := build.New(len(rows[0]), len(rows), false, false)
	b.Enter(&level.Region{Name: "here", Mask: grid.MaskOf(b.Map.Bounds(), func(p grid.Point) bool { return rows[p.Y][p.X] == '.' })})
	return b
}

// wantRooms compares the builder with a drawing in which rooms are letters, in the order that
// they were carved, corridors are dots and rock is -.
func wantRooms(t *testing.T, b *build.Builder, drawing string) {
	t.Helper()
	if got, want := drawRooms(b), strings.Join(strings.Fields(drawing), "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func drawRooms(b *build.Builder) string {
	rows := make([]string, b.Map.Height)
	for y := range rows {
		row := []byte(strings.Repeat("-", b.Map.Width))
		for x := range row {
			if cell := b.Cell(x, y); b.RoomAt(cell) != 0 {
				row[x] = byte('A' + (b.RoomAt(cell)-1)%26)
			} else if b.SpaceAt(cell) != 0 {
				row[x] = '.'
			}
		}
		rows[y] = string(row)
	}
	return strings.Join(rows, "\n")
}

// awkwardGround returns a builder of any size, in a region of any shape, perhaps partly used.
func awkwardGround(d *dice.Dice) *build.Builder {
	most := []int{12, 40, 100}[d.Below(3)]
	b := build.New(d.Between(5, most), d.Between(5, most), d.Percent(50), false)
	bounds := b.Map.Bounds()
	if d.Percent(30) {
		b.AddRect(level.Rect, grid.Rect{X: d.Between(1, bounds.Width-3), Y: d.Between(1, bounds.Height-3), Width: 2, Height: 2})
	}
	salt, gap := d.Bits(), d.Below(bounds.Width)
	masks := []func(grid.Point) bool{
		func(p grid.Point) bool { return grid.InDisc(p, bounds.Centre(), min(bounds.Width, bounds.Height)/2) },
		func(p grid.Point) bool { return p.X != gap },
		func(p grid.Point) bool { return dice.Mix(salt+uint64(p.X/3*999+p.Y/2))%16 != 0 },
		func(p grid.Point) bool { return p.X == gap },
	}
	if i := d.Below(2 * len(masks)); i < len(masks) {
		b.Enter(&level.Region{Name: "here", Mask: grid.MaskOf(bounds, masks[i])})
	}
	return b
}

func anyOptions(d *dice.Dice, kind *step.Kind) (options param.Values) {
	for _, spec := range kind.Options {
		most := max(spec.Max, 1)
		if d.Percent(80) {
			most = min(most, max(100, spec.Min), 3*spec.Default.Low+spec.Default.High+1)
		}
		low := []int{spec.Min, most, d.Between(spec.Min, most), d.Between(spec.Min, most)}[d.Below(4)]
		if d.Percent(70) {
			options = append(options, spec.Is(param.Between(low, d.Between(low, most))))
		}
	}
	return options
}

var fills = []*step.Kind{Grow, Polyomino, Cellular, Maze, Castle, Village}

// spaces lists each cell's space.
func spaces(b *build.Builder) (all []int32) {
	for cell := range b.Stride * (b.Map.Height + 2) {
		all = append(all, b.SpaceAt(cell))
	}
	return all
}

func TestFillsKeepTheBuildersRulesOnAnyGround(t *testing.T) {
	for _, kind := range fills {
		t.Run(kind.Name, func(t *testing.T) {
			for seed := range 1500 {
				d := dice.New(kind.Name, strconv.Itoa(seed))
				b := awkwardGround(d)
				before := spaces(b)
				free := make([]bool, len(before))
				for cell := range free {
					free[cell] = b.Free(cell)
				}
				whole, rooms := b.Untouched() && b.Region == nil, len(b.Map.Rooms)
				runFill(t, kind, b, seed, anyOptions(d, kind)...)
				fault := groundFault(b, free, before)
				if len(b.Map.Rooms) == rooms && (whole || len(b.Map.Notes) == 0) {
					fault = "no room, and no reason"
				}
				if whole && (kind == Maze || kind == Village) && b.Graph.Suites != 1 {
					fault = "not connected"
				}
				if fault != "" {
					t.Fatalf("seed %d, thick %v: %s\n%s", seed, b.Map.Thick, fault, drawRooms(b))
				}
			}
		})
	}
}

func groundFault(b *build.Builder, free []bool, before []int32) string {
	sets := grid.NewSets(len(before))
	for cell, space := range spaces(b) {
		if space != before[cell] && !free[cell] {
			return fmt.Sprint("took a cell that was not free at ", b.Point(cell))
		}
		if space == 0 {
			continue
		}
		below := cell + b.Stride
		for i, next := range [4]int{cell + 1, below, below - 1, below + 1} {
			if i < 2 && b.SpaceAt(next) == space {
				sets.Join(cell, next)
			}
			if !b.Map.Thick || b.SpaceAt(next) == 0 {
				continue
			}
			if b.RoomAt(cell) != 0 && b.RoomAt(next) != 0 && b.SpaceAt(next) != space {
				return fmt.Sprint("two rooms touch at ", b.Point(cell))
			}
			if i >= 2 && b.SpaceAt(below) == 0 && b.SpaceAt(next-b.Stride) == 0 {
				return fmt.Sprint("floor touches at a corner at ", b.Point(cell))
			}
		}
	}
	for _, room := range b.Map.Rooms {
		spans := b.Spans(room.ID)
		for _, span := range spans {
			if sets.Find(int(span.Start)) != sets.Find(int(spans[0].Start)) {
				return fmt.Sprint("a room is in pieces at ", room.Bounds)
			}
		}
		if room.Shape == level.Round && !fillsItsDisc(b, room) {
			return fmt.Sprint("a round room is not round at ", room.Bounds)
		}
	}
	return ""
}

func fillsItsDisc(b *build.Builder, room level.Room) bool {
	r := room.Bounds
	for y := r.Y; y < r.Bottom(); y++ {
		for x := r.X; x < r.Right(); x++ {
			if grid.InDisc(grid.Point{X: x, Y: y}, r.Centre(), r.Width/2) != (b.RoomAt(b.Cell(x, y)) == room.ID) {
				return false
			}
		}
	}
	return r.Width == r.Height
}

func TestGrowAndPolyominoCoverEveryCell(t *testing.T) {
	for _, kind := range []*step.Kind{Grow, Polyomino} {
		for seed := range 600 {
			d := dice.New(strconv.Itoa(seed))
			b := awkwardGround(d)
			if b.Map.Thick {
				continue
			}
			runFill(t, kind, b, seed, anyOptions(d, kind)...)
			for cell := range spaces(b) {
				if b.Free(cell) {
					t.Fatalf("%s, seed %d: %v is rock\n%s", kind.Name, seed, b.Point(cell), drawRooms(b))
				}
			}
		}
	}
}

func TestALargeMapIsAsFullAsASmallOne(t *testing.T) {
	for _, kind := range fills {
		floorShare := func(side, maps int) (percent int) {
			for seed := range maps {
				b := runFill(t, kind, build.New(side, side, kind == Cellular || kind == Maze, false), seed,
					RoomsCount.Is(param.Number(side*side/200)))
				percent += strings.Count(drawRooms(b), "-") * 100 / (side * side)
			}
			return 100 - percent/maps
		}
		if small, large := floorShare(64, 12), floorShare(400, 1); large < small*9/10 {
			t.Errorf("%s: floor is %d%% of a small map but %d%% of a large one", kind.Name, small, large)
		}
	}
}

func TestAStepWithNoSpaceSettlesForOneRoom(t *testing.T) {
	b := runFill(t, Castle, inDrawnRegion(`
		.-....-
		.-.....
		--....-`), 1)
	wantRooms(t, b, `
		--AAAA-
		--AAAA-
		--AAAA-`)
	if want := []string{"placed one plain room for want of space for a castle in here"}; !slices.Equal(b.Map.Notes, want) {
		t.Errorf("notes are %q", b.Map.Notes)
	}
}

func TestPlotsDrawApartOnAThickMap(t *testing.T) {
	b := build.New(9, 8, true, false)
	p := newPlots(b)
	p.paint(p.bounds(), 1)
	p.paint(grid.Rect{X: 3, Y: 3, Width: 4, Height: 3}, 2)
	p.carve(1, func(int32) level.Shape { return level.Grown })
	wantRooms(t, b, `
		---------
		-AAAAAAA-
		-AAAAAAA-
		-AA------
		-AA-BBBB-
		-AA-BBBB-
		-AA-BBBB-
		---------`)
}

func BenchmarkFills(b *testing.B) {
	for _, kind := range fills {
		for _, size := range [][2]int{{80, 50}, {1024, 1024}} {
			b.Run(kind.Name+"/"+strconv.Itoa(size[0]), func(b *testing.B) {
				cells, seed := size[0]*size[1], 0
				for ; b.Loop(); seed++ {
					runFill(b, kind, build.New(size[0], size[1], kind == Cellular || kind == Maze, false), seed,
						RoomsCount.Is(param.Number(cells/200)))
				}
				b.ReportMetric(float64(b.Elapsed())/float64(seed*cells), "ns/cell")
			})
		}
	}
}
