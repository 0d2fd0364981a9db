package export

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

// Options say how a map is shown. A format ignores those that it has no use for.
type Options struct {
	Theme string // one of draw.Themes; empty for the first
	View  string // GM, which is the default, Player or Tabletop
	Cell  int    // pixels to a cell; 0 for the format's own default
	Grid  bool   // ReadOptions turns it on by default
	// Progress, if set, is called from time to time during a long export.
	Progress func(done, total int)
}

// The views.
const (
	GM     = "gm"
	Player = "player"
	// Tabletop is Player, but a picture keeps the floor behind secret doors, for fog to hide.
	Tabletop = "tabletop"
)

var (
	themeOption = &param.Spec{
		Name: "theme", Label: "Theme", Type: param.Choice, Choices: draw.ThemeNames(),
		Default: param.Word(draw.Themes[0].Name), Help: "The look of a picture.",
	}
	viewOption = &param.Spec{
		Name: "view", Label: "View", Type: param.Choice, Choices: []string{GM, Player, Tabletop}, Default: param.Word(GM),
		Help: "The player's view has no numbers, items or secret doors, nor what lies only behind them; " +
			"tabletop keeps that floor in a picture, for fog to hide.",
	}
	cellOption = &param.Spec{
		Name: "cell", Label: "Cell size", Type: param.Int, Max: 512,
		Help: "Pixels to a cell: 70 for Roll20, 100 for Foundry, or 0 for the format's own default.",
	}
	gridOption = &param.Spec{
		Name: "grid", Label: "Grid", Type: param.Bool, Default: param.Flag(true), Help: "Draws the grid on a picture's floor.",
	}
)

// OptionSpecs declares the options that ReadOptions takes.
var OptionSpecs = []*param.Spec{themeOption, viewOption, cellOption, gridOption}

// ReadOptions checks options as a user wrote them. Of any that is repeated, the last counts. An
// unknown name is an error unless lenient is set, as it should be for the pairs of a link. The
// error is a *param.Error.
func ReadOptions(pairs []param.Pair, lenient bool) (Options, error) {
	known := each(OptionSpecs, func(spec *param.Spec) string { return spec.Name })
	values := param.Values(each(OptionSpecs, func(spec *param.Spec) param.Setting { return spec.Is(spec.Default) }))
	settled := make([]bool, len(values))
	for _, pair := range slices.Backward(pairs) {
		i := slices.Index(known, param.Fold(pair.Name))
		if i < 0 && !lenient {
			return Options{}, &param.Error{Param: pair.Name, Message: param.Unknown("option", pair.Name, known)}
		}
		if i < 0 || settled[i] {
			continue
		}
		value, err := OptionSpecs[i].Parse(pair.Value)
		if err != nil {
			return Options{}, err
		}
		values[i].Value, settled[i] = value, true
	}
	return Options{
		Theme: values.Text(themeOption), View: values.Text(viewOption),
		Cell: values.Int(cellOption), Grid: values.Bool(gridOption),
	}, nil
}

// Pairs is the reverse of ReadOptions. It leaves out the options that are at their defaults.
func (o Options) Pairs() (pairs []param.Pair) {
	for _, setting := range []param.Setting{
		themeOption.Is(param.Word(o.Theme)), viewOption.Is(param.Word(o.View)),
		gridOption.Is(param.Flag(o.Grid)), cellOption.Is(param.Number(o.Cell)),
	} {
		if text := setting.Spec.Format(setting.Value); text != "" && setting.Value != setting.Spec.Default {
			pairs = append(pairs, param.Pair{Name: setting.Spec.Name, Value: text})
		}
	}
	return pairs
}

// checked returns the options with Theme, View and Progress filled in.
func (o Options) checked() (Options, error) {
	read, err := ReadOptions(o.Pairs(), false)
	if o.Theme, o.View = read.Theme, read.View; o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	return o, err
}

// seen returns the map as the options' view shows it.
func (o Options) seen(d *core.Dungeon) *level.Map {
	return d.SeenIn(o.View).Map
}

// listed is seen for a format that is no picture, and so has no fog.
func (o Options) listed(d *core.Dungeon) *level.Map {
	if o.View == Tabletop {
		o.View = Player
	}
	return o.seen(d)
}
