package carve

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The options of Castle.
var (
	WardSize = &param.Spec{
		Name: "ward_size", Label: "Ward size", Type: param.Int, Group: param.Layout,
		Min: 18, Max: 80, Default: param.Value{Low: 30},
		Help: "About how many cells lie between one range of rooms and the next.",
	}
	RangeDepth = &param.Spec{
		Name: "range_depth", Label: "Range depth", Type: param.Range, Group: param.Layout,
		Min: 3, Max: 7, Default: param.Value{Low: 4, High: 6},
		Help: "Cells from a range's outer wall to its inner one, rolled once. The towers are sized to suit.",
	}
	Symmetric = &param.Spec{
		Name: "symmetric", Label: "Symmetric", Type: param.Bool, Group: param.Layout,
		Default: param.Value{Low: 1}, Help: "Whether the rooms of the east half mirror those of the west.",
	}
)

// Castle builds ranges of rooms round wards, with a tower wherever ranges meet.
var Castle = &step.Kind{
	Name:    "castle",
	Help:    "Builds a castle of ranges, towers and courtyards in the region's largest rectangle.",
	Options: []*param.Spec{WardSize, RangeDepth, Symmetric},
	Run:     runCastle, MakesRooms: true, OpenAir: true,
}

// mason paints a castle on a draft, later parts over earlier ones. Ranges run along the lines of
// a grid, and the wards lie between them.
//
//	O====O======O====O
//	| .. | keep | .. |
//	O====O=O||O=O====O
type mason struct {
	*plots
	dice   *dice.Dice
	shapes []level.Shape // of each plot, by its label
	site   grid.Rect     // of odd width, so that a column of cells is its axis
	// depth is that of the ranges. Towers have that radius, and stand out from the walls by jut.
	depth, radius, jut int
	bay                int  // the usual length of a room in a range
	turrets            bool // whether long walls have them
	// xs and ys hold the first column and row of each range.
	xs, ys []int
	// cutNorth and cutSouth are set where the corner wards are left out.
	cutNorth, cutSouth bool
}

func runCastle(c *step.Context) error {
	m := mason{plots: newPlots(c.Builder), dice: c.Dice, shapes: make([]level.Shape, 1, 64)}
	m.site = m.largestVacancy()
	m.site.Width -= 1 - m.site.Width%2
	least, most := c.Options.Range(RangeDepth)
	most = max(least, min(most, min(m.site.Width, m.site.Height)/6)) // or the towers dwarf the rest
	if !m.measure(c.Dice.Between(least, most), c.Options.Int(WardSize)) {
		settleForOneRoom(c.Builder, "space for a castle")
		return nil
	}
	if m.depth < least {
		c.Note("made the ranges shallower than range_depth to fit")
	}
	m.buildWards()
	m.buildRanges()
	m.buildTowers()
	if c.Options.Bool(Symmetric) {
		m.mirror()
	}
	m.carve(4, func(label int32) level.Shape { return m.shapes[label] })
	m.openAxis()
	gate := m.cell(m.axis(), m.ys[len(m.ys)-1]+m.depth/2)
	if c.Region == nil {
		c.Course.Entrance = c.RoomAt(gate)
	}
	if room := c.RoomAt(gate); room != 0 {
		for c.RoomAt(gate+c.Stride) == room {
			gate += c.Stride
		}
		c.Course.Gatehouses = append(c.Course.Gatehouses, gate)
	}
	return nil
}

// measure settles the castle's measures and its grid, and reports whether the site can hold one.
func (m *mason) measure(depth, wardSize int) bool {
	for ; depth >= 3; depth-- {
		m.depth, m.radius, m.jut = depth, depth-1, [...]int{3: 1, 4: 2, 5: 3, 6: 3, 7: 4}[depth]
		if across := 2 * (2*m.radius + 2); m.site.Width >= across+7 && m.site.Height >= across+3 {
			break
		}
	}
	if depth < 3 {
		return false
	}
	m.bay = depth + m.dice.Between(1, 3)
	m.turrets = depth > 3 && min(m.site.Width, m.site.Height) >= 8*depth && m.dice.Percent(50)
	margin := m.jut
	if m.turrets {
		margin = max(margin, m.turretJut())
	}
	walls := m.site.Grow(-margin)
	walls.Height -= m.jut + 2 - margin // for the gatehouse
	// Castles would be much alike if each filled its site to the last cell.
	if inset := m.dice.Below(1 + min(4, max(0, walls.Width-walls.Height)/4)); walls.Width > 8*depth {
		walls.X, walls.Width = walls.X+inset, walls.Width-2*inset
	}
	wardSize = max(wardSize*m.dice.Between(75, 120)/100, 3*depth+4)
	// An odd number of columns puts a ward, and not a range, behind the gate.
	columns := (walls.Width-depth)/(2*wardSize)*2 + 1
	if (walls.Width-depth)/columns < 2*depth+6 && columns > 1 {
		columns -= 2
	}
	wardSize = max(3*depth+4, min(wardSize, (walls.Width-depth)/columns*5/4))
	rows := max(1, (walls.Height-depth+wardSize/3)/wardSize)
	m.xs, m.ys = m.spaceRanges(walls.X, walls.Width, columns), m.spaceRanges(walls.Y, walls.Height, rows)
	if slack := (walls.Width-depth)/columns - (2*depth + 5); columns > 1 && slack > 0 {
		m.xs[columns/2] -= m.dice.Between(slack/3, slack*2/3) // the middle wards are the grandest
	}
	for i := range len(m.xs) / 2 {
		m.xs[columns-i] = 2*m.axis() + 1 - depth - m.xs[i]
	}
	if columns > 1 && rows > 1 {
		m.cutNorth = m.dice.Percent(40)
		m.cutSouth = (rows > 2 || !m.cutNorth) && m.dice.Percent(40)
	}
	return true
}

// spaceRanges returns where each range starts, to divide a length into that many wards.
func (m *mason) spaceRanges(start, length, wards int) []int {
	starts := make([]int, wards+1)
	shake := max(0, (length-m.depth)/wards-(2*m.depth+8)) / 4
	for i := range starts {
		starts[i] = start + (length-m.depth)*i/wards
		if i > 0 && i < wards {
			starts[i] += m.dice.Between(-shake, shake)
		}
	}
	return starts
}

func (m *mason) axis() int { return m.site.X + m.site.Width/2 }

// hasWard counts the wards, 1 or 0, at a place on the grid or beyond it.
func (m *mason) hasWard(column, row int) int {
	lastColumn, lastRow := len(m.xs)-2, len(m.ys)-2
	if column < 0 || row < 0 || column > lastColumn || row > lastRow ||
		(column == 0 || column == lastColumn) && (m.cutNorth && row == 0 || m.cutSouth && row == lastRow) {
		return 0
	}
	return 1
}

func (m *mason) buildWards() {
	for row := range len(m.ys) - 1 {
		for column := range len(m.xs) - 1 {
			if m.hasWard(column, row) == 1 {
				x, y := m.xs[column]+m.depth, m.ys[row]+m.depth
				court := grid.Rect{X: x, Y: y, Width: m.xs[column+1] - x, Height: m.ys[row+1] - y}
				m.buildWard(court, row == len(m.ys)-2 && column == len(m.xs)/2-1)
			}
		}
	}
}

func (m *mason) room(shape level.Shape, r grid.Rect) {
	m.shapes = append(m.shapes, shape)
	m.paint(r, int32(len(m.shapes)-1))
}

// round paints a round room. On a thick map its neighbours give up the cells for its wall.
func (m *mason) round(centre grid.Point, radius int) {
	m.shapes = append(m.shapes, level.Round)
	if m.b.Map.Thick {
		m.paintDisc(centre, radius, 1, vacantPlot)
	}
	m.paintDisc(centre, radius, 0, int32(len(m.shapes)-1))
}

func (m *mason) paintDisc(centre grid.Point, radius, margin int, label int32) {
	for dy, half := 0, radius; dy <= radius; dy++ {
		for !grid.InDisc(grid.Point{X: half, Y: dy}, grid.Point{}, radius) {
			half--
		}
		for _, y := range [2]int{centre.Y - dy, centre.Y + dy} {
			m.paint(grid.Rect{X: centre.X - half, Y: y, Width: 2*half + 1, Height: 1}.Grow(margin).Intersect(m.site), label)
		}
	}
}

// openAxis opens the straight way from the gate through the middle wards, as far as their north
// range. Where rock parts the rooms, that is left to connect.
func (m *mason) openAxis() {
	b := m.b
	for y := m.ys[len(m.ys)-1]; y > m.ys[0]+m.depth; y-- {
		cell := m.cell(m.axis(), y)
		here, north := b.SpaceAt(cell), b.SpaceAt(cell-b.Stride)
		if here != north && here != 0 && north != 0 && !b.Graph.ShareDoorway(here, north) {
			b.Doorway(cell, grid.North)
		}
	}
}

// mirror copies the west half to the east. A room and its image share a label, so they are one
// room if they meet at the axis and two if not.
func (m *mason) mirror() {
	for y := m.site.Y; y < m.site.Bottom(); y++ {
		row := m.row(y)[m.site.X:m.site.Right()]
		for x := range len(row) / 2 {
			row[len(row)-1-x] = row[x]
		}
	}
}
