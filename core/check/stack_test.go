package check_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/check"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
	"github.com/undercroft-maps/undercroft/core/stack"
)

func TestAStackIsRejectedForEachFault(t *testing.T) {
	type levels = []*level.Map
	shaftAt := func(x int) func(levels) {
		return func(l levels) {
			l[0].Shafts, l[1].Shafts = []level.Shaft{{At: at(x, 1), Down: true}}, []level.Shaft{{At: at(x, 1)}}
		}
	}
	for name, c := range map[string]struct {
		spoil func(levels)
		want  string
	}{
		"sound":                        {func(levels) {}, ""},
		"a shaft past the same lock":   {shaftAt(11), ""},
		"a level out of place":         {func(l levels) { l[1].Origin.X++ }, "a stair's ends are not at one place"},
		"a shaft with no foot":         {func(l levels) { shaftAt(11)(l); l[1].Shafts = nil }, "not those that the levels mark"},
		"a shaft on a key":             {func(l levels) { l[0].Shafts = []level.Shaft{{At: l[0].Items[0].At, Down: true}} }, "two things share a cell"},
		"a shaft ahead of the lock":    {shaftAt(7), "a shaft goes round a lock"},
		"a shaft to behind a lock":     {func(l levels) { l[0].Doors, l[0].Items = opened(l[0].Doors), nil; shaftAt(2)(l) }, "a shaft goes round a lock"},
		"a lock with no key":           {func(l levels) { l[1].Items = nil }, "level 2: guarantee 2"},
		"a key behind its own lock":    {func(l levels) { l[1].Items[0].At = at(2, 2) }, "level 2: guarantee 2"},
		"a boss above":                 {func(l levels) { l[0].Items = append(l[0].Items, level.Item{Kind: level.Boss, At: at(11, 2)}) }, "a boss stands above"},
		"a level that takes no notice": {func(l levels) { l[1].Above = 0 }, "wrong about its place"},
		"one number for two keys": {func(l levels) {
			l[1].Items[0].Key = 1
			for i := range l[1].Doors {
				l[1].Doors[i].Key = min(l[1].Doors[i].Key, 1)
			}
		}, "two levels have a key of one number"},
		"a shaft to behind a secret door": {func(l levels) {
			l[0].Doors, l[0].Items, l[1].Items, l[1].Exits[1] = opened(l[0].Doors), nil, nil, at(6, 2)
			for i, door := range l[1].Doors {
				if door.Kind == level.Locked {
					l[1].Doors[i].Kind, l[1].Doors[i].Key = level.Secret, 0
				}
			}
			shaftAt(2)(l)
		}, "a shaft goes round a secret door"},
	} {
		l := levels{leveltest.Parse(t, `
			##############
			#<.###..###..#
			#a.,,,..A,,.>#
			##############`), leveltest.Parse(t, `
			##############
			#>.###..###..#
			#..,,B.b,,,.<#
			##############`)}
		l[0].Below, l[1].Above = 1, 1
		c.spoil(l)
		err := check.Stack(l, stack.Stairs(l))
		if _, typed := errors.AsType[*check.Error](err); c.want == "" && err != nil || c.want != "" && (!typed || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func opened(doors []level.Door) []level.Door {
	for i := range doors {
		doors[i].Kind, doors[i].Key = level.Open, 0
	}
	return doors
}
