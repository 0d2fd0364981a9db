package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/undercroft-maps/undercroft/scripts/slim"
)

var wasmTarget = []string{"GOOS=js", "GOARCH=wasm"}

// coldPackages run once for a map or an event, and not once for a cell, so inlining would only make them larger.
var coldPackages = []string{
	"core", "core/draw/symbol", "core/edit", "core/feature", "core/filename", "core/hunt", "core/link", "core/motif", "core/plan",
	"core/roomkey", "core/snippet", "core/stack", "core/story", "core/style", "core/view", "core/walk",
	"wasm/camera", "wasm/controls", "wasm/page", "wasm/session", "wasm/slider", "wasm/studio", "wasm/torch", "wasm/widget", "wasm/wire",
}

// goTool runs the go command with extra environment variables, and returns what it prints.
func goTool(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(append(os.Environ(), env...), "GOTOOLCHAIN="+slim.Toolchain())
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(output)), nil
}

// compileWasm builds a main package. The binary stays under build/, where the go command finds
// it next time and skips the link if nothing has changed.
func compileWasm(pkg string, names bool) ([]byte, error) {
	suffix, strip := ".wasm", "-s -w"
	if names {
		suffix, strip = "-names.wasm", "-w"
	}
	binary := filepath.Join("build", "wasm", filepath.Base(pkg)+suffix)
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=" + strip, "-o", binary}
	for _, cold := range coldPackages {
		args = append(args, "-gcflags=./"+cold+"=-l")
	}
	if _, err := goTool(wasmTarget, append(args, pkg)...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	return slim.Binary(module)
}

// toolchainFile reads a file of the Go release that compiles the binaries.
func toolchainFile(name string) ([]byte, error) {
	root, err := goTool(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, name))
}
