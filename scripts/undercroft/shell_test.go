package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/snippet"
)

// Under the command's name, the test binary is the command.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "undercroft" {
		main()
	}
	os.Exit(m.Run())
}

// shell runs a script in an empty folder, with the command on its PATH.
func shell(t *testing.T, script string) string {
	t.Helper()
	bin := t.TempDir()
	self, err := os.Executable()
	if err == nil {
		err = os.Symlink(self, filepath.Join(bin, "undercroft"))
	}
	if err != nil {
		t.Fatal(err)
	}
	var complaints strings.Builder
	sh := exec.Command("sh", "-ec", script)
	sh.Dir, sh.Stderr = t.TempDir(), &complaints
	sh.Env = append(os.Environ(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	out, err := sh.Output()
	if err != nil {
		t.Fatalf("%v: %s\nin\n%s", err, &complaints, script)
	}
	return string(out)
}

func TestTheCommandsInTheDocsRun(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(contents(t, "../../docs/command-line.md"), -1)
	script := ""
	for _, block := range blocks {
		script += block[1]
	}
	if out := shell(t, script); !strings.Contains(out, "<") {
		t.Errorf("the commands printed no map:\n%s", out)
	}
}

func TestTheCommandThatThePageShowsMakesTheSameMap(t *testing.T) {
	for _, options := range [][]core.Option{
		{core.Seed(`-it's "$HOME" \ *`), core.Int("max_connections_delta", -1), core.Bool("are_connected", false)},
		{core.Plan("# it's 100% `mine` \\n\r\nrooms shape=cave*2,round\npopulate"), core.Text("reroll", "contents:2")},
	} {
		dungeon, err := core.Generate(options...)
		if err != nil {
			t.Fatal(err)
		}
		if script := snippet.Command(dungeon.Settings); shell(t, script) != string(dungeon.Tiles().Text()) {
			t.Errorf("this makes another map:\n%s", script)
		}
	}
}

func TestAPlayersFileNeverTakesThePlaceOfTheGameMasters(t *testing.T) {
	got := shell(t, `for view in gm player; do for count in "" --count=1; do
		undercroft --seed a --width 30 --height 20 --view $view -f png -o maps/ $count; done; done; ls maps`)
	for _, want := range []string{"rooms-a-30x20.png", "rooms-a-30x20-player.png", "1-rooms-a-1-30x20.png", "1-rooms-a-1-30x20-player.png"} {
		if !slices.Contains(strings.Fields(got), want) {
			t.Errorf("%s is not among\n%s", want, got)
		}
	}
}

func TestThePlayersViewIsHonouredOrRefused(t *testing.T) {
	if got := shell(t, `undercroft 'seed=a&view=player' -f link`); !strings.Contains(got, "&view=player&end=") {
		t.Errorf("a player's link is %s", got)
	}
	for _, format := range []string{"json", "plan"} {
		if got := shell(t, `undercroft --view player -f `+format+` 2>&1 || echo $?`); !strings.Contains(got, "no player view") || !strings.HasSuffix(got, "\n2\n") {
			t.Errorf("%s gave %.200s", format, got)
		}
	}
}

func TestAFormatsLimitIsCheckedBeforeTheMapIsMade(t *testing.T) {
	for _, flags := range []string{"-f svg", "-f foundry", "-f png --cell 100", "-f dd2vtt --theme ascii"} {
		// The seed is printed once the request has passed, and a status of 1 comes only after that.
		if got := shell(t, `undercroft --width 2048 --height 2048 `+flags+` 2>&1 || echo $?`); !strings.HasPrefix(got, "undercroft: ") || !strings.HasSuffix(got, "\n2\n") {
			t.Errorf("%s gave %.200s", flags, got)
		}
	}
}
