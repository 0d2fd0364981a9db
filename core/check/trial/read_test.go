package trial_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
)

func TestAHiddenRoomOfAnotherMotifDoesNotPickTheStory(t *testing.T) {
	const text = `size 70 30
region west rect 0 0 20 30
region middle rect 22 0 20 30
secret region vault rect 50 5 18 18
in west
rooms count=3
in middle
rooms count=2
dress motif=crypt
in vault
rooms count=1
dress motif=mine
in all
ladders up=west down=west`
	for seed := range 8 {
		if d, err := trial.RunAndRead(slices.Concat(core.Plan(text), core.Seed(strconv.Itoa(seed)))); d == nil || err != nil {
			t.Fatal("no sound map:", err)
		}
	}
}

func TestAnEditThatFillsAMotifsRoomsLeavesTheStory(t *testing.T) {
	pairs := slices.Concat(core.Seed("1"), core.Plan(`size 70 30
region west rect 0 0 20 30
region middle rect 22 0 20 30
region east rect 55 10 8 8
in west
rooms count=3
in middle
rooms count=2
dress motif=crypt
in east
hollow
dress motif=mine
in all
ladders up=west down=west`))
	before, err := trial.RunAndRead(pairs)
	if before == nil || err != nil {
		t.Fatal("no sound map:", err)
	}
	after, err := trial.RunAndRead(append(pairs, core.Edits("fill 58,13")...))
	if err != nil {
		t.Fatal(err)
	}
	if was, now := before.Key().Front(), after.Key().Front(); len(after.Rooms) != len(before.Rooms)-1 || now.Title != was.Title {
		t.Errorf("%d rooms and %q became %d and %q", len(before.Rooms), was.Title, len(after.Rooms), now.Title)
	}
}

func TestEveryKeyCanBeReadBeforeAndAfterEdits(t *testing.T) {
	for _, s := range core.Styles() {
		roll := dice.New(s.Name).Between
		pairs := with(with(trial.Stack(roll, s), "levels", "2"), "motif", "temple")
		d, err := trial.RunAndRead(pairs)
		if err == nil {
			_, err = trial.RunAndRead(append(pairs, core.Edits(trial.Edits(roll, d, 20).String())...))
		}
		if err != nil {
			t.Error(err)
		}
	}
}
