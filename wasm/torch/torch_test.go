package torch

import (
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/walk"
)

func begin(t *testing.T, options ...core.Option) *Torch {
	t.Helper()
	d, err := core.Generate(append(options, core.Seed("ember"))...)
	if err != nil {
		t.Fatal(err)
	}
	return &Torch{Walk: walk.New(d)}
}

func (t *Torch) near(theme *draw.Theme) View {
	return View{Cells: grid.Spot(t.At().At).Grow(12), Pixels: 12, Samples: 2, Options: draw.Options{Theme: theme}}
}

// roam takes exits at random, with a search before each, and calls back after every move.
func (t *Torch) roam(moves int, after func()) {
	roll, r := dice.New("roam"), t.Obey(Order{})
	for range moves {
		order := Order{Kind: CarryOn}
		if r.Ahead == 0 {
			r = t.Obey(Order{Kind: Make, Move: walk.Search})
			order = Order{Kind: Leave, Exit: roll.Below(max(len(r.Exits), 1))}
		}
		r = t.Obey(order)
		after()
	}
}

func TestLightFallsOnlyBesideWhatWasSeenAndAlwaysOnATile(t *testing.T) {
	for i, style := range core.Styles() {
		torch, theme := begin(t, core.Style(style.Name), core.Int("levels", 2)), draw.Themes[i%len(draw.Themes)]
		laid, moves := map[grid.Point]bool{}, 0
		torch.roam(120, func() {
			if moves++; moves%6 != 1 {
				return
			}
			f := torch.Show(torch.near(theme))
			if f.Wiped {
				clear(laid)
			}
			for _, tile := range f.Tiles {
				for p := range (grid.Rect{X: tile.At.X, Y: tile.At.Y, Width: TileCells, Height: TileCells}).Cells {
					laid[p] = tile.Scene != nil
				}
			}
			for _, leaf := range f.Leaves {
				if leaf.From == leaf.To {
					t.Errorf("%s: an opened door has no leaf", style.Name)
				}
			}
			light := f.Light.Bitmap
			for n := range light.Columns * light.Rows {
				p := grid.Point{X: f.Lit.X + n%light.Columns/2, Y: f.Lit.Y + n/light.Columns/2}
				if shines := light.Pixels[4*n] > 0; shines && (!laid[p] || !torch.mayShine(p)) || !shines && p == torch.At().At {
					t.Fatalf("%s: at %v the light is %v, on a tile: %v", style.Name, p, light.Pixels[4*n], laid[p])
				}
			}
		})
		if torch.Steps() < 60 {
			t.Errorf("%s: the exits led only %d steps", style.Name, torch.Steps())
		}
	}
}

func (t *Torch) mayShine(p grid.Point) bool {
	for near := range grid.Spot(p).Grow(1).Cells {
		if t.Seen(near) || t.Chart().Outdoors && t.Seen(t.Chart().Bounds().Nearest(near)) || isRock(t.Chart(), near) && t.wayIn().Contains(near) {
			return true
		}
	}
	return false
}

func TestAStepPaintsOnlyTheTilesThatItChanges(t *testing.T) {
	torch := begin(t, core.Style("bsp"), core.Size(256, 256))
	painted := func() (tiles int) {
		for _, tile := range torch.Show(torch.near(draw.Themes[0])).Tiles {
			if tile.Scene != nil {
				tiles++
			}
		}
		return tiles
	}
	first, total := painted(), 0
	if again := painted(); first == 0 || again != 0 {
		t.Errorf("%d tiles are painted at first, and then %d", first, again)
	}
	if torch.roam(200, func() { total += painted() }); total == 0 || total > 3*200 {
		t.Errorf("200 moves paint %d tiles", total)
	}
}
