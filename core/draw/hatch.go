package draw

import (
	"math"
	"sync"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// The hatching is in the manner of Dyson Logos: small clusters of parallel strokes, each turned
// from its neighbours and drawn until it runs into them. The clusters are laid once, over a
// square that repeats, and a scene draws those that lie near a wall.
const (
	hatchPeriod   = 12 // cells
	hatchClusters = 20 // along a side of the square
	hatchPitch    = float64(hatchPeriod) / hatchClusters
)

// hatchSpacings holds the gap between strokes, in cells, for large cells and for small ones.
var hatchSpacings = [...]float64{0.128, 0.2}

type stroke struct{ from, to Vec }

type cluster struct {
	centre, heading Vec
	// plot is the ground that is nearer to this cluster than to any other.
	plot    []Vec
	strokes []stroke
	// reach is how far from the floor, in cells, the cluster is still drawn.
	reach float64
}

// hatchTile holds the clusters of each cell of the square, placed from the square's corner.
type hatchTile [hatchPeriod][hatchPeriod][]*cluster

var hatchFields [len(hatchSpacings)]hatchField

type hatchField struct {
	once     sync.Once
	spacing  float64
	clusters [hatchClusters][hatchClusters]cluster
	tile     hatchTile
}

// hatching lays the clusters for one of hatchSpacings on first use. A program that never draws
// links none of this.
func hatching(spacing int) *hatchTile {
	f := &hatchFields[spacing]
	f.once.Do(func() {
		f.spacing = hatchSpacings[spacing]
		for _, pass := range [...]func(grid.Point){f.plant, f.rule, f.grow} {
			for at := range (grid.Rect{Width: hatchClusters, Height: hatchClusters}).Cells {
				pass(at)
			}
		}
	})
	return &f.tile
}

func wrap(n, period int) int { return (n%period + period) % period }

// neighbour is a cluster, and how far it has moved for the square to go on for ever.
type neighbour struct {
	*cluster
	shift Vec
}

func (f *hatchField) neighbours(at grid.Point) (near [8]neighbour) {
	for i := range near {
		place := i + i/4 // skips the middle of the three by three
		nx, ny := at.X+place%3-1, at.Y+place/3-1
		wx, wy := wrap(nx, hatchClusters), wrap(ny, hatchClusters)
		near[i] = neighbour{&f.clusters[wy][wx], Vec{float64(nx - wx), float64(ny - wy)}.times(hatchPitch)}
	}
	return near
}

// plant sets a cluster in staggered rows, at the angle least like those beside it.
func (f *hatchField) plant(at grid.Point) {
	c, best := &f.clusters[at.Y][at.X], -1.0
	c.centre = scattered(at, 0.2, 0).plus(Vec{0.5*float64(at.Y%2) - 0.25, 0}).times(hatchPitch)
	c.reach = 0.9 + 0.2*noise(at, 2)
	filed := &f.tile[int(c.centre.Y)][int(c.centre.X)]
	*filed = append(*filed, c)
	for try := range 8 {
		heading, unlike := Vec{1, 0}.rotated(math.Pi*(noise(at, 3)+float64(try)/8)), 1.0
		for _, other := range f.neighbours(at) {
			if gap := other.centre.plus(other.shift).minus(c.centre).length(); other.reach > 0 {
				unlike = min(unlike, math.Abs(other.heading.cross(heading))+2*max(0, gap-1.25*hatchPitch))
			}
		}
		if unlike > best {
			c.heading, best = heading, unlike
		}
	}
}

// rule finds a cluster's plot, and fills it with strokes.
func (f *hatchField) rule(at grid.Point) {
	c := &f.clusters[at.Y][at.X]
	for _, corner := range [4]Vec{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		c.plot = append(c.plot, c.centre.plus(corner.times(0.8*hatchPitch)))
	}
	for _, other := range f.neighbours(at) {
		beyond := other.centre.plus(other.shift)
		c.plot = cutPolygon(c.plot, c.centre.halfway(beyond), beyond.minus(c.centre))
	}
	for i := -2.5; i < 3; i++ {
		salt := 20 + int(2*i)
		through := c.centre.plus(c.heading.turned().times((i + 0.08*noise(at, salt)) * f.spacing))
		way := c.heading.plus(c.heading.turned().times(0.04 * noise(at, salt+20)))
		back, forth := math.Inf(1), math.Inf(-1)
		for n, corner := range c.plot {
			if t, u := meeting(through, way, corner, c.plot[(n+1)%len(c.plot)]); u >= 0 && u <= 1 {
				back, forth = min(back, t), max(forth, t)
			}
		}
		if forth-back > 0.4*hatchPitch {
			c.strokes = append(c.strokes, stroke{through.plus(way.times(back + 0.03)), through.plus(way.times(forth - 0.03))})
		}
	}
}

// grow lengthens a cluster's strokes at both ends, until they meet another's.
func (f *hatchField) grow(at grid.Point) {
	strokes, near := f.clusters[at.Y][at.X].strokes, f.neighbours(at)
	for i, s := range strokes {
		middle, half := s.from.halfway(s.to), s.to.minus(s.from).times(0.5)
		longest := max(1.1, (0.62+0.08*noise(at, 12+i))*hatchPitch/half.length())
		back, forth := -longest, longest
		for _, n := range near {
			for _, other := range n.strokes {
				switch t, u := meeting(middle.minus(n.shift), half, other.from, other.to); {
				case !(u > -0.12 && u < 1.12):
				case t > 0:
					forth = min(forth, t)
				default:
					back = max(back, t)
				}
			}
		}
		strokes[i] = stroke{middle.plus(half.times(back)), middle.plus(half.times(forth))}
	}
}

// meeting returns where a line meets the one from a to b: how many times its way from its start,
// and how far from a towards b.
func meeting(start, way, a, b Vec) (t, u float64) {
	along, gap := b.minus(a), a.minus(start)
	return gap.cross(along) / way.cross(along), gap.cross(way) / way.cross(along)
}

// cutPolygon returns what is left of a convex polygon without all that lies outward of a point.
func cutPolygon(polygon []Vec, through, outward Vec) (left []Vec) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		outA, outB := a.minus(through).dot(outward), b.minus(through).dot(outward)
		if outA <= 0 {
			left = append(left, a)
		}
		if outA*outB < 0 {
			left = append(left, a.plus(b.minus(a).times(outA/(outA-outB))))
		}
	}
	return left
}
