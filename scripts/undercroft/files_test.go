package main

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
)

func TestAnInputIsNeverWrittenOver(t *testing.T) {
	shell(t, `echo rooms > k.txt; echo '{"seed": 1}' > s.json; ln -s k.txt same.txt
		undercroft --seed 1 -f json -o maps/
		cksum k.txt s.json maps/* > before
		refused() { if undercroft "$@" 2> said; then exit 1; fi; grep -q "would be lost" said; }
		refused --plan k.txt -o k.txt
		refused --plan k.txt -o same.txt
		refused --plan - -o ./k.txt < k.txt
		refused --params s.json -o s.json
		refused --params maps/* -f json -o maps/
		cksum k.txt s.json maps/* | cmp - before`)
}

func TestDifferentFilesNeverShareAName(t *testing.T) {
	folder, long := t.TempDir(), strings.Repeat("x", 50)
	requests := [][]string{
		{"--seed=🐉"}, {"--seed=🔥"}, {"--seed=a b"}, {"--seed=a-b"}, {"--seed=a--b"}, {"--seed=A-b"}, {"--seed=" + long}, {"--seed=x" + long},
		{"--locks=1"}, {"--locks=2"}, {"--theme=dark"}, {"--grid=false"}, {"--cell=9"}, {"--view=player"}, {"--reroll=contents:1"},
		{"--plan=-"}, {},
	}
	for _, more := range requests {
		succeed(t, "size 12 12\nrooms", append([]string{"seed=a&width=12&height=12", "-f", "svg", "-o", folder}, more...)...)
	}
	names := map[string]bool{}
	for _, name := range filesIn(t, folder) {
		names[strings.ToLower(name)] = true
	}
	if len(names) != len(requests) || !names["rooms-a-b-12x12.svg"] || !names["rooms-a-12x12-player.svg"] {
		t.Errorf("%d requests made %v", len(requests), names)
	}
}

func TestAHangUpLeavesNoTemporaryFile(t *testing.T) {
	for _, name := range []string{"HUP", "TERM"} {
		// Under nohup the hang-up is ignored, and the batch ends by itself.
		got := shell(t, `mkdir maps; undercroft -q --count 200 -f png -o maps/ &
			until ls -A maps | grep -q .; do sleep 0.01; done
			kill -`+name+` $!; wait $! || test $? = 1; ls -A maps`)
		if strings.Contains(got, ".undercroft-") {
			t.Errorf("after SIG%s the folder holds\n%s", name, got)
		}
	}
}

// zeros is an endless file, which counts what is read of it.
type zeros struct{ read int }

func (z *zeros) Read(p []byte) (int, error) {
	clear(p)
	z.read += len(p)
	return len(p), nil
}

func TestAnEndlessFileIsRefusedByItsStart(t *testing.T) {
	for _, flag := range []string{"--params", "--plan"} {
		var source zeros
		if status := run(t.Context(), []string{flag, "-"}, console{&source, io.Discard, io.Discard}); status != misused || source.read > 1<<20 {
			t.Errorf("%s gave status %d after %d bytes", flag, status, source.read)
		}
	}
}

func TestAnEditToAnExportIsNotIgnoredInSilence(t *testing.T) {
	exported := succeed(t, "", "--seed=1", "--width=30", "--height=20", "-f", "json")
	for _, c := range []struct{ old, edit, want string }{
		{"", "", ""},
		{`"rooms_count":`, `"rooms_count":1`, `"params" differ from its "link", which wins`},
		{"size 30 20", "size 40 20", `"plan" differs from its "link", which wins`},
	} {
		_, said, status := command(strings.Replace(exported, c.old, c.edit, 1), "--params", "-")
		if status != done || !strings.Contains(said, c.want) || strings.Contains(said, "wins") != (c.want != "") {
			t.Errorf("with %q: status %d and %q", c.edit, status, said)
		}
	}
}

func TestTheVersionIsTheChangelogsNewest(t *testing.T) {
	changelog, err := os.ReadFile("../../docs/changelog.md")
	_, newest, _ := strings.Cut(string(changelog), "\n## ")
	if got := succeed(t, "", "--version"); err != nil || !strings.HasPrefix(newest, core.Version) || !strings.HasPrefix(got, "undercroft "+core.Version) {
		t.Errorf("it is %q, and the changelog starts %.20q (%v)", got, newest, err)
	}
}

func TestAMisspeltViewGivesThePlayersViewAndOneNote(t *testing.T) {
	out, said, _ := command("", "style=bsp&seed=1&veiw=player", "-f", "link")
	if !strings.Contains(out, "&view=player&") || strings.Count(said, "note:") != 1 {
		t.Errorf("it gave %q and said %q", out, said)
	}
}
