package trial_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/link"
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

func TestAFilledRoomLeavesNothingHalfBuriedAndNoOtherStory(t *testing.T) {
	for name, query := range map[string]string{
		"a winch half in its passage":         "style=cellular&seed=335935&width=21&height=71&fill_percent=53&generations=0&chamber_size=15&edits=add+winch+3,14+east%0Afill+1,18+in+5x5",
		"a door into it from next door":       "seed=622648&plan=size+18+48%0Awalls+thick%0Ain+all%0Avillage&edits=door+5,32+in+4x4+north+secret%0Afill+6,30+in+4x4",
		"the story's only room, a level down": "seed=558695&plan=size+12+7%0Arooms%0Alevel%0Adraw+hook+d%3Ddais%0A.ddd%0Aend%0Adress%0Amaze%0Alevel%0Amaze%0Adress+motif%3Dprison%0Ain+all%0Acellular%0Alevel%0Asize+133+18%0Aregion+a+circle+67%25+69%25+18%25%0Aregion+b+mask%0A%23..%0A%23..%0A%23%23%23%0Aend%0Aregion+c+rect+66%25+0%25+20%25+30%25%0Aregion+d+circle+52%25+27%25+13%25%0Aregion+e+rect+33%25+50%25+20%25+30%25%0Ain+a%0Adress%0Ain+b%0Avillage+lane_spacing%3D33%0Arooms+spacing%3D8%0Ain+c%0Amaze%0Ain+d%0Acellular%0Ain+e%0Agrow&edits=fill+49,11+level+4",
	} {
		if _, err := trial.RunAndRead(link.Parse(query)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
