package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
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
	batch int
	quiet bool
}

// readRequest returns nil if all that was wanted was help, which it has printed.
func readRequest(args []string, c console) (*request, error) {
	f, err := parseFlags(args)
	if err != nil {
		return nil, err
	}
	r := &request{output: f.output, quiet: f.quiet}
	if r.output == "-" {
		r.output = ""
	}
	pairs, err := f.gather(c)
	if err != nil {
		return nil, err
	}
	check := core.FromPairs
	if f.NArg() > 0 {
		check = core.FromLink
	}
	if r.settings, err = check(pairs); err != nil {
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
	if r.look, err = export.ReadOptions(append(pairs, f.look...), true); err != nil {
		return nil, err
	}
	if err = r.format.Check(r.look, width, height); err != nil {
		return nil, err
	}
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

// gather returns the pairs of the link or the settings file, overridden by the flags.
func (f *flags) gather(c console) (pairs []param.Pair, err error) {
	for _, arg := range f.Args() {
		if !strings.Contains(strings.ToLower(arg), "%3d") && !strings.Contains(arg, "=") {
			return nil, fmt.Errorf("%s is not a link; a file follows --plan or --params, and a switch is written --name=false",
				param.Quote(arg))
		}
	}
	switch {
	case f.NArg() > 1:
		return nil, errors.New("give one link, in quotes; a parameter's flag starts with --")
	case f.NArg() == 1 && f.Changed("params"):
		return nil, errors.New("give a link or --params, not both")
	case f.plan == "-" && f.params == "-":
		return nil, errors.New("only one of --plan and --params can be standard input")
	case f.Changed("plan") && f.Changed("style"):
		return nil, errors.New("give --plan or --style, not both")
	case f.NArg() == 1:
		if pairs, err = link.Read(f.Arg(0)); err != nil {
			return nil, err
		}
	case f.Changed("params"):
		if pairs, err = readSettings(f.params, c.in); err != nil {
			return nil, err
		}
	}
	if f.Changed("style") {
		pairs = param.Without(pairs, "plan")
	}
	if f.Changed("plan") {
		text, err := readPlan(f.plan, c.in)
		if err != nil {
			return nil, err
		}
		pairs = override(pairs, []param.Pair{{Name: "plan", Value: text}})
	}
	return override(pairs, f.parameters), nil
}

// override adds pairs, each in place of any earlier one of its name.
func override(pairs, later []param.Pair) []param.Pair {
	for _, pair := range later {
		pairs = append(param.Without(pairs, pair.Name), pair)
	}
	return pairs
}

func (r *request) numberedSeed(n int) string { return fmt.Sprintf("%s-%d", r.settings.Seed, n) }
