package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"
)

// fulfil makes the maps and writes them.
func (r *request) fulfil(ctx context.Context, c console) error {
	report := newReporter(c.err, r.quiet)
	defer report.clear()
	if r.output == "" && isBinary(r.format) && isTerminal(c.out) {
		return fmt.Errorf("%s is not text; add --output map.%s", r.format.Name, r.format.Extension)
	}
	if r.seedDrawn {
		report.say("seed: " + r.settings.Seed)
	}
	for _, note := range r.settings.Notes {
		report.say("note: " + note)
	}
	r.settings.Notes = nil
	if r.batch > 0 {
		return r.makeBatch(ctx, report)
	}

	dungeon, err := unlessStopped(ctx, r.settings.Generate)
	if err != nil {
		return err
	}
	for _, note := range slices.Concat(dungeon.Notes, r.format.Notes(dungeon, r.look)) {
		report.say("note: " + note)
	}
	var progress func(done, total int)
	write := func(w io.Writer) error { return writeMap(w, dungeon, r.format, r.look, progress) }
	if r.output == "" {
		return buffered(c.out, write)
	}
	progress = report.progress
	path := r.output
	if isFolder(path) {
		if err := os.MkdirAll(path, 0o777); err != nil {
			return err
		}
		path = filepath.Join(path, r.format.FileName(dungeon, r.look))
	}
	return r.save(ctx, path, write)
}

// save writes a file, unless it is one that the settings came from.
func (r *request) save(ctx context.Context, path string, write func(io.Writer) error) error {
	if err := r.inputs.spare(path); err != nil {
		return err
	}
	return writeWhole(ctx, path, write)
}

func (r *request) makeBatch(ctx context.Context, report *reporter) error {
	if err := os.MkdirAll(r.output, 0o777); err != nil {
		return err
	}
	// Small maps keep the heap so small that collecting it never stops, and a second core gains nothing.
	const smallMap, roomyHeapPercent = 128 * 128, 1200
	if width, height, _, err := r.settings.Measure(); err == nil && width*height <= smallMap {
		defer debug.SetGCPercent(debug.SetGCPercent(roomyHeapPercent))
	}
	digits := len(strconv.Itoa(r.batch))
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n := 1; n <= r.batch && working.Err() == nil; n++ {
		group.Go(func() error {
			settings := *r.settings
			settings.Seed = r.numberedSeed(n)
			dungeon, err := unlessStopped(working, settings.Generate)
			if err != nil {
				return fmt.Errorf("seed %s: %w", settings.Seed, err)
			}
			name := fmt.Sprintf("%0*d-%s", digits, n, r.format.FileName(dungeon, r.look))
			for _, note := range slices.Concat(dungeon.Notes, r.format.Notes(dungeon, r.look)) {
				report.say("note: " + name + ": " + note)
			}
			defer report.advance(r.batch)
			return r.save(working, filepath.Join(r.output, name), func(w io.Writer) error {
				return writeMap(w, dungeon, r.format, r.look, nil)
			})
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return context.Cause(ctx)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1])
}
