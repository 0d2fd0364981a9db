//go:build js

package studio

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/param"
)

// Finished is the Step that shows the whole build.
const Finished = -1

// Look holds the view settings. They ride along in a link, and never affect the map.
type Look struct {
	Options draw.Options
	Step    int // a frame of the replay, or Finished
}

// The view settings that have a control each.
var (
	Theme = &param.Spec{Name: "theme", Label: "Theme", Type: param.Choice, Choices: draw.ThemeNames(), Help: "How the map is drawn."}
	View  = &param.Spec{
		Name: "view", Label: "View", Type: param.Choice, Choices: []string{"gm", "player"},
		Help: "Players see no numbers, items or secrets.",
	}
	Grid = &param.Spec{Name: "grid", Label: "Grid", Type: param.Bool, Help: "A faint line between cells."}
)

var (
	overlay = &param.Spec{Name: "overlays", Type: param.Choice, Choices: overlayNames()}
	step    = &param.Spec{Name: "step", Type: param.Int, Max: 1 << 30}
)

func overlayNames() (names []string) {
	for _, o := range draw.Overlays {
		names = append(names, o.Name)
	}
	return names
}

// DefaultLook returns the look of a link that has no view settings.
func DefaultLook() Look { return Look{draw.Options{Theme: draw.Themes[0], Grid: true}, Finished} }

// Take reads the view settings among a link's pairs. It returns the other pairs, and a note for
// each view setting that it could not read.
func (l *Look) Take(pairs []param.Pair) (rest []param.Pair, notes []string) {
	for _, pair := range pairs {
		taken, err := l.Set(param.Fold(pair.Name), pair.Value)
		if err != nil {
			notes = append(notes, err.Error())
		} else if !taken {
			rest = append(rest, pair)
		}
	}
	return rest, notes
}

// Set changes one view setting, and reports whether the name is one.
func (l *Look) Set(name, text string) (known bool, err error) {
	if name == overlay.Name {
		return true, l.setOverlays(text)
	}
	for _, spec := range [...]*param.Spec{Theme, View, Grid, step} {
		if spec.Name != name {
			continue
		}
		value, err := spec.Parse(text)
		switch {
		case spec == View: // one that cannot be read must not give the secrets away
			l.Options.Unnumbered = err != nil || value.Text == "player"
		case err != nil:
		case spec == Theme:
			l.Options.Theme = draw.ThemeNamed(value.Text)
		case spec == Grid:
			l.Options.Grid = value.Low != 0
		default:
			l.Step = value.Low
		}
		return true, err
	}
	return false, nil
}

func (l *Look) setOverlays(list string) error {
	l.Options.Overlays = 0
	for _, name := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		value, err := overlay.Parse(name)
		if err != nil {
			return err
		}
		l.Options.Overlays |= OverlayNamed(value.Text)
	}
	return nil
}

// OverlayNamed returns the overlay of that name, or 0.
func OverlayNamed(name string) draw.Overlay {
	for _, o := range draw.Overlays {
		if o.Name == name {
			return o.Overlay
		}
	}
	return 0
}

// Pairs spells out every view setting.
func (l *Look) Pairs() []param.Pair {
	view, frame := View.Choices[0], ""
	if l.Options.Unnumbered {
		view = View.Choices[1]
	}
	if l.Step != Finished {
		frame = strconv.Itoa(l.Step)
	}
	var overlays []string
	for _, o := range draw.Overlays {
		if l.Options.Overlays&o.Overlay != 0 {
			overlays = append(overlays, o.Name)
		}
	}
	return []param.Pair{
		{Name: Theme.Name, Value: l.Options.Theme.Name},
		{Name: View.Name, Value: view},
		{Name: Grid.Name, Value: strconv.FormatBool(l.Options.Grid)},
		{Name: overlay.Name, Value: strings.Join(overlays, ",")},
		{Name: step.Name, Value: frame},
	}
}

// Changes returns the pairs that differ from the default look, which are all that a link needs.
func (l *Look) Changes() (changes []param.Pair) {
	usual := DefaultLook()
	defaults := usual.Pairs()
	for i, pair := range l.Pairs() {
		if pair != defaults[i] {
			changes = append(changes, pair)
		}
	}
	return changes
}
