//go:build js

package bridge

import (
	"runtime"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/field"
	"github.com/undercroft-maps/undercroft/core/param"
)

// held is a map whose fields JavaScript can read.
type held struct {
	*core.Dungeon
	// builder made the map, and is nil if that was large.
	builder *build.Builder
	// within holds, by a field's index, what builds each of the levels in that field.
	within map[int32][]func() *core.Dungeon
	// level is the one of those that was last read.
	level        *core.Dungeon
	owner, place int32
}

// largeMap is the cells from which a map's memory is not kept for the next.
const largeMap = 1 << 19

// latest is the only map that Go keeps. JavaScript has an older one made again before it reads more.
var latest held

// ballast is held and never touched. Go collects garbage when the heap has doubled, and without it
// the heap is so small that every few maps, exports or moves of a slider would pay for a collection.
var ballast = make([]byte, 8<<20) //nolint:unused // holding it is its whole job

// Expose adds generate, remake and styles to Host.
func Expose() {
	Handle("generate", func(request []param.Pair) (any, error) { return generate(request, nil) })
	// Its request starts with the seed, which the first call may have drawn fresh.
	Handle("remake", func(request []param.Pair) (any, error) { return generate(request[1:], &request[0].Value) })
	Handle("styles", styles)
}

// generate makes the latest map, and packs its seed and its eager fields.
func generate(request []param.Pair, seed *string) (any, error) {
	settings, err := ReadSettings(request)
	if err != nil {
		return nil, err
	}
	if seed != nil {
		settings.Seed = *seed
	}
	outbox.reset(false)
	builder := forgetLatest()
	if latest.Dungeon, err = settings.GenerateIn(builder); err != nil {
		return nil, err
	}
	if len(latest.Cells) < largeMap {
		latest.builder = builder
	}
	outbox.Text(settings.Seed)
	for i := range field.All {
		if f := &field.All[i]; f.Has(field.Eager) {
			f.Visit(&outbox.Visitor, latest.Dungeon)
		}
	}
	return outbox, nil
}

// forgetLatest returns a builder for the next map. WebAssembly memory never shrinks, so a large
// map is collected at once, before the heap can double.
func forgetLatest() *build.Builder {
	builder, wasLarge := latest.builder, latest.Dungeon != nil && latest.builder == nil
	if latest = (held{}); wasLarge {
		runtime.GC()
	}
	runtime.Gosched() // a collection that has begun would else linger, and slow every map until it ends
	if builder == nil {
		return &build.Builder{}
	}
	return builder
}

// Read packs a field of the latest map or, unless owner is -1, of the level at some place in that
// field. Fields go by their index in field.All. It answers as Call does.
//
//go:wasmexport read
func Read(index, owner, place int32, whole bool) uint32 {
	defer replyToPanic()
	if owner < 0 {
		latest.pack(index, whole)
	} else {
		level := latest.levelAt(owner, place)
		outbox.reset(whole)
		field.All[index].Visit(&outbox.Visitor, level)
	}
	return outbox.address()
}

func (h *held) pack(index int32, whole bool) {
	outbox.reset(whole)
	field.All[index].Visit(&outbox.Visitor, h.Dungeon)
	if outbox.levels != nil {
		if h.within == nil {
			h.within = map[int32][]func() *core.Dungeon{}
		}
		h.within[index] = outbox.levels
	}
}

func (h *held) levelAt(owner, place int32) *core.Dungeon {
	if h.within[owner] == nil {
		h.pack(owner, false)
	}
	if h.level == nil || h.owner != owner || h.place != place {
		h.level, h.owner, h.place = h.within[owner][place](), owner, place
	}
	return h.level
}
