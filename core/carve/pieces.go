package carve

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// pieces gathers labelled runs of cells into connected pieces, and carves a room from each.
// Working by runs rather than by cells makes it several times faster than a flood fill.
type pieces struct {
	b     *build.Builder
	runs  []labelledRun
	sets  grid.Sets
	above int // the first run that may lie over the next one
}

type labelledRun struct {
	start, end int32 // cells
	label      int32
	next       int32 // the next run of the same piece, or 0
}

func newPieces(b *build.Builder, mostRuns int) pieces {
	return pieces{b: b, runs: make([]labelledRun, 0, mostRuns), sets: make(grid.Sets, 0, mostRuns)}
}

// add takes the cells from start up to end. Runs must come in reading order.
func (p *pieces) add(start, end int, label int32) {
	own := len(p.runs)
	p.runs = append(p.runs, labelledRun{start: int32(start), end: int32(end), label: label})
	p.sets.Add()
	runs, left, right := p.runs, int32(start-p.b.Stride), int32(end-p.b.Stride)
	for runs[p.above].end <= left {
		p.above++
	}
	for i := p.above; runs[i].start < right; i++ {
		if runs[i].label == label {
			p.sets.Join(i, own)
		}
	}
}

// carve makes a room of each piece that has at least minArea cells, and counts those rooms.
func (p *pieces) carve(minArea int, shapeOf func(label int32) level.Shape) (rooms int) {
	runs, count := p.runs, len(p.runs)
	for i := len(runs) - 1; i > 0; i-- {
		if first := p.sets.Find(i); first != i {
			runs[i].next, runs[first].next = runs[first].next, int32(i)
			count--
		}
	}
	p.b.Reserve(count, len(runs))
	spans := make([]build.Span, 0, 64)
	for first, set := range p.sets {
		if int(set) != first {
			continue
		}
		spans = spans[:0]
		area := 0
		for run := runs[first]; ; run = runs[run.next] {
			spans = append(spans, build.Span{Start: run.start, Length: run.end - run.start})
			area += int(run.end - run.start)
			if run.next == 0 {
				break
			}
		}
		// Where small pieces may be left as rock, so may those that are one cell thick.
		if area >= minArea && (minArea == 1 || len(spans) > 1 && area > len(spans)) {
			p.b.AddRoom(shapeOf(runs[first].label), spans)
			rooms++
		}
	}
	return rooms
}
