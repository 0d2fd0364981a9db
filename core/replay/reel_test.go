package replay_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/replay"
)

// eachRecording runs a test on a recorded map of each style, with as many secret doors as can be.
func eachRecording(t *testing.T, test func(t *testing.T, m *level.Map)) {
	t.Helper()
	for _, style := range core.Styles() {
		t.Run(style.Name, func(t *testing.T) {
			settings, err := core.FromLink(slices.Concat(core.Style(style.Name), core.Seed("ember"), []param.Pair{{Name: "secret_percent", Value: "100"}}))
			if err != nil {
				t.Fatal(err)
			}
			d, err := settings.Record()
			if err != nil {
				t.Fatal(err)
			}
			test(t, d.Map)
		})
	}
}

func sameGrids(a, b *level.Map) bool {
	return slices.Equal(a.Cells, b.Cells) && slices.Equal(a.Walls, b.Walls) && slices.Equal(a.Room, b.Room) && slices.Equal(a.Doors, b.Doors)
}

func TestAReelGivesTheSameFrameFromWhereverItStands(t *testing.T) {
	eachRecording(t, func(t *testing.T, m *level.Map) {
		reel, random, frame := replay.NewReel(m), rand.New(rand.NewPCG(1, 2)), 0
		for move := range 200 {
			before := frame
			if frame = min(max(frame+random.IntN(5)-2, 0), replay.Frames(m)-1); move%4 == 0 {
				frame = random.IntN(replay.Frames(m))
			}
			if !sameGrids(reel.Wind(frame), replay.NewReel(m).Wind(frame)) {
				t.Fatalf("frame %d differs when it is reached from frame %d", frame, before)
			}
		}
		if !sameGrids(reel.Wind(replay.Frames(m)-1), m) {
			t.Error("the last frame is not the map")
		}
	})
}
