package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// settings checks the link or the settings file, overridden by the flags. It also returns the pairs
// as they were given, with a link's view settings among them.
func (f *flags) settings(in *inputs) (*core.Settings, []param.Pair, error) {
	pairs, notes, err := f.source(in)
	if err != nil {
		return nil, nil, err
	}
	if f.Changed("style") {
		pairs = param.Without(pairs, "plan")
	}
	if f.Changed("plan") {
		saved, err := in.plan(f.plan)
		if err != nil {
			return nil, nil, err
		}
		pairs = param.Without(pairs, "plan")
		for _, pair := range saved {
			if _, named := param.Last(pairs, param.Fold(pair.Name)); !named { // the link's seed beats the file's
				pairs = append(pairs, pair)
			}
		}
	}
	// What the link does not name is set after it is read, for an old link cannot hold newer parameters.
	var first, added []param.Pair
	for _, flag := range f.parameters {
		if _, named := param.Last(pairs, flag.Name); named || flag.Name == "style" {
			first = append(first, flag)
		} else {
			added = append(added, flag)
		}
	}
	check, given := core.FromPairs, param.Override(pairs, first)
	if f.NArg() > 0 || in.heldLink {
		check = core.FromLink
		given, _ = new(view.Settings).Take(given) // the request reads those, and notes their slips
	}
	base, err := check(given)
	if err != nil {
		return nil, nil, err
	}
	settings, err := base.With(added...)
	if err != nil {
		return nil, nil, err
	}
	settings.Notes = slices.Concat(notes, base.Notes, settings.Notes)
	return settings, param.Override(pairs, f.parameters), nil
}

// source returns the pairs of the link or the settings file, if there is either.
func (f *flags) source(in *inputs) (pairs []param.Pair, notes []string, err error) {
	for _, arg := range f.Args() {
		if !strings.ContainsAny(arg, "=%") {
			return nil, nil, fmt.Errorf("%s is not a link; a file follows --plan or --params, and a switch is written --name=false",
				param.Quote(arg))
		}
	}
	switch {
	case f.NArg() > 1:
		err = errors.New("give one link, in quotes; a parameter's flag starts with --")
	case f.NArg() == 1 && f.Changed("params"):
		err = errors.New("give a link or --params, not both")
	case f.plan == "-" && f.params == "-":
		err = errors.New("only one of --plan and --params can be standard input")
	case f.Changed("plan") && f.Changed("style"):
		err = errors.New("give --plan or --style, not both")
	case f.NArg() == 1:
		pairs, err = link.Read(f.Arg(0))
	case f.Changed("params"):
		pairs, notes, err = in.settings(f.params)
		if err == nil && len(pairs)+len(f.parameters) == 0 && !f.Changed("plan") {
			err = fmt.Errorf("%s holds no settings; %w", f.params, errNoObject)
		}
	}
	return pairs, notes, err
}
