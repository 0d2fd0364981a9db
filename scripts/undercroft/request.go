package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
)

const maxCount = 1_000_000

// request is a command whose arguments have all been checked.
type request struct {
	settings *core.Settings
	// seedDrawn is set when no seed was given.
	seedDrawn bool
	format    *export.Format
	look      export.Options
	output    string // empty for standard output
	// batch counts the maps to make with numbered seeds. It is 0 for one map with the seed itself.
	batch  int
	quiet  bool
	inputs inputs
}

// readRequest returns nil if all that was wanted was help or the version, which it has printed.
func readRequest(args []string, c console) (*request, error) {
	f, err := parseFlags(args)
	if err != nil {
		return nil, err
	}
	r := &request{output: f.output, quiet: f.quiet}
	if r.output == "-" {
		r.output = ""
	}
	if f.version {
		_, err = fmt.Fprintf(c.out, "undercroft %s (link format %d)\n", core.Version, core.LinkVersion)
		return nil, err
	}
	r.inputs.stdin = c.in
	var pairs []param.Pair
	if r.settings, pairs, err = f.settings(&r.inputs); err != nil {
		return nil, err
	}
	if err = r.inputs.spare(r.output); err != nil {
		return nil, err
	}
	if f.help {
		return nil, f.printHelp(c.out, r.settings.Style)
	}
	width, height, _, err := r.settings.Measure()
	if err != nil {
		return nil, err
	}
	r.seedDrawn = !core.NamesSeed(pairs)
	if r.format, err = pickFormat(f.format, r.output); err != nil {
		return nil, err
	}
	r.look = view.Default()
	_, notes := r.look.Take(pairs)
	r.settings.Notes = append(r.settings.Notes, notes...)
	if err = r.look.Apply(f.look); err != nil {
		return nil, err
	}
	if err = cmp.Or(r.format.Check(r.look, width, height), r.format.CheckLevel(r.look, r.settings.LevelCount())); err != nil {
		return nil, err
	}
	r.settings.Notes = append(r.settings.Notes, r.unheeded(f.look)...)
	if f.Changed("count") {
		if r.batch = f.count; r.batch < 1 || r.batch > maxCount {
			return nil, fmt.Errorf("--count must be from 1 to %d, not %d", maxCount, r.batch)
		}
		if r.output == "" {
			return nil, errors.New("--count needs a folder for its maps: add --output maps/")
		}
		if _, err = style.Seed.Parse(r.numberedSeed(r.batch)); err != nil {
			return nil, fmt.Errorf("with its number added, %w", err)
		}
	}
	return r, nil
}

// unheeded has a note for each flag of the look that changes nothing in the format.
func (r *request) unheeded(flags []param.Pair) (notes []string) {
	if r.format.Name == "link" {
		return nil
	}
	heeded := r.format.Heeded(r.look).Changes()
	for _, pair := range r.look.Changes() {
		if _, flagged := param.Last(flags, pair.Name); flagged && !slices.Contains(heeded, pair) {
			notes = append(notes, "ignored --"+pair.Name+": it changes nothing in this "+r.format.Name+" file")
		}
	}
	return notes
}

func (r *request) numberedSeed(n int) string { return fmt.Sprintf("%s-%d", r.settings.Seed, n) }
