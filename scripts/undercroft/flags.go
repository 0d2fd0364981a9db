package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// flags holds a command's arguments, read but not yet checked.
type flags struct {
	*pflag.FlagSet
	plan, params, format, output string
	count                        int
	help, version, quiet         bool
	// parameters and look hold the flags that decide the map and those that decide how it is shown.
	parameters, look []param.Pair
}

// pairFlag keeps each use of a flag as a pair, for package core to check.
type pairFlag struct {
	name, kind string
	pairs      *[]param.Pair
}

func (f pairFlag) String() string { return "" }
func (f pairFlag) Type() string   { return f.kind }

func (f pairFlag) Set(text string) error {
	*f.pairs = append(*f.pairs, param.Pair{Name: f.name, Value: text})
	return nil
}

func flagName(name string) string { return strings.ReplaceAll(param.Fold(name), "_", "-") }

func parseFlags(args []string) (*flags, error) {
	f := &flags{FlagSet: pflag.NewFlagSet("undercroft", pflag.ContinueOnError)}
	f.SetOutput(io.Discard)
	f.SortFlags = false
	f.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(flagName(name))
	})
	f.Var(pairFlag{"style", "name", &f.parameters}, "style", "the kind of dungeon (default "+core.DefaultStyle+")")
	f.StringVar(&f.plan, "plan", "", "run the plan in this `file` in place of a style; - is standard input")
	f.StringVar(&f.params, "params", "", "read settings from this JSON `file`, or from any exported map; - is standard input")
	f.StringVarP(&f.format, "format", "f", "", "the `format`: "+strings.Join(formatNames(), ", ")+" (default by --output's ending, else txt)")
	f.StringVarP(&f.output, "output", "o", "", "write to this `path`, a file or a folder, and not to standard output")
	f.IntVarP(&f.count, "count", "n", 1, "make this `number` of maps in a folder, with seeds SEED-1, SEED-2 and so on")
	for _, spec := range view.FileSpecs() {
		flag := f.addPair(spec, &f.look)
		if flag.DefValue = spec.Format(spec.Default); spec.Type == param.Choice {
			flag.Usage += " One of " + strings.Join(spec.Choices, ", ") + "."
		}
	}
	f.BoolVarP(&f.quiet, "quiet", "q", false, "print no notes, drawn seed or progress")
	f.BoolVarP(&f.help, "help", "h", false, "show this, with the parameters of --style")
	f.BoolVar(&f.version, "version", false, "show the release, and the newest link format that it reads")
	for _, style := range core.Styles() {
		for _, spec := range style.Specs() {
			if f.Lookup(spec.Name) == nil {
				f.addPair(spec, &f.parameters).Hidden = true // help lists one style's at a time
			}
		}
	}
	return f, f.explain(f.Parse(args))
}

func (f *flags) addPair(spec *param.Spec, pairs *[]param.Pair) *pflag.Flag {
	flag := f.VarPF(pairFlag{spec.Name, string(spec.Type), pairs}, spec.Name, "", spec.Help)
	if spec.Type == param.Bool {
		flag.NoOptDefVal = "true"
	}
	return flag
}

// explain adds the nearest known flag to the complaint about an unknown one.
func (f *flags) explain(err error) error {
	missing, unknown := errors.AsType[*pflag.NotExistError](err)
	if !unknown {
		return err
	}
	name := missing.GetSpecifiedShortnames()
	if name == "" {
		name = missing.GetSpecifiedName()
	}
	var known []string
	f.VisitAll(func(flag *pflag.Flag) { known = append(known, flag.Name) })
	nearest, _ := param.Nearest(flagName(name), known)
	return fmt.Errorf("%w; did you mean --%s?", err, nearest)
}
