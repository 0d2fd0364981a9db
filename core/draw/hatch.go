package draw

import (
	"math"
	"sync"
)

// The hatching is in the manner of Dyson Logos: small clusters of parallel strokes, each turned
// from its neighbours and drawn until it runs into them. The clusters are laid once, over a
// square that repeats, and a scene draws those that lie near a wall.
const (
	hatchPeriod   = 12 // cells
	hatchClusters = 20 // along a side of the square
	hatchPitch    = float64(hatchPeriod) / hatchClusters
)

type stroke struct{ from, to Vec }

type cluster struct {
	centre, heading Vec
	strokes         [4]stroke
	// reach is how far from the floor, in cells, the cluster is still drawn.
	reach float64
}

// hatchTile holds the clusters of each cell of the square, placed from that cell's corner.
type hatchTile [hatchPeriod][hatchPeriod][]cluster

var laidHatching struct {
	once sync.Once
	tile *hatchTile
}

// hatching lays the clusters on first use. A program that never draws links none of this.
func hatching() *hatchTile {
	laidHatching.once.Do(func() { laidHatching.tile = layHatching() })
	return laidHatching.tile
}

func layHatching() *hatchTile {
	var field hatchField
	for _, pass := range [...]func(x, y int){field.plant, field.grow} {
		for i := range hatchClusters * hatchClusters {
			pass(i%hatchClusters, i/hatchClusters)
		}
	}
	var cells hatchTile
	for y := range field {
		for _, c := range field[y] {
			corner := Vec{math.Floor(c.centre.X), math.Floor(c.centre.Y)}
			list := &cells[wrap(int(corner.Y), hatchPeriod)][wrap(int(corner.X), hatchPeriod)]
			*list = append(*list, c.moved(corner.times(-1)))
		}
	}
	return &cells
}

func wrap(n, period int) int { return (n%period + period) % period }

func (c cluster) moved(by Vec) cluster {
	c.centre = c.centre.plus(by)
	for i, s := range c.strokes {
		c.strokes[i] = stroke{s.from.plus(by), s.to.plus(by)}
	}
	return c
}

type hatchField [hatchClusters][hatchClusters]cluster

// neighbours returns the clusters round one, as if the square went on for ever.
func (f *hatchField) neighbours(x, y int) (near [8]cluster) {
	for i := range near {
		place := i + i/4 // skips the middle of the three by three
		nx, ny := x+place%3-1, y+place/3-1
		wx, wy := wrap(nx, hatchClusters), wrap(ny, hatchClusters)
		near[i] = f[wy][wx].moved(Vec{float64(nx - wx), float64(ny - wy)}.times(hatchPitch))
	}
	return near
}

// plant starts a cluster as short strokes, at the angle least like those beside it.
func (f *hatchField) plant(x, y int) {
	c, near, best := &f[y][x], f.neighbours(x, y), -1.0
	c.centre = Vec{float64(x) + 0.25 + 0.5*float64(y%2) + 0.14*noise(x, y, 0), float64(y) + 0.5 + 0.14*noise(x, y, 1)}.times(hatchPitch)
	c.reach = 0.86 + 0.2*noise(x, y, 2)
	for try := range 5 {
		sin, cos := math.Sincos(math.Pi * noise(x, y, 3+try))
		unlike := 1.0
		for _, other := range near {
			if gap := other.centre.minus(c.centre).length(); other.reach > 0 {
				unlike = min(unlike, math.Abs(other.heading.cross(Vec{cos, sin}))+max(0, gap-hatchPitch))
			}
		}
		if unlike > best {
			c.heading, best = Vec{cos, sin}, unlike
		}
	}
	for i := range c.strokes {
		middle := c.centre.plus(c.heading.turned().times((float64(i) - 1.5) * 0.235 * hatchPitch))
		half := c.heading.plus(c.heading.turned().times(0.05 * noise(x, y, 8+i))).times(0.16 * hatchPitch)
		c.strokes[i] = stroke{middle.minus(half), middle.plus(half)}
	}
}

// grow lengthens a cluster's strokes at both ends, until they meet another's.
func (f *hatchField) grow(x, y int) {
	near := f.neighbours(x, y)
	for i, s := range f[y][x].strokes {
		middle, half := s.from.halfway(s.to), s.to.minus(s.from).times(0.5)
		longest := 4.1 + 0.5*noise(x, y, 12+i)
		back, forth := -longest, longest
		for n := range near {
			for _, other := range near[n].strokes {
				along, gap := other.to.minus(other.from), other.from.minus(middle)
				t, u := gap.cross(along)/half.cross(along), gap.cross(half)/half.cross(along)
				switch {
				case !(u > -0.15 && u < 1.15):
				case t > 0:
					forth = min(forth, t)
				default:
					back = max(back, t)
				}
			}
		}
		f[y][x].strokes[i] = stroke{middle.plus(half.times(back)), middle.plus(half.times(forth))}
	}
}
