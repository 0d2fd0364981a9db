package plan

import (
	"errors"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/stable"
	"github.com/undercroft-maps/undercroft/core/step"
)

// picture is the rows of a drawing.
type picture struct {
	rows    []string
	numbers []int // of each row's line
}

func (s *picture) bounds() grid.Rect { return grid.Rect{Width: len(s.rows[0]), Height: len(s.rows)} }

func (s *picture) at(p grid.Point) byte {
	if !s.bounds().Contains(p) {
		return '.'
	}
	return s.rows[p.Y][p.X]
}

// picture reads rows up to the word end. A room's may hold the marks of its legend, and a mask has none.
func (p *parser) picture(marks legend) (s picture, err error) {
	start, glyphs := p.number, "#x."
	hint := "a mask has only # for a cell and . for none"
	if marks != nil {
		hint = "a drawing has only # for a cell, . for none, + < > $ and the letters that its draw line names"
	}
	for glyph := range byte(len(marks)) {
		if marks[glyph] != nil {
			glyphs += string(rune(glyph))
		}
	}
	for {
		if p.number == len(p.rows) {
			p.number = start
			return s, errors.New(`this drawing has no "end" line`)
		}
		p.number++
		row := strings.TrimSpace(p.rows[p.number-1])
		if words := wordsOf(row); len(words) == 1 && words[0] == "end" {
			break
		}
		switch {
		case row == "":
			continue
		case strings.Trim(row, glyphs) != "":
			return s, errors.New(hint + `, then an "end" line, not ` + param.Quote(row))
		case len(s.rows) > 0 && len(row) != len(s.rows[0]):
			return s, errors.New("this row is " + strconv.Itoa(len(row)) + " wide and the first is " +
				strconv.Itoa(len(s.rows[0])) + "; fill each row out with dots")
		}
		s.rows, s.numbers = append(s.rows, row), append(s.numbers, p.number)
	}
	if strings.Trim(strings.Join(s.rows, ""), ".") == "" {
		p.number = start
		return s, errors.New("this drawing has no cell; draw each as #")
	}
	p.pictured = append(p.pictured, s.numbers...)
	return s, nil
}

// room reads a drawn room.
func (p *parser) room(words []string) error {
	if len(words) == 0 || isOption(words[0]) || len(words) > 1 && !isOption(words[1]) {
		return errors.New("draw takes the name of a room and any marks, such as a=altar, with its rows on the lines below")
	}
	name, start := param.Fold(words[0]), p.number
	if err := checkName("room", name, p.shapeNames()); err != nil {
		return err
	}
	key, err := readLegend(words[1:])
	if err != nil {
		return err
	}
	s, err := p.picture(key)
	if err != nil {
		return err
	}
	reader := markReader{picture: s, legend: key}
	marks, row, err := reader.read()
	if err != nil {
		p.number = s.numbers[row]
		return err
	}

	at := tight(s.bounds(), reader.isFloor).Bounds
	corner, bounds := at.Corner(), grid.Rect{Width: at.Width, Height: at.Height}
	floor := grid.MaskOf(bounds, func(c grid.Point) bool { return reader.isFloor(c.Plus(corner)) })
	free := grid.MaskOf(bounds, func(c grid.Point) bool {
		mark := key[s.at(c.Plus(corner))]
		return floor.Has(c) && (mark == nil || !mark.Blocks())
	})
	if n := pieces(&floor); n > 1 {
		p.number = start
		return errors.New("room " + name + " is in " + strconv.Itoa(n) + " pieces; its cells must join side to side")
	}
	if pieces(&free) != 1 {
		p.number = start
		return errors.New("what is drawn in room " + name + " blocks the way; all its free floor must join side to side")
	}
	if p.plan.drawn == nil {
		p.plan.drawn = map[string]*step.Drawing{}
	}
	// What lies under comes before what stands on it.
	height := func(m step.Mark) int {
		if m.Feature != nil && m.Feature.Under {
			return 0
		}
		return 1
	}
	stable.Sort(marks, func(a, b step.Mark) int { return height(a) - height(b) })
	p.plan.drawn[name] = &step.Drawing{Floor: floor, Marks: marks.Moved(grid.Point{}.Minus(corner).Plus)}
	p.rooms = append(p.rooms, name)
	return nil
}

// pieces counts the connected parts of a mask whose bounds start at 0, 0.
func pieces(m *grid.Mask) int {
	width := m.Bounds.Width
	sets, count := grid.NewSets(width*m.Bounds.Height), 0
	for i := range sets {
		c := grid.Point{X: i % width, Y: i / width}
		if !m.Has(c) {
			continue
		}
		count++
		if m.Has(c.Step(grid.West)) && sets.Join(i, i-1) {
			count--
		}
		if m.Has(c.Step(grid.North)) && sets.Join(i, i-width) {
			count--
		}
	}
	return count
}
