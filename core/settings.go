package core

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/stack"
	"github.com/undercroft-maps/undercroft/core/step"
	"github.com/undercroft-maps/undercroft/core/style"
)

// DefaultStyle is the style of settings that name none.
const DefaultStyle = "rooms"

// The parameters that no style declares.
const (
	versionName = "v"
	styleName   = "style"
	planName    = "plan"
)

// Custom is the Style of settings that hold a plan's text. It has no parameters of its own.
var Custom = &style.Style{Name: planName, Title: "Your plan", Help: "A plan written as text."}

// Settings is everything that decides a map, checked and with every default filled in.
type Settings struct {
	Style *style.Style
	Seed  string
	// Values holds a value for each of Style.Params, in order.
	Values param.Values
	// Plan is the plan's text when Style is Custom.
	Plan string
	// Reroll gives some parts of the plan a roll of their own, as in nw:2,contents:1.
	Reroll string
	// Edits lists changes to the finished map, one to a line. Package edit reads it.
	Edits string
	// Notes says what was given but ignored.
	Notes []string
	// Steps holds steps of the caller's own, which Plan may name. No link can carry them.
	Steps []*step.Kind
}

// Generate makes the map.
func (s *Settings) Generate() (*Dungeon, error) { return s.run(&build.Builder{}, false) }

// GenerateIn is Generate for a loop that is done with each map before it makes the next. It saves
// time by building in the memory of b's last map, which is lost. At first b is a zero Builder.
func (s *Settings) GenerateIn(b *build.Builder) (*Dungeon, error) { return s.run(b, false) }

// Record makes the same map as Generate, with a log from which its building can be replayed.
func (s *Settings) Record() (*Dungeon, error) { return s.run(&build.Builder{}, true) }

// Measure returns the map's size and the work of making it, without making it. The size of a stack
// is that of its widest level by its highest. The work is a guess at the microseconds that the
// WebAssembly build takes on a desktop; native code takes about half as long.
func (s *Settings) Measure() (width, height, work int, err error) {
	p, err := s.makePlan()
	if err != nil {
		return 0, 0, 0, err
	}
	for _, level := range p.Levels() {
		width, height = max(width, level.Width), max(height, level.Height)
	}
	work, largestRoom, err := p.Forecast()
	return width, height, work + min(editsWork(s.Edits, width*height, largestRoom), math.MaxInt32-work), err
}

// LevelCount returns how many levels the map has, without making it. It is 1 if it cannot be made.
func (s *Settings) LevelCount() int {
	p, err := s.makePlan()
	if err != nil {
		return 1
	}
	return len(p.Levels())
}

func (s *Settings) makePlan() (*plan.Plan, error) {
	if s.Style == Custom {
		return plan.Parse(s.Plan, s.Steps...)
	}
	p := s.Style.Plan(s.Values)
	if levels := s.Values.Int(style.Levels); levels > 1 {
		if _, err := p.Work(); err != nil {
			return nil, &param.Error{Param: style.Levels.Name, Message: strconv.Itoa(levels) + " levels of " + strconv.Itoa(p.Width) + " x " +
				strconv.Itoa(p.Height) + " are more than one dungeon may hold with these settings; use fewer levels or a smaller map"}
		}
	}
	return p, nil
}

// PlanText is Dungeon.PlanText, without making the map.
func (s *Settings) PlanText() (string, error) {
	d, err := s.prepare()
	if err != nil {
		return "", err
	}
	return d.PlanText(), nil
}

// prepare returns the dungeon with its plan ready to run, and no map yet.
func (s *Settings) prepare() (*Dungeon, error) {
	p, err := s.makePlan()
	if err != nil {
		return nil, err
	}
	d := &Dungeon{Settings: s, Notes: slices.Concat(s.Notes, p.Ignored()), plan: p}
	return d, d.applyReroll()
}

func (s *Settings) run(b *build.Builder, record bool) (*Dungeon, error) {
	d, err := s.prepare()
	if err != nil {
		return nil, err
	}
	if d.Levels, err = d.plan.RunLevels(b, s.Seed, record); err != nil {
		return nil, err
	}
	if d.Map = d.Levels[0]; len(d.Levels) > 1 {
		stack.Join(d.Levels)
	}
	d.gatherNotes()
	if d.key = d.newKey(); s.Edits != "" {
		d.applyEdits()
	}
	return d, nil
}

// Resolved lists every parameter with its value, style first, in the order of a link.
// It leaves out reroll and edits if they are empty.
func (s *Settings) Resolved() param.Values {
	all := make(param.Values, 0, len(s.Values)+4)
	if s.Style != Custom {
		all = append(all, styleText.Is(param.Word(s.Style.Name)))
	}
	all = append(append(all, style.Seed.Is(param.Word(s.Seed))), s.Values...)
	if s.Reroll != "" {
		all = append(all, style.Reroll.Is(param.Word(s.Reroll)))
	}
	if s.Edits != "" {
		all = append(all, style.Edits.Is(param.Word(s.Edits)))
	}
	if s.Style == Custom {
		all = append(all, planText.Is(param.Word(s.Plan)))
	}
	return all
}

var (
	styleText = &param.Spec{Name: styleName, Type: param.Text}
	planText  = &param.Spec{Name: planName, Type: param.Text}
)

// Pairs returns what the map's link holds: the version, the style, the seed, and whatever else is
// not at its default. No release changes a default.
func (s *Settings) Pairs() []param.Pair {
	pairs := []param.Pair{{Name: versionName, Value: strconv.Itoa(LinkVersion)}}
	for _, setting := range s.Resolved() {
		if setting.Value != setting.Spec.Default || setting.Spec == planText {
			pairs = append(pairs, param.Pair{Name: setting.Spec.Name, Value: setting.Spec.Format(setting.Value)})
		}
	}
	return pairs
}

// With returns a copy of the settings with some parameters changed, and checks them as FromPairs does.
func (s *Settings) With(changes ...param.Pair) (*Settings, error) {
	return FromPairs(param.Override(s.Pairs(), changes))
}

// FreshSeed draws a seed that is easy to say and to type, such as ashen-vault-4821.
func FreshSeed() string {
	pick := func(words string) string {
		list := strings.Fields(words)
		return list[rand.IntN(len(list))] + "-"
	}
	return pick("amber ashen black bleak brass broken cold crooked deep drowned dusty ember fallen frozen gilded grey "+
		"hidden hollow iron ivory lost mossy old pale quiet red salt silent silver sunken thorny wild") +
		pick("abbey altar barrow bell cairn cellar chapel cistern crown crypt delve den forge gate grotto hall "+
			"hoard keep lair lantern mine pit raven shrine spire stair throne tomb tower vault warren well") +
		strconv.Itoa(1000+rand.IntN(9000))
}
