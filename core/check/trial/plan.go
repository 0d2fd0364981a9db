package trial

import (
	"fmt"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
	"github.com/undercroft-maps/undercroft/core/step"
	"github.com/undercroft-maps/undercroft/core/style"
)

// composer writes a plan a line at a time.
type composer struct {
	roll    Roll
	lines   []string
	regions []string
	drawn   bool
	// asides lists the optional and secret regions, which no route may name.
	asides []string
}

// Plan draws a plan that is well formed but need not be possible: regions of every form, which
// may overlap, and every step with any options, in any order.
func Plan(roll Roll) []param.Pair {
	c := &composer{roll: roll}
	reach := reaches(roll)
	c.line("size %s %s", side(roll, style.Width, 2*reach[0]), side(roll, style.Height, 2*reach[1]))
	c.line("walls %s", pick(roll, []string{"thin", "thick"}))
	if c.drawn = roll.oneIn(4); c.drawn {
		c.line("draw hook s=secret o=open a=altar c=column d=dais w=deeps b=boss t=torch\n%s\nend", pick(roll, drawings))
	}
	if roll.oneIn(5) {
		c.mirror()
	}
	for i := range roll(0, 5) {
		c.region(i)
	}
	for _, region := range c.regions {
		c.line("in %s", region)
		c.steps(pick(roll, []int{1, 1, 2, 2, 2, 3, 3, 0}))
	}
	c.line("in all")
	if len(c.regions) < 2 || roll.oneIn(4) { // more often, and they would leave most routes no way
		c.steps(roll(1, 2))
	}
	for _, kind := range plan.Steps {
		if !kind.WholeMap || kind == connect.Mirror || (kind == connect.Road || kind == populate.PutLadders) && !roll.oneIn(3) {
			continue
		}
		for range roll(0, 1) {
			c.step(kind)
		}
		if kind.TakesRegions && roll.oneIn(4) {
			c.step(kind)
			c.steps(roll(0, 2))
		}
	}
	return []param.Pair{seed(roll), {Name: "plan", Value: strings.Join(c.lines, "\n")}}
}

var drawings = []string{
	"#", "###\n#.#\n###", "##.\n#.#\n###", "#####\n..#..\n..#..", "####",
	"..+..\n.###.\n.#a#.", ".###.\n+#c#+\n.###.\n..o..", "s#$", ".+..\n+##s\n.#>.", "#aa#\n####\nt#<w", ".ddd\n+dbd\n.ddd\n..o.", "$b\n#c",
}

// mirror fills one half of the map and mirrors it, perhaps about a room.
func (c *composer) mirror() {
	halves := pick(c.roll, [][2]string{{"0 0 50% 100%", "50% 0 50% 100%"}, {"0 0 100% 40%", "0 60% 100% 40%"}})
	c.line("region one rect %s\nregion two rect %s", halves[0], halves[1])
	if c.roll.oneIn(5) {
		c.line("region axis rect 0 0 100%% 100%%\nin axis\nrooms count=1 room_size=5,5")
	}
	c.line("in one")
	c.steps(c.roll(1, 3))
	c.line("mirror one two\nin all")
}

// Steps draws that many lines of the steps that work within a region.
func Steps(roll Roll, count int) string {
	c := &composer{roll: roll}
	c.steps(count)
	return strings.Join(c.lines, "\n")
}

func (c *composer) line(format string, args ...any) {
	c.lines = append(c.lines, fmt.Sprintf(format, args...))
}

func (c *composer) region(i int) {
	roll, name := c.roll, string(rune('a'+i))
	form := roll(0, 10)
	switch {
	case form < 5: // side by side, so that many routes can be met
		size := pick(roll, []int{28, 33, 20})
		c.line("region %s rect %d%% %d%% %d%% %d%%", name, i%3*33, i/3*50, size, size*3/2)
	case form == 5:
		c.line("region %s circle %d%% %d%% %d%%", name, roll(0, 100), roll(0, 100), roll(5, 40))
	case form == 6:
		c.line("region %s mask\n%s\nend", name, pick(roll, []string{"###\n#.#\n###", "#.\n.#", "#..\n#..\n###", "#.#"}))
	case form == 10:
		c.line("region %s line %d%%,0 %d%%,50%% %d%%,100%% width=%d", name, roll(0, 100), roll(0, 100), roll(0, 100), roll(1, 12))
	case form == 7 && i >= 2:
		first := roll(0, i-2)
		c.line("region %s %s %s %s", name, pick(roll, []string{"union", "difference"}), c.regions[first], c.regions[roll(first+1, i-1)])
	default:
		c.line("region %s rect %d%% %d%% %d%% %d%%", name, roll(-10, 80), roll(-10, 80), roll(15, 70), roll(15, 70))
	}
	if last := &c.lines[len(c.lines)-1]; form != 6 && roll.oneIn(10) {
		*last, c.asides = pick(roll, []string{"optional ", "secret "})+*last, append(c.asides, name)
		if i > 0 && roll.oneIn(3) {
			*last += " from=" + pick(roll, c.regions)
		}
	}
	c.regions = append(c.regions, name)
}

func (c *composer) steps(count int) {
	local := slices.DeleteFunc(slices.Clone(plan.Steps), func(kind *step.Kind) bool { return kind.WholeMap })
	for range count {
		c.step(pick(c.roll, local))
	}
}

func (c *composer) step(kind *step.Kind) {
	words := []string{kind.Name}
	if kind.TakesRegions {
		left := slices.DeleteFunc(slices.Clone(c.regions), func(name string) bool { return slices.Contains(c.asides, name) })
		if len(left) < 2 {
			return
		}
		for range c.roll(2, len(left)) {
			i := c.roll(0, len(left)-1)
			words, left = append(words, left[i]), slices.Delete(left, i, i+1)
		}
	}
	for _, spec := range kind.Options {
		if c.drawn && (spec.Name == "shape" && !c.roll.oneIn(4) || spec.Name == "pieces" && c.roll.oneIn(4)) {
			words = append(words, spec.Name+"=hook")
		} else if kind == populate.PutLadders && c.roll.oneIn(2) {
			words = append(words, spec.Name+"="+pick(c.roll, append([]string{fmt.Sprint(c.roll(0, 9), ",", c.roll(0, 9))}, c.regions...)))
		} else if text := value(c.roll, spec); text != "" && c.roll.oneIn(2) {
			words = append(words, plan.ShortName(kind, spec)+"="+text)
		}
	}
	c.line("%s", strings.Join(words, " "))
}
