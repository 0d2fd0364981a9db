//go:build js

package bridge

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/field"
	"github.com/undercroft-maps/undercroft/core/param"
)

// held is a map whose fields JavaScript can read.
type held struct {
	*core.Dungeon
	// builder made the map.
	builder *build.Builder
	// within holds, by a field's index, what builds each of the levels in that field.
	within map[int32][]func() *core.Dungeon
	// level is the one of those that was last read.
	level        *core.Dungeon
	owner, place int32
}

// latest is the only map that Go keeps. JavaScript has an older one made again before it reads more.
var latest held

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
	builder := forgetLatest(settings)
	if latest.Dungeon, err = settings.GenerateIn(builder); err != nil {
		return nil, err
	}
	latest.builder = builder
	outbox.Text(settings.Seed)
	for i := range field.All {
		if f := &field.All[i]; f.Has(field.Eager) {
			f.Visit(&outbox.Visitor, latest.Dungeon)
		}
	}
	return outbox, nil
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
