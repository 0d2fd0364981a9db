package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
)

func command(input string, args ...string) (out, complaints string, status int) {
	var stdout, stderr bytes.Buffer
	status = run(context.Background(), args, console{strings.NewReader(input), &stdout, &stderr})
	return stdout.String(), stderr.String(), status
}

func succeed(t *testing.T, input string, args ...string) string {
	t.Helper()
	out, complaints, status := command(input, args...)
	if status != done {
		t.Fatalf("%q failed: %s", args, complaints)
	}
	return out
}

func filesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAFlagThatTheFormatHasNoUseForIsNoted(t *testing.T) {
	for args, want := range map[string]string{
		"--battle -f svg":                    "note: ignored --battle: it changes nothing in this svg file\n",
		"--level 2 -f md":                    "note: ignored --level: it changes nothing in this md file\n",
		"--theme dark --view player -f svg":  "",
		"--theme dark -f link":               "",
		"theme=dark&overlays=route -f txt":   "",
		"--grid=true --units metres -f html": "",
	} {
		if _, got, status := command("", strings.Fields("--seed 1 --rooms-count 2 "+args)...); got != want || status != done {
			t.Errorf("%s: got %q and status %d", args, got, status)
		}
	}
}

func TestAnyExportOpensAgainInItsOwnView(t *testing.T) {
	asked := []string{"style=bsp&seed=2&width=40&height=30&secret_percent=60", "--view=player"}
	want := succeed(t, "", asked...)
	for _, format := range export.Formats {
		if format.Name == "txt" || format.GMOnly {
			continue
		}
		file := succeed(t, "", append(asked, "--cell=20", "--format="+format.Name)...)
		if got := succeed(t, file, "--params=-"); got != want {
			t.Errorf("the %s file opens as\n%s", format.Name, got)
		}
	}
}

func TestEveryWayOfAskingGivesTheLibrarysMap(t *testing.T) {
	const seed = "12345678901234567890"
	dungeon, err := core.Generate(core.Seed(seed), core.Size(60, 30), core.Range("room_size", 4, 9), core.Bool("each_room_transitions", false))
	if err != nil {
		t.Fatal(err)
	}
	flags := []string{"--seed", seed, "--width=60", "--Height", "30", "--room_size", "4,9", "--each-room-transitions=false"}
	settings := `{"seed": ` + seed + `, "width": 60.0, "height": "30", "room_size": [4, 9],` + "\r\n" +
		`"each_room_transitions": false, "locks": null}`
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(settings)
	if err != nil {
		t.Fatal(err)
	}
	link := succeed(t, "", append(flags, "--format", "link")...)
	for way, got := range map[string]string{
		"flags":              succeed(t, "", flags...),
		"a link":             succeed(t, "", "https://example.org/"+link),
		"a link and a flag":  succeed(t, "", strings.Replace(link, "width=60", "width=99", 1), "--width", "60"),
		"settings":           succeed(t, settings, "--params", "-"),
		"settings with BOM":  succeed(t, "\ufeff"+settings, "--params", "-"),
		"settings in UTF-16": succeed(t, utf16, "--params", "-"),
		"an exported map":    succeed(t, succeed(t, "", link, "-f", "json"), "--params", "-"),
		"a plan":             succeed(t, succeed(t, "", link, "-f", "plan"), "--plan", "-"),
	} {
		if got != string(dungeon.Tiles().Text()) {
			t.Errorf("%s gave another map", way)
		}
	}
}

func TestMistakesGoToStandardErrorAndNameTheCause(t *testing.T) {
	for _, c := range []struct{ input, args, want string }{
		{"", "--widht 9", "did you mean --width?"},
		{"", "--width 4", "width must be a whole number from"},
		{"", "--style bps", `not "bps"`},
		{"", "--format pdf", "format must be one of txt"},
		{"", "--output map.pdf", "no format ends in .pdf"},
		{"", "--theme pink", "theme must be one of"},
		{"", "--levels 2 --level 3", "there is no level 3"},
		{"", "keep.plan", "is not a link"},
		{"", "--are-connected false", "--name=false"},
		{"", "width=20 height=20", "give one link"},
		{"", "v=3&style=pyramid", "newer version"},
		{"", "--count 3", "needs a folder"},
		{"", "--count 0 --output x", "--count must be from 1"},
		{"", "--plan missing.plan", "missing.plan"},
		{"size 20 20\nroms", "--plan -", `line 2: unknown word "roms"`},
		{strings.Repeat("# long\n", 10000), "--plan -", "longer than 64 KB"},
		{"{\n\"width\": 20,\n}", "--params -", "line 3: not valid JSON: take out the comma"},
		{"", "--params -", "not valid JSON"},
		{"{\n\"seed\": \"\xe9mber\"}", "--params -", "line 2: this is not UTF-8"},
		{`{"edits": ["title: A", "story: B"]}`, "--params -", "or a pair of numbers"},
		{"{\n“seed”: “ember”}", "--params -", "line 2: not valid JSON: it has curly quotes"},
		{"{\u00a0\"seed\": 1}", "--params -", `cannot have "\u00a0"`},
		{"// mine\n{}", "--params -", "cannot hold comments"},
		{"{}", "--params -", "holds no settings"},
		{"", "v=2&style=bsp&seed=emb", "cut short"},
		{"[1]", "--params -", "one JSON object"},
		{`{"widht": 20}`, "--params -", `did you mean "width"?`},
		{`{"width": 20.5}`, "--params -", `not "20.5"`},
		{`{"width": {}}`, "--params -", `"width" must be`},
		{`{"width": 20, "width": 30}`, "--params -", "given twice"},
	} {
		out, complaints, status := command(c.input, strings.Fields(c.args)...)
		if status != misused || out != "" || !strings.Contains(complaints, c.want) {
			t.Errorf("%s: status %d and %q; want %q", c.args, status, complaints, c.want)
		}
	}
}

func TestADrawnSeedAndNotesAreReportedApartFromTheMap(t *testing.T) {
	args := []string{"--width", "20", "--height", "20", "--rooms-count", "500"}
	out, complaints, _ := command("", args...)
	first, rest, _ := strings.Cut(complaints, "\n")
	if !strings.Contains(rest, "of 500 rooms") || succeed(t, "", append(args, "--seed", strings.TrimPrefix(first, "seed: "))...) != out {
		t.Errorf("standard error has %q", complaints)
	}
	if _, complaints, _ = command("", append(args, "--quiet")...); complaints != "" {
		t.Errorf("--quiet printed %q", complaints)
	}
}

func TestEveryStylesParametersAreInItsHelpAndWorkAsFlags(t *testing.T) {
	for _, style := range core.Styles() {
		help := succeed(t, "", "--style", style.Name, "--help")
		args := []string{"--style", style.Name, "--seed", "1"}
		want := succeed(t, "", args...)
		for _, spec := range style.Params {
			flag := "--" + flagName(spec.Name)
			if !strings.Contains(help, flag) || !strings.Contains(help, spec.Help) {
				t.Errorf("the help of %s lacks %s", style.Name, flag)
			}
			args = append(args, flag+"="+spec.Format(spec.Default))
		}
		if succeed(t, "", args...) != want {
			t.Errorf("%s changes when its defaults are given as flags", style.Name)
		}
	}
}

func TestAFileHoldsWhatStandardOutputWould(t *testing.T) {
	const link = "seed=1&width=20&height=16&cell=20&theme=dark"
	for _, format := range export.Formats {
		path := filepath.Join(t.TempDir(), "map."+strings.ToUpper(format.Extension))
		if slices.IndexFunc(formats, func(f *export.Format) bool { return f.Extension == format.Extension }) == slices.Index(formats, format) {
			succeed(t, "", link, "--output", path)
		} else {
			succeed(t, "", link, "--output", path, "--format", format.Name)
		}
		if contents(t, path) != succeed(t, "", "--seed=1", "--width=20", "--height=16", "--cell=20", "--theme=dark", "-f", format.Name) {
			t.Errorf("%s differs", format.Name)
		}
	}
}

func TestABatchNumbersItsSeedsAndStaysInItsFolder(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "maps")
	succeed(t, "", "--seed", "../a/b", "--count", "12", "--output", folder)
	names := filesIn(t, folder)
	if len(names) != 12 || !strings.HasPrefix(names[2], "03-rooms-a-b-3-120x50-") {
		t.Fatalf("the batch made %q", names)
	}
	if contents(t, filepath.Join(folder, names[2])) != succeed(t, "", "--seed", "../a/b-3") {
		t.Error("the third map is not that of seed ../a/b-3")
	}
}

func TestAFailedWriteLeavesWhatWasThere(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "map.txt")
	succeed(t, "", "--output", path)
	before := contents(t, path)

	full := errors.New("the disk is full")
	for _, target := range []string{path, path + ".new"} {
		err := writeWhole(t.Context(), target, func(w io.Writer) error {
			_, err := w.Write(make([]byte, 1<<20))
			return errors.Join(err, full)
		})
		if !errors.Is(err, full) {
			t.Errorf("got %v", err)
		}
	}
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, args := range [][]string{{"--output", path}, {"--output", folder, "--count", "5"}} {
		if status := run(interrupted, args, console{nil, io.Discard, io.Discard}); status != failed {
			t.Errorf("interrupted, %q gave status %d", args, status)
		}
	}
	if names := filesIn(t, folder); len(names) != 1 || contents(t, path) != before {
		t.Errorf("the folder holds %q, or its map changed", names)
	}

	missing := filepath.Join(folder, "no", "map.txt")
	if _, complaints, status := command("", "--output", missing); status != failed || !strings.Contains(complaints, "cannot write "+missing) {
		t.Errorf("status %d and %q", status, complaints)
	}
}

func TestProgressGivesWayToNotesAndIsClearedAway(t *testing.T) {
	var screen bytes.Buffer
	report := &reporter{w: &screen, terminal: true}
	report.advance(2)
	report.say("note")
	report.advance(2)
	report.clear()
	const wipe = "\r           \r"
	if want := "\r1 of 2 maps" + wipe + "note\n\r2 of 2 maps" + wipe; screen.String() != want {
		t.Errorf("the terminal got %q", screen.String())
	}
}

func TestAnInterruptDoesNotWaitForWorkThatWritesNothing(t *testing.T) {
	folder, released := t.TempDir(), make(chan struct{})
	defer close(released)
	ctx, interrupt := context.WithCancel(t.Context())
	err := writeWhole(ctx, filepath.Join(folder, "map.md"), func(io.Writer) error {
		interrupt()
		<-released
		return nil
	})
	if names := filesIn(t, folder); !errors.Is(err, context.Canceled) || len(names) > 0 {
		t.Errorf("got error %v, and the folder holds %q", err, names)
	}
}
