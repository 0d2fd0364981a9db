package plan

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// runner holds the state of one run.
type runner struct {
	*Plan
	context step.Context
	dice    dice.Dice
	seed    string
	tasks   []task
}

// task is a step with the place where it runs.
type task struct {
	*line
	region     *level.Region // nil for the whole map
	regionSeed string
	// firstSpace is the number of the first space that it could make, or 0 until it has run.
	firstSpace int32
}

// Run makes the map of the plan's first level. With record set, the map can be replayed.
// The error is a *param.Error that names the line that cannot be met.
func (p *Plan) Run(seed string, record bool) (*level.Map, error) {
	return p.runIn(&build.Builder{}, seed, record)
}

func (p *Plan) runIn(b *build.Builder, seed string, record bool) (*level.Map, error) {
	b.Restart(p.Width, p.Height, p.Thick, record)
	r := &runner{Plan: p, context: step.Context{Builder: b, Drawn: p.drawn}, seed: seed}
	r.context.Dice, b.Map.Storey = &r.dice, p.storey()
	if err := r.schedule(); err != nil {
		return nil, err
	}
	for _, phase := range [2]step.Phase{step.LayOut, step.Stock} {
		for i := range r.tasks {
			if t := &r.tasks[i]; t.kind.Phase == phase {
				if err := r.run(t); err != nil {
					return nil, err
				}
			}
		}
		b.Map.Outdoors = p.above == 0 && (b.Map.Outdoors || r.underTheSky())
	}
	m := b.Finish()
	if err := r.dress(m); err != nil {
		return nil, err
	}
	logLine(m, 0)
	dress.LayMarks(m, &r.context.Orders)
	return m, nil
}

// schedule defines the regions, and lists the plan's steps and then those that it implies.
func (r *runner) schedule() error {
	r.tasks = make([]task, 0, len(r.lines)+len(implied))
	var here task
	for _, l := range r.lines {
		switch {
		case l.verb == define:
			if err := r.define(l); err != nil {
				return err
			}
		case l.verb == enter:
			here = task{region: r.find(l.name), regionSeed: l.seed}
		case l.kind.Phase == step.Dress:
			r.context.ToDress = append(r.context.ToDress, step.Line{
				Kind: l.kind, Options: l.options, Region: here.region, RegionSeed: here.regionSeed, Seed: l.seed, Number: l.number,
			})
		case l.kind.WholeMap && (here.region != nil || l.kind.Phase == step.Stock):
			r.tasks = append(r.tasks, task{line: l})
		default:
			r.tasks = append(r.tasks, task{line: l, region: here.region, regionSeed: here.regionSeed})
		}
	}
	for _, l := range implied {
		if !slices.ContainsFunc(r.lines, func(own *line) bool { return own.kind == l.kind }) {
			r.tasks = append(r.tasks, task{line: l})
		}
	}
	return nil
}

func (r *runner) define(l *line) error {
	m := r.context.Map
	parts := make([]*grid.Mask, len(l.area.parts))
	for i, name := range l.area.parts {
		parts[i] = &grid.Mask{Bounds: m.Bounds()}
		if name != All {
			parts[i] = &r.find(name).Mask
		}
	}
	cells := l.area.cells(m.Bounds(), parts)
	if cells.Bounds.Empty() {
		return errorAt(l.number, "region "+l.name+" has no cell on the "+
			strconv.Itoa(m.Width)+" x "+strconv.Itoa(m.Height)+" map")
	}
	region := &level.Region{Name: l.name, Mask: cells}
	m.Regions = append(m.Regions, region)
	if l.aside == "" {
		return nil
	}
	c := &r.context
	for _, other := range c.Aside {
		shared := tight(cells.Bounds.Intersect(other.Mask.Bounds), func(p grid.Point) bool { return cells.Has(p) && other.Mask.Has(p) })
		if !shared.Bounds.Empty() {
			return errorAt(l.number, "region "+l.name+" overlaps "+other.Name+"; optional and secret regions must lie apart")
		}
	}
	c.Orders.Asides = append(c.Orders.Asides, step.Aside{Region: region, Secret: l.aside == secret, From: r.find(l.from), Line: l.number})
	c.SetAside(append(c.Aside, region))
	return nil
}

// find returns the region of that name, or nil for All.
func (r *runner) find(name string) *level.Region {
	for _, region := range r.context.Map.Regions {
		if region.Name == name {
			return region
		}
	}
	return nil
}

func (r *runner) findAll(names []string) (regions []*level.Region) {
	for _, name := range names {
		regions = append(regions, r.find(name))
	}
	return regions
}

func (r *runner) run(t *task) error {
	c := &r.context
	if t.number == 0 && len(c.Map.Rooms) == 0 { // the implied steps need one
		return r.noRoom()
	}
	// Counting turns within the region keeps its rolls apart from edits to the rest of the plan.
	turns, regionName := 0, ""
	c.Later = nil
	for i := range r.tasks {
		switch other := &r.tasks[i]; {
		case other.kind != t.kind || other == t:
		case other.firstSpace == 0 && t.kind.TakesRegions:
			c.Later = append(c.Later, r.findAll(other.regions))
		case other.firstSpace != 0 && other.region == t.region:
			turns++
		}
	}
	if t.region != nil {
		regionName = t.region.Name
	}
	r.dice = *dice.New(r.seed, regionName, t.regionSeed, t.kind.Name, t.seed, strconv.Itoa(turns))
	t.firstSpace = int32(len(c.Graph.Spaces))

	c.Options, c.Line, c.Regions = t.options, t.number, r.findAll(t.regions)
	c.Enter(t.region)
	logLine(c.Map, t.number)
	return r.blame(t.kind.Run(c), t.number)
}

// underTheSky reports whether the plan dresses a layout that is all of castles and villages.
func (r *runner) underTheSky() bool {
	return r.context.ToDress.Any() && !slices.ContainsFunc(r.lines, func(l *line) bool { return l.makesRooms() && !l.kind.OpenAir })
}

// dress gives each step of the Dress phase all of its lines at once.
func (r *runner) dress(m *level.Map) error {
	if len(r.context.ToDress) == 0 {
		return nil
	}
	job := step.DressContext{Map: m, Orders: &r.context.Orders, Spares: &r.context.Spares, Seed: r.seed, ContentsSeed: r.SeedOf(r.partName(Contents))}
	for _, t := range r.tasks {
		if t.kind.Phase == step.Stock {
			job.Stock = append(job.Stock, t.options...)
		}
	}
	for rest := r.context.ToDress; len(rest) > 0; {
		first := rest[0]
		same := func(l step.Line) bool { return l.Kind == first.Kind }
		job.Lines = slices.DeleteFunc(slices.Clone(rest), func(l step.Line) bool { return !same(l) })
		rest = slices.DeleteFunc(rest, same)
		logLine(m, first.Number)
		if err := first.Kind.Dress(&job); err != nil {
			return r.blame(err, first.Number)
		}
	}
	return nil
}

func logLine(m *level.Map, number int) {
	if m.Log != nil {
		m.Log.Line = number
	}
}

func (l *line) makesRooms() bool { return l.verb == do && l.kind.MakesRooms }
