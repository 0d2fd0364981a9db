package studio_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/camera"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

func generate(t *testing.T, text string) *core.Dungeon {
	t.Helper()
	settings, err := link.Open(text)
	if err != nil {
		t.Fatal(err)
	}
	d, err := settings.Generate()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestTheLeavesHoldEachRoomOfEachLevelOnceAndAChoiceFindsItsEntry(t *testing.T) {
	const stack = "style=halls&seed=ember&levels=5"
	var s studio.Studio
	var entries []studio.Entry
	for number := 0; ; number++ {
		leaf := do(t, &s, &studio.Leaf{Subject: subject(stack, view.GM, view.Finished), Number: number})
		if leaf.Number != number {
			break
		}
		entries = append(entries, leaf.Entries...)
	}
	rooms := 0
	for _, m := range generate(t, stack).Levels {
		rooms += len(m.Rooms)
	}
	if len(entries) != rooms || rooms <= studio.LeafSize {
		t.Fatalf("%d entries for %d rooms", len(entries), rooms)
	}
	for nth, entry := range entries {
		job := &studio.Show{Subject: subject(stack, view.GM, view.Finished), Fit: camera.Fit{Width: 600, Height: 400}, Choice: studio.Choice{Cell: entry.Cell, Made: true}}
		job.Look.Level = entry.Level
		if do(t, &s, job); entry.Nth != nth || entry.Aloud == "" || fmt.Sprint(job.Chosen) != fmt.Sprint(entry) || job.Outline == "" {
			t.Fatalf("entry %d is %v, and its cell chooses %v", nth, entry, job.Chosen)
		}
	}
}

func TestThePlayersKeyHoldsNoSecret(t *testing.T) {
	const crypt = "style=halls&seed=ember&secret_percent=100&levels=2"
	var s studio.Studio
	all := do(t, &s, &studio.Leaf{Subject: subject(crypt, view.GM, view.Finished)})
	for _, name := range []string{view.Player, view.Tabletop} {
		known := do(t, &s, &studio.Leaf{Subject: subject(crypt, name, view.Finished)})
		if known.Front.Title != all.Front.Title || known.Front.Story != "" || known.Lists != nil || known.Rooms == 0 || known.Rooms >= all.Rooms {
			t.Errorf("%s: %v and %v, with %d of %d rooms", name, known.Front, known.Lists, known.Rooms, all.Rooms)
		}
		for _, entry := range known.Entries {
			if entry.Notes+entry.Danger+entry.Things != "" || entry.Aloud == "" || strings.Contains(fmt.Sprint(entry.Exits), "secret") {
				t.Errorf("%s: %v", name, entry)
			}
		}
	}
}

func TestTipsNamePurposesAndThingsAndStairs(t *testing.T) {
	const crypt = "style=halls&seed=ember&levels=2"
	var s studio.Studio
	tipAt := func(cell grid.Point) studio.Tip {
		return do(t, &s, &studio.Show{Subject: subject(crypt, view.GM, view.Finished), Probe: studio.Probe{On: true, Cell: cell}}).Tip
	}
	says := func(cell grid.Point, words string) {
		t.Helper()
		if lines := tipAt(cell).Lines; !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(strings.ToLower(line), strings.ToLower(words)) }) {
			t.Errorf("the tip at %v is %q, without %q", cell, lines, words)
		}
	}
	d := generate(t, crypt)
	for _, f := range d.Features {
		says(f.Bounds.Centre(), feature.Named(f.Kind).One)
		if id := d.Room[d.Index(f.Bounds.Centre())]; id != 0 {
			says(f.Bounds.Centre(), strings.ReplaceAll(d.Rooms[id-1].Purpose, "_", " "))
		}
	}
	for i, item := range d.Items {
		says(item.At, d.Key().ItemName(0, i))
	}
	if stair := tipAt(d.Exits[1]).Stair; stair != (studio.Stair{From: d.Exits[1], Level: 2, Cell: d.Levels[1].Exits[0], Name: "Stair down to level 2"}) {
		t.Errorf("the way down is %v", stair)
	}
}

func TestEachLevelIsFittedByItsOwnSize(t *testing.T) {
	var s studio.Studio
	for level, want := range []grid.Rect{{Width: 80, Height: 50}, {Width: 24, Height: 30}} {
		job := &studio.Show{Subject: subject("seed=1&plan=size+80+50%0Arooms%0Aconnect%0Alevel%0Asize+24+30%0Arooms%0Aconnect", view.GM, view.Finished)}
		job.Look.Level, job.Fit = level+1, camera.Fit{Width: 900, Height: 600}
		if do(t, &s, job); job.Sheet != want || job.Window != job.Fit.Window(want) {
			t.Errorf("level %d covers %v in %v", level+1, job.Sheet, job.Window)
		}
	}
}

func TestEachToolsEditAppliesToWhatWasListed(t *testing.T) {
	crypt := subject("style=halls&seed=ember", view.GM, view.Finished)
	var s studio.Studio
	here := do(t, &s, &studio.Inventory{Subject: crypt, Cell: generate(t, crypt.Link).Exits[0]})
	door := &here.Things[slices.IndexFunc(here.Things, func(t studio.Thing) bool { return t.IsDoor })]
	lock, add := here.Attempt(edit.Door, "locked", door), here.Attempt(edit.Add, "key 7", &studio.Thing{At: here.Cell})
	lock.Subject, add.Subject = crypt, crypt
	if do(t, &s, lock); lock.Refusal != "" || lock.Edit.Number != here.NewLock || here.Find(door) < 0 {
		t.Errorf("locking %v gives %v: %s", door, lock.Edit, lock.Refusal)
	}
	if do(t, &s, add); add.Refusal != "" || add.Edit.Kind != "key" || add.Edit.Number != 7 || add.Edit.At == here.Cell {
		t.Errorf("adding a key beside the ladder gives %v: %s", add.Edit, add.Refusal)
	}
}
