//go:build js

package bridge

import (
	"runtime"
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/build"
)

// ballast is held and never touched. Go collects garbage when the heap has doubled, and without it
// the heap is so small that every few maps, exports or moves of a slider would pay for a collection.
var ballast = make([]byte, 8<<20) //nolint:unused // holding it is its whole job

// A large map's memory is kept only for another of the same settings, and a huge map's never. Both count cells.
const largeMap, hugeMap = 1 << 19, 1 << 21

// forgetLatest returns a builder for the next map. WebAssembly memory never shrinks, so what a large
// map leaves is collected at once, before the heap can double.
func forgetLatest(next *core.Settings) *build.Builder {
	last, builder := latest.Dungeon, latest.builder
	if latest = (held{}); last == nil {
		return &build.Builder{}
	}
	cells := len(last.Cells)
	if cells >= hugeMap || cells >= largeMap && !alike(last.Settings, next) {
		builder = &build.Builder{}
		runtime.GC()
	} else if cells >= largeMap && littered() {
		runtime.GC()
	}
	return builder
}

// alike reports whether two settings need much the same memory.
func alike(a, b *core.Settings) bool {
	return a.Style == b.Style && a.Plan == b.Plan && slices.Equal(a.Values, b.Values)
}

var allocatedBefore uint64

// littered reports whether enough to be worth a collection has been allocated since it last said so.
func littered() bool {
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.TotalAlloc-allocatedBefore < 2<<20 {
		return false
	}
	allocatedBefore = stats.TotalAlloc
	return true
}
