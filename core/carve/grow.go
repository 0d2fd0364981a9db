package carve

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The options of Grow.
var (
	RoomArea = &param.Spec{
		Name: "room_area", Label: "Room area", Type: param.Range, Group: param.Layout,
		Min: 4, Max: 2000, Usual: param.Between(4, 200), Default: param.Value{Low: 24, High: 64},
		Help: "Cells that a room grows to. One that is hemmed in below the least joins a neighbour.",
	}
	Compactness = &param.Spec{
		Name: "compactness_percent", Label: "Compactness", Type: param.Int, Group: param.Layout,
		Max: 100, Default: param.Value{Low: 70},
		Help: "How rooms grow, from tendrils at 0 through blobs to blocks at 100.",
	}
)

// Grow fills the region with rooms grown cell by cell, after an idea of Ron Jeffries.
var Grow = &step.Kind{
	Name:    "grow",
	Help:    "Fills the region with rooms grown cell by cell.",
	Options: []*param.Spec{RoomArea, Compactness},
	Run:     runGrow, MakesRooms: true,
}

// grower grows one room at a time on a draft. A vacant cell beside the room is on its rim, and
// is a nook too if the room lies on two of its sides. Filling nooks is what makes a room compact.
//
//	. r r .
//	r A A r
//	r A n .
//	. r . .
type grower struct {
	*plots
	dice *dice.Dice
	// The percentages of draws that pass the nooks over, and that push on from the newest cell.
	ragged, reaching int
	label            int32
	// Cells that have been taken stay in rim and nooks until they are drawn.
	cells, rim, nooks []int32
	shoots            []int32 // the room's cells that were not nooks
}

func runGrow(c *step.Context) error {
	least, most := c.Options.Range(RoomArea)
	slack := 100 - c.Options.Int(Compactness)
	g := grower{
		plots: newPlots(c.Builder), dice: c.Dice, ragged: slack * slack / 50, reaching: 2*slack - 100,
		cells: make([]int32, most), rim: make([]int32, 4*most), nooks: make([]int32, 4*most),
	}
	undersized := 0
	for i, label := range g.labels {
		if label > 0 || label == blockedPlot {
			continue
		}
		g.grow(int32(i), c.Dice.Between(least, most))
		area := len(g.cells)
		if g.reaching <= 0 {
			area -= g.shedTails()
		}
		switch {
		case area >= least && !g.inOneLine(), g.mergeIntoNeighbour():
		case area < least:
			undersized++
		default:
			g.label-- // the next room grows on from this one
		}
	}
	if g.carve(1, func(int32) level.Shape { return level.Grown }) == 0 {
		settleForOneRoom(c.Builder, "space to grow in")
	} else if undersized > 0 {
		c.Note("left " + strconv.Itoa(undersized) + " of the rooms under " + strconv.Itoa(least) + " cells for want of space")
	}
	return nil
}

// grow starts a room at a cell, and adds to it until it has that area or is hemmed in.
func (g *grower) grow(cell int32, area int) {
	g.label++
	labels, label, stride := g.labels, g.label, int32(g.stride)
	onRim := blockedPlot - label // so a room needs no marks cleared after it
	cells, rim, nooks := g.cells[:area], g.rim, g.nooks
	rimCount, nookCount := 0, 0
	sort := func(beside int32) {
		if mark := labels[beside]; mark == onRim {
			nooks[nookCount], nookCount = beside, nookCount+1
		} else if mark <= 0 && mark != blockedPlot {
			rim[rimCount], rimCount, labels[beside] = beside, rimCount+1, onRim
		}
	}
	g.shoots = append(g.shoots[:0], cell)
	for size := range cells {
		labels[cell], cells[size] = label, cell
		if size+1 == area {
			break
		}
		sort(cell - stride)
		sort(cell - 1)
		sort(cell + 1)
		sort(cell + stride)

		bits := g.dice.Bits()
		roll := int(bits & 0xffff * 100 >> 16)
		for roll >= g.ragged && nookCount > 0 && labels[cell] > 0 {
			nookCount--
			cell = nooks[nookCount]
		}
		if labels[cell] < 0 {
			continue
		}
		for ; rimCount > 0 && labels[cell] > 0; bits *= 0x9e3779b97f4a7c15 {
			choices := rimCount
			if roll < g.reaching {
				choices = min(choices, 3) // those beside the newest cell
			}
			rimCount--
			i := rimCount - int(bits>>32*uint64(choices)>>32)
			cell, rim[i] = rim[i], rim[rimCount]
		}
		if labels[cell] > 0 {
			cells = cells[:size+1]
			break
		}
		g.shoots = append(g.shoots, cell)
	}
	g.cells = cells
}

// inOneLine reports whether the newest room is a single row or column of cells.
func (g *grower) inOneLine() bool {
	labels, across, down := g.labels, false, false
	for _, cell := range g.cells {
		if labels[cell] == g.label {
			across, down = across || labels[cell+1] == g.label, down || labels[int(cell)+g.stride] == g.label
		}
		if across && down {
			return false
		}
	}
	return true
}

// shedTails gives away, from the tip, each strip one cell wide that the newest room has pushed
// along or between older ones. It counts the cells that it gave.
func (g *grower) shedTails() (shed int) {
	l, own, stride := g.labels, g.label, int32(g.stride)
	for i := len(g.shoots) - 1; i >= 0; i-- {
		cell := g.shoots[i]
		back, ahead, left, right := l[cell-1], l[cell+1], l[cell-stride], l[cell+stride]
		if left == own || right == own {
			back, ahead, left, right = left, right, back, ahead
		}
		if heir := max(left, right); heir > 0 && heir != own && (back == own) != (ahead == own) {
			l[cell], shed = heir, shed+1
		}
	}
	return shed
}

// mergeIntoNeighbour gives the newest room to the one that has most of its border, as near as a
// running majority vote can tell. It reports false if the room has no neighbour.
func (g *grower) mergeIntoNeighbour() bool {
	heir, lead, stride := int32(0), 0, int32(g.stride)
	for _, cell := range g.cells {
		if g.labels[cell] != g.label {
			continue
		}
		for _, beside := range [4]int32{cell - stride, cell - 1, cell + 1, cell + stride} {
			switch label := g.labels[beside]; {
			case label <= 0 || label == g.label:
			case label == heir || lead == 0:
				heir = label
				lead++
			default:
				lead--
			}
		}
	}
	if heir == 0 {
		return false
	}
	for _, cell := range g.cells {
		if g.labels[cell] == g.label {
			g.labels[cell] = heir
		}
	}
	return true
}
