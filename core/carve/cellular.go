package carve

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The options of Cellular.
var (
	Fill = &param.Spec{
		Name: "fill_percent", Label: "Rock", Type: param.Int, Group: param.Layout,
		Max: 100, Usual: param.Between(25, 60), Default: param.Value{Low: 41},
		Help: "The share of cells that start as rock.",
	}
	Generations = &param.Spec{
		Name: "generations", Label: "Smoothing", Type: param.Int, Group: param.Layout,
		Max: 20, Usual: param.Between(0, 10), Default: param.Value{Low: 4},
		Help: "How many times each cell turns into what most of its neighbours are.",
	}
	ChamberSize = &param.Spec{
		Name: "chamber_size", Label: "Chamber size", Type: param.Int, Group: param.Layout,
		Min: 10, Max: 2048, Usual: param.Between(10, 80), Default: param.Value{Low: 18},
		Help: "Cells between the veins of rock that part one chamber from the next.",
	}
)

// Cellular makes caves with a cellular automaton. Each chamber is a room.
var Cellular = &step.Kind{
	Name:    "cellular",
	Help:    "Smooths random noise into caves, and makes a room of each chamber.",
	Options: []*param.Spec{Fill, Generations, ChamberSize},
	Run:     runCellular, MakesRooms: true,
}

// A chamber with fewer cells than this is a speck, and stays rock.
const leastChamber = 12

// automaton holds one bit for each cell of the builder's Area, set for floor, so that it can work
// on 64 cells at once. A row of rock lies above and below, and a word of rock ends each row.
type automaton struct {
	width, height int
	words         int // to a row
	floor, spare  []uint64
	free          []uint64 // where floor may be
}

func runCellular(c *step.Context) error {
	a := newAutomaton(c.Builder)
	a.scatter(c.Dice, c.Options.Int(Fill))
	a.layVeins(c.Dice, c.Options.Int(ChamberSize))
	for range c.Options.Int(Generations) {
		a.smooth()
	}
	a.partCorners()
	if a.carve(c.Builder) == 0 {
		settleForOneRoom(c.Builder, "a chamber")
	}
	return nil
}

func newAutomaton(b *build.Builder) *automaton {
	a := &automaton{width: b.Area.Width, height: b.Area.Height, words: (b.Area.Width+63)/64 + 1}
	size := a.words*(a.height+2) + 1
	all := make([]uint64, 3*size)
	a.floor, a.spare, a.free = all[:size], all[size:2*size], all[2*size:]
	untouched := b.Untouched()
	for y := range a.height {
		row, start := a.free[a.rowStart(y):], b.Cell(b.Area.X, b.Area.Y+y)
		for x := 0; untouched && x < a.width; x += 64 {
			row[x/64] = ^uint64(0) >> max(0, x+64-a.width)
		}
		for x := 0; !untouched && x < a.width; x++ {
			if b.Free(start + x) {
				row[x/64] |= 1 << (x % 64)
			}
		}
	}
	return a
}

func (a *automaton) rowStart(y int) int { return (y+1)*a.words + 1 }

// scatter makes each cell rock with the given chance. Each binary digit of the chance, from the
// last, halves the odds so far or halves the odds against.
func (a *automaton) scatter(d *dice.Dice, rockPercent int) {
	const digits = 7
	chance := (rockPercent<<digits + 50) / 100
	for i, free := range a.free {
		if free == 0 || chance == 1<<digits {
			continue
		}
		var rock uint64
		for digit := range digits {
			if chance>>digit&1 != 0 {
				rock |= d.Bits()
			} else {
				rock &= d.Bits()
			}
		}
		a.floor[i] = free &^ rock
	}
}

// smooth makes each cell floor if five or more of the nine round it are. Sums are kept one binary
// digit to a word.
func (a *automaton) smooth() {
	for column := range a.words - 1 {
		i := a.rowStart(0) + column
		var aboveOnes, aboveTwos uint64
		hereOnes, hereTwos := a.sumOfThree(i)
		for range a.height {
			belowOnes, belowTwos := a.sumOfThree(i + a.words)
			ones, carry := addBits(aboveOnes, hereOnes, belowOnes)
			twos, fours := addBits(aboveTwos, hereTwos, belowTwos)
			a.spare[i] = (fours&(ones|twos|carry) | ones&twos&carry) & a.free[i]
			aboveOnes, aboveTwos, hereOnes, hereTwos = hereOnes, hereTwos, belowOnes, belowTwos
			i += a.words
		}
	}
	a.floor, a.spare = a.spare, a.floor
}

func (a *automaton) sumOfThree(i int) (ones, twos uint64) {
	return addBits(a.west(i), a.floor[i], a.east(i))
}

func (a *automaton) west(i int) uint64 { return a.floor[i]<<1 | a.floor[i-1]>>63 }

func (a *automaton) east(i int) uint64 { return a.floor[i]>>1 | a.floor[i+1]<<63 }

func addBits(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | c&(a^b) }

// partCorners fills the lower of any two floor cells that touch only at a corner. Rock lies above
// such a cell, so filling it makes no new corner in the rows that are done.
func (a *automaton) partCorners() {
	for i := a.rowStart(1); i < a.rowStart(a.height); i++ {
		above := i - a.words
		a.floor[i] &^= (a.west(above)&^a.west(i) | a.east(above)&^a.east(i)) &^ a.floor[above]
	}
}

func (a *automaton) carve(b *build.Builder) int {
	runs := 0
	for _, floor := range a.floor {
		runs += bits.OnesCount64(floor &^ (floor << 1))
	}
	chambers := newPieces(b, runs)
	for y := range a.height {
		cell, start := b.Cell(b.Area.X, b.Area.Y+y), 0
		for i := a.rowStart(y); i < a.rowStart(y+1); i, cell = i+1, cell+64 {
			for edges := a.floor[i] ^ a.west(i); edges != 0; edges &= edges - 1 {
				if edge := cell + bits.TrailingZeros64(edges); start == 0 {
					start = edge
				} else {
					chambers.add(start, edge, 0)
					start = 0
				}
			}
		}
	}
	return chambers.carve(leastChamber, func(int32) level.Shape { return level.Cave })
}
