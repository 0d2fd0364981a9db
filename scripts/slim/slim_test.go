package slim

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func output(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Env = env
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", program, args, err, printed)
	}
	return string(printed)
}

func TestASlimmedProgramIsSmallerAndRunsAsBefore(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "resumes.wasm")
	env := append(os.Environ(), "GOTOOLCHAIN="+Toolchain())
	output(t, append(env, "GOOS=js", "GOARCH=wasm"), "go", "build", "-buildvcs=false", "-o", binary, "./testdata/resumes")
	runner := filepath.Join(strings.TrimSpace(output(t, env, "go", "env", "GOROOT")), "lib/wasm/wasm_exec_node.js")
	run := func() string { return output(t, []string{"GOGC=1"}, "node", runner, binary) }

	want := run()
	if !strings.Contains(want, "nil pointer") || !strings.Contains(want, "index out of range [2] with length 2") {
		t.Fatalf("the program did not meet its two panics:\n%s", want)
	}
	module, err := os.ReadFile(binary)
	if err != nil {
		t.Fatal(err)
	}
	slimmed, err := Binary(module)
	if err = errors.Join(err, os.WriteFile(binary, slimmed, 0o600)); err != nil {
		t.Fatal(err)
	}
	if got := run(); got != want {
		t.Errorf("it printed\n%s\nand not\n%s", got, want)
	}
	if before, after := len(readSections(module).content(codeSection)), len(readSections(slimmed).content(codeSection)); after > before*9/10 {
		t.Errorf("its code went only from %d to %d bytes: has Go changed how it lays out a function?", before, after)
	}
}

func TestJoinedSegmentsFillMemoryAsBefore(t *testing.T) {
	memory := slices.Concat([]byte("\x00ab\x00\x00c"), make([]byte, 2*longRun), []byte("d"))
	section := joinedSegments(memory)
	if got, err := readMemory(section); err != nil || !slices.Equal(got, memory) {
		t.Errorf("got %q and error %v", got, err)
	}
	if section[0] != 2 {
		t.Errorf("got %d segments, want 2", section[0])
	}
}

func TestAPCTableReadsBack(t *testing.T) {
	for _, values := range [][]int{{-1}, {-1, -1, 0, 300, 300, -1}, {0, 16, 16}} {
		if got := readPCTable(writePCTable(values)); !slices.Equal(got, values) {
			t.Errorf("got %v, want %v", got, values)
		}
	}
}
