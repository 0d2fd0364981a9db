package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAProgramWithShortenedJumpsIsSmallerAndRunsAsBefore(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "resumes.wasm")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	_, err := goTool(wasmTarget, "build", "-buildvcs=false", "-o", binary, "./testdata/resumes")
	must(err)
	module, err := os.ReadFile(binary)
	must(err)
	shortened, err := shortenJumps(module)
	must(err)
	if saved := len(module) - len(shortened); saved < len(module)/50 {
		t.Errorf("only %d of %d bytes went: has Go changed how it lays out a function?", saved, len(module))
	}

	must(os.WriteFile(binary, shortened, 0o600))
	root, err := goTool(nil, "env", "GOROOT")
	must(err)
	node := exec.Command("node", filepath.Join(root, "lib/wasm/wasm_exec_node.js"), binary)
	node.Env = []string{} // Go has little room for it
	output, err := node.CombinedOutput()
	if want := "26666 24 42 600 1000\n"; err != nil || string(output) != want {
		t.Errorf("got %q and error %v, want %q", output, err, want)
	}
}
