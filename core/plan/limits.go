package plan

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// The limits on a plan's text.
const (
	MaxBytes = 64 << 10
	// MaxSteps counts regions as well as steps.
	MaxSteps = 1000
	// MaxWork bounds the sum, over all lines, of the cells that each works on.
	MaxWork = 24 * MaxSide * MaxSide
	// MaxCells bounds the sum of the levels' areas, all of which are in memory at once.
	MaxCells = 4 * MaxSide * MaxSide
)

// Work sums the cells that each line works on, without doing any of it, and names the line at
// which a plan passes a limit. It goes by the rectangle round a region, which a step sweeps.
// Each level below the first also counts once whole, for being joined to the one above.
func (p *Plan) Work() (int, error) {
	sum, err := p.count()
	return int(sum.work), err
}

// Forecast guesses how many microseconds the plan takes to run in the WebAssembly build, from its
// work, its rooms, its long corridors and its dressing, and how many cells its largest dressed room
// has. It fails as Work does.
func (p *Plan) Forecast() (microseconds, largestRoom int, err error) {
	sum, err := p.count()
	return int(min((sum.work*sweepTime+sum.time)/1000, math.MaxInt32)), int(sum.largestRoom), err
}

func (p *Plan) count() (sum tally, err error) {
	for cells := 0; p != nil; p = p.below {
		if cells += p.Width * p.Height; cells > MaxCells {
			return tally{}, errorAt(p.heading.number, "with this level the plan has more than "+strconv.Itoa(MaxCells)+" cells; use fewer levels or smaller ones")
		}
		if p.above > 0 {
			sum.work += int64(p.Width * p.Height)
		}
		if err := sum.add(p); err != nil {
			return tally{}, err
		}
	}
	return sum, nil
}

type tally struct {
	steps int
	work  int64
	time  int64 // in nanoseconds, on top of that of the work
	// largestRoom is the cells of a room of a dressed level.
	largestRoom int64
}

// add counts the lines of one level.
func (t *tally) add(p *Plan) error {
	whole := grid.Rect{Width: p.Width, Height: p.Height}
	names, masks := []string{All}, []*grid.Mask{{Bounds: whole}}
	here, ahead := whole, forecast{cells: int64(p.Width * p.Height)}
	for _, l := range p.lines {
		swept, times := here, l.sweeps()
		switch {
		case l.verb == enter:
			here, ahead.loose = masks[slices.Index(names, l.name)].Bounds, 0
			continue
		case l.verb == define:
			var parts []*grid.Mask
			for _, name := range l.area.parts {
				parts = append(parts, masks[slices.Index(names, name)])
			}
			swept, times = l.area.frame(whole, parts).Intersect(whole), max(1, len(parts))
			names, masks = append(names, l.name), append(masks, &grid.Mask{Bounds: swept})
			if l.area.form == rect {
				times = 0 // a rectangle needs no mask
			}
			t.work += l.area.strokeWork(whole)
			if l.aside != "" { // its way in is sought over the whole map, and every step keeps out of it
				t.work += int64(whole.Width*whole.Height) + int64(swept.Width*swept.Height)*int64(len(p.lines))/8
			}
		case l.kind.WholeMap:
			swept, times = whole, max(1, len(l.regions)-1)
		}
		if l.verb == do {
			ahead.add(l, swept)
		}
		if t.steps++; t.steps > MaxSteps {
			return errorAt(l.number, "the plan has more than "+strconv.Itoa(MaxSteps)+" steps and regions")
		}
		if t.work += int64(swept.Width*swept.Height) * int64(times); t.work > MaxWork {
			return errorAt(l.number, "by this line the plan works on more than "+strconv.Itoa(MaxWork)+
				" cells; use fewer steps, smaller regions or a smaller map")
		}
	}
	if t.time += ahead.total(); ahead.dressed {
		t.largestRoom = max(t.largestRoom, ahead.largestRoom)
	}
	return nil
}

// sweeps says how many times a step counts. It searches its region once for each shape in its mix.
func (l *line) sweeps() int {
	const shapesToAStep = 5
	return 1 + strings.Count(l.options.Text(carve.Shape), ",")/shapesToAStep + strings.Count(l.options.Text(carve.Pieces), ",")
}
