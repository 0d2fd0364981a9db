package studio_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

func subject(link, name string, step int) studio.Subject {
	look := view.Default()
	look.View, look.Step = name, step
	return studio.Subject{Link: link, Look: look}
}

func do[J studio.Job](t *testing.T, s *studio.Studio, job J) J {
	t.Helper()
	if failure := s.Do(job); failure != nil {
		t.Fatal(failure.Message)
	}
	return job
}

// allThatIsSaid returns every word of every job about a map in one view.
func allThatIsSaid(t *testing.T, s *studio.Studio, link, name string) (words string, facts studio.Facts) {
	finished, window := subject(link, name, view.Finished), draw.Fit(60, 60, 900, 900)
	finished.Look.Overlays = draw.Regions
	shown := do(t, s, &studio.Show{Subject: finished, Window: window, WantPicture: true, WantFacts: true})
	leaf := do(t, s, &studio.Leaf{Subject: finished})
	words = fmt.Sprint(shown.Facts, shown.Picture.Scene.Labels, leaf.Front, leaf.Entries, leaf.Lists)
	for _, symbol := range do(t, s, &studio.Legend{Subject: finished, Size: 28}).Symbols {
		words += symbol.Title
	}
	for step := range shown.Facts.Frames {
		job := do(t, s, &studio.Show{Subject: subject(link, name, step), Window: window, Probe: studio.Probe{On: true, Touring: true, Nth: step}})
		words += fmt.Sprint(job.Step, job.Tip)
	}
	return strings.ToLower(words), shown.Facts
}

func TestNoJobTellsPlayersASecret(t *testing.T) {
	var s studio.Studio
	for link, secrets := range map[string][]string{
		"style=quest&seed=ember&secret_percent=100":                                                         {"secret", "boss", "region", "treasure"},
		"style=rooms&seed=c&width=50&height=30&rooms_count=30&secret_percent=80&transitions_type=corridors": {"placed 11", "room 11", "count=30"},
	} {
		masters, all := allThatIsSaid(t, &s, link, view.GM)
		players, known := allThatIsSaid(t, &s, link, view.Player)
		for _, secret := range secrets {
			if !strings.Contains(masters, secret) || strings.Contains(players, secret) {
				t.Errorf("%s: the game master, and nobody else, should hear of %q", link, secret)
			}
		}
		if known.Frames >= all.Frames || slices.ContainsFunc(known.Parts, func(part string) bool { return part != "contents" }) {
			t.Errorf("%s: players have %d of %d frames, and can reroll %v", link, known.Frames, all.Frames, known.Parts)
		}
	}
}

func TestAStudioOutlastsABadLinkAndAPanic(t *testing.T) {
	var s studio.Studio
	good := subject("style=bsp&seed=1&width=600&height=600", view.GM, view.Finished)
	do(t, &s, &studio.Show{Subject: good})
	if failure := s.Do(&studio.Show{Subject: subject("seed=1&plan=size+9+9%0Aroms", view.GM, 0)}); failure == nil || failure.Line != 2 {
		t.Errorf("a bad plan gives %v", failure)
	}
	if took := do(t, &s, &studio.Show{Subject: good}).Took; took != 0 {
		t.Error("the map was made again")
	}
	if failure := s.Do(&studio.Show{Subject: good}, func() { panic(errors.New("no canvas")) }); failure == nil || !strings.Contains(failure.Message, "no canvas") {
		t.Errorf("a panic gives %v", failure)
	}
	do(t, &s, &studio.Show{Subject: good, WantFacts: true})
}

func TestJobsHoldOnlyWhatTheWireCarries(t *testing.T) {
	var check func(path string, of reflect.Type)
	check = func(path string, of reflect.Type) {
		switch kind := of.Kind(); {
		case of == reflect.TypeFor[studio.Picture](), kind == reflect.String, kind <= reflect.Float64:
		case kind == reflect.Slice, kind == reflect.Array:
			check(path, of.Elem())
		case kind == reflect.Struct:
			for field := range of.Fields() {
				if check(path+"."+field.Name, field.Type); !field.IsExported() {
					t.Errorf("%s.%s is not exported", path, field.Name)
				}
			}
		default:
			t.Errorf("%s is a %s", path, kind)
		}
	}
	for _, job := range studio.BlankJobs() {
		check(reflect.TypeOf(job).String(), reflect.TypeOf(job).Elem())
	}
}
