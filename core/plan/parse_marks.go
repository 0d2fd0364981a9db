package plan

import (
	"errors"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// legend holds what each character of a drawing stands for. A mark faces 0 if its facing is not said.
type legend []*step.Mark

// readLegend reads words such as a=altar p=pew facing north.
func readLegend(words []string) (legend, error) {
	var names []string
	var marks []step.Mark
	offer := func(sort step.MarkSort, all []string, from, to uint8) {
		for value := from; value <= to; value++ {
			names, marks = append(names, all[value]), append(marks, step.Mark{Sort: sort, Value: value})
		}
	}
	offer(step.DoorMark, level.DoorKindNames[:], uint8(level.Open), uint8(level.Secret))
	offer(step.ItemMark, level.ItemKindNames[:], uint8(level.Treasure), uint8(level.Person))
	offer(step.GroundMark, level.TerrainNames[:], level.Shallows, level.Rails)
	for _, kind := range feature.Kinds() {
		if kind.Name != feature.Entrance && kind.Name != feature.Bridge {
			names, marks = append(names, kind.Name), append(marks, step.Mark{Sort: step.FeatureMark, Feature: kind})
		}
	}
	key := make(legend, 'z'+1)
	key['+'], key['$'] = &marks[slices.Index(names, "door")], &marks[slices.Index(names, "treasure")]
	key['<'], key['>'] = &step.Mark{Sort: step.LadderMark}, &step.Mark{Sort: step.LadderMark, Value: 1}
	for len(words) > 0 {
		letter, name, _ := strings.Cut(words[0], "=")
		i := slices.Index(names, param.Fold(name))
		switch {
		case len(letter) != 1 || letter < "a" || letter > "z" || letter == "x" || name == "":
			return nil, errors.New("a mark is a letter from a to z other than x, and what it stands for, such as a=altar, not " + param.Quote(words[0]))
		case key[letter[0]] != nil:
			return nil, errors.New("the letter " + letter + " is given twice; capitals count as the same letter")
		case i < 0:
			return nil, errors.New(param.Unknown("mark", name, names))
		}
		mark := marks[i]
		words = words[1:]
		if len(words) > 0 && words[0] == "facing" {
			if len(words) < 2 || grid.SideNamed(words[1]) == 0 || mark.Feature == nil {
				return nil, errors.New("facing follows a feature, and takes one of " + strings.Join(grid.SideNames[:], ", "))
			}
			mark.Facing, words = grid.SideNamed(words[1]), words[2:]
		}
		key[letter[0]] = &mark
	}
	return key, nil
}

// markReader finds the marks in a picture.
type markReader struct {
	picture
	legend legend
	// used is set for each cell whose letter is part of a feature.
	used map[grid.Point]bool
}

func (r *markReader) isDoor(p grid.Point) bool {
	mark := r.legend[r.at(p)]
	return mark != nil && mark.Sort == step.DoorMark
}

func (r *markReader) isFloor(p grid.Point) bool { return r.at(p) != '.' && !r.isDoor(p) }

// read lists the marks, or says in which row one is wrong.
func (r *markReader) read() (marks step.Marks, row int, err error) {
	r.used = map[grid.Point]bool{}
	var ladders [2]int
	for p := range r.bounds().Cells {
		if r.legend[r.at(p)] == nil || r.used[p] {
			continue
		}
		mark := *r.legend[r.at(p)]
		switch mark.Sort {
		case step.DoorMark:
			err = r.door(&mark, p)
		case step.FeatureMark:
			err = r.feature(&mark, p)
		case step.LadderMark:
			if ladders[mark.Value]++; ladders[mark.Value] > 1 {
				err = errors.New("a level has only one " + string(rune(r.at(p))) + " ladder")
			}
			fallthrough
		default:
			mark.Bounds, mark.Facing = grid.Spot(p), grid.South
		}
		if err != nil {
			return nil, p.Y, err
		}
		marks = append(marks, mark)
	}
	return marks, 0, nil
}

func (r *markReader) door(mark *step.Mark, p grid.Point) error {
	floors := 0
	for _, side := range grid.Sides {
		if r.isDoor(p.Step(side)) {
			return errors.New("two doors are side by side; a drawn door is one cell wide")
		}
		if r.isFloor(p.Step(side)) {
			floors++
			mark.Bounds, mark.Facing = grid.Spot(p.Step(side)), side.Opposite()
		}
	}
	if floors != 1 {
		return errors.New("a door is drawn in the wall, just outside the room, with floor on one side of it only")
	}
	if inside := r.legend[r.at(mark.At())]; inside != nil && (inside.Blocks() || inside.Feature != nil && !inside.Feature.Under) {
		return errors.New("something stands in front of a door; leave that cell clear")
	}
	return nil
}

// feature finds the largest one that starts at a cell. Unless it is told which way to face, it has
// its back to a wall if it needs one, and faces the middle of the drawing.
func (r *markReader) feature(mark *step.Mark, p grid.Point) error {
	kind, said, most := mark.Feature, mark.Facing, -1<<30
	own := func(q grid.Point) bool { return r.at(q) == r.at(p) && !r.used[q] }
	// run is the length that the kind has or, if it may have any, the length that is drawn.
	run := func(cells int, side grid.Side) int {
		for q, free := p, cells == 0; free && own(q); q = q.Step(side) {
			cells++
		}
		return cells
	}
	for _, facing := range [4]grid.Side{grid.South, grid.North, grid.East, grid.West} {
		at := grid.Rect{X: p.X, Y: p.Y, Width: run(kind.Across, grid.East), Height: run(kind.Deep, grid.South)}
		if facing.Sideways() {
			at.Width, at.Height = run(kind.Deep, grid.East), run(kind.Across, grid.South)
		}
		fits := (said == 0 || said == facing) && (!kind.Square || at.Width == at.Height)
		for q := range at.Cells { // other marks may stand on what lies under
			fits = fits && (own(q) || kind.Under && r.isFloor(q))
		}
		ahead, middle := grid.Point{}.Step(facing), r.bounds().Centre().Minus(at.Centre())
		merit := at.Width*at.Height<<12 + min(max(ahead.X*middle.X+ahead.Y*middle.Y, -500), 500)
		if kind.Wall && !r.isFloor(at.Beyond(facing.Opposite(), 1).Centre()) {
			merit += 1 << 10
		}
		if fits && merit > most {
			mark.Bounds, mark.Facing, most = at, facing, merit
		}
	}
	if mark.Bounds.Empty() {
		size := func(cells int) string { return "n123456789"[cells:][:1] }
		shape := size(kind.Across) + " x " + size(kind.Deep) + " cells"
		if kind.Square {
			shape = "a square"
		} else if kind.Across+kind.Deep == 0 {
			shape = "a rectangle"
		}
		return errors.New("each " + kind.Name + " must be drawn as " + shape)
	}
	for q := range mark.Bounds.Cells {
		r.used[q] = r.used[q] || own(q) && q != p
	}
	return nil
}
