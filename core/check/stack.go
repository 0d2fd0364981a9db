package check

import (
	"fmt"
	"slices"

	"github.com/undercroft-maps/undercroft/core/level"
)

// Stack is Map for each level, and then tests the stairs between them.
func Stack(levels []*level.Map, stairs []level.Stair) error {
	s := &stack{levels: levels, stairs: stairs}
	for i, m := range levels {
		c, err := checked(m)
		if err == nil && (m.Above != i || m.Below != len(levels)-1-i) {
			err = broken(Model, m.Exits[0], "a level is wrong about its place in the stack")
		}
		if err != nil {
			return s.on(i+1, err)
		}
		if len(levels) > 1 {
			s.add(c.zones())
		}
	}
	if len(levels) == 1 && len(stairs) == 0 && len(levels[0].Shafts) == 0 {
		return nil
	}
	for _, pass := range []func() error{s.ends, s.oneOfEach, s.finishable, s.shortcuts} {
		if err := pass(); err != nil {
			return err
		}
	}
	return nil
}

// stack holds the zones of all the levels as one graph, in which the stairs are not yet ways.
type stack struct {
	levels []*level.Map
	stairs []level.Stair
	zones
	zonesOf [][]int32 // each level's cells, by that level's own numbers
	first   []int32   // what to add to those
}

func (s *stack) on(number int, err error) error {
	if len(s.levels) == 1 {
		return err
	}
	return fmt.Errorf("level %d: %w", number, err)
}

func (s *stack) fault(g Guarantee, end level.Landing, rule string) error {
	return s.on(end.Level, broken(g, end.At, rule))
}

func (s *stack) add(z *zones) {
	first := int32(len(s.ways))
	for _, ways := range z.ways {
		for i := range ways {
			ways[i].to += first
		}
	}
	s.ways, s.keys = append(s.ways, z.ways...), append(s.keys, z.keys...)
	s.zonesOf, s.first = append(s.zonesOf, z.of), append(s.first, first)
}

func (s *stack) zone(end level.Landing) int32 {
	i := end.Level - 1
	return s.first[i] + s.zonesOf[i][s.levels[i].Index(end.At)]
}

func (s *stack) ladder(number, exit int) level.Landing {
	return level.Landing{Level: number, At: s.levels[number-1].Exits[exit]}
}

// ends shows that the stairs are just those that the levels mark, and that each is upright.
func (s *stack) ends() error {
	var marked, listed []level.Stair // half of each
	for i, m := range s.levels {
		if i > 0 {
			marked = append(marked, level.Stair{From: s.ladder(i, 1)}, level.Stair{To: s.ladder(i+1, 0)})
		}
		for _, shaft := range m.Shafts {
			if end := (level.Landing{Level: i + 1, At: shaft.At}); shaft.Down {
				marked = append(marked, level.Stair{From: end, Shaft: true})
			} else {
				marked = append(marked, level.Stair{To: end, Shaft: true})
			}
		}
	}
	for _, stair := range s.stairs {
		listed = append(listed, level.Stair{From: stair.From, Shaft: stair.Shaft}, level.Stair{To: stair.To, Shaft: stair.Shaft})
	}
	for _, half := range slices.Concat(marked, listed) {
		if !slices.Contains(marked, half) || !slices.Contains(listed, half) {
			end := half.From
			if end.Level == 0 {
				end = half.To
			}
			return s.fault(StairsMeet, end, "the stairs are not those that the levels mark")
		}
	}
	for _, stair := range s.stairs {
		from, to := stair.From, stair.To
		if to.Level != from.Level+1 || from.At.Plus(s.levels[from.Level-1].Origin) != to.At.Plus(s.levels[to.Level-1].Origin) {
			return s.fault(StairsMeet, from, "a stair's ends are not at one place")
		}
	}
	return nil
}

// oneOfEach shows that no key's number is used twice, and that only the bottom has a boss.
func (s *stack) oneOfEach() error {
	used := map[int]bool{}
	for i, m := range s.levels {
		for _, item := range m.Items {
			switch at := (level.Landing{Level: i + 1, At: item.At}); {
			case item.Key != 0 && used[item.Key]:
				return s.fault(Model, at, "two levels have a key of one number")
			case item.Kind == level.Boss && m.Below > 0:
				return s.fault(Model, at, "a boss stands above the bottom")
			}
			used[item.Key] = true
		}
	}
	return nil
}

// reached walks from the top, and takes no shaft.
func (s *stack) reached(w walker) []bool {
	z := zones{ways: slices.Clone(s.ways), keys: s.keys}
	for _, stair := range s.stairs {
		if a, b := s.zone(stair.From), s.zone(stair.To); !stair.Shaft {
			z.ways[a], z.ways[b] = append(slices.Clip(z.ways[a]), way{to: b}), append(slices.Clip(z.ways[b]), way{to: a})
		}
	}
	reached := make([]bool, len(z.ways))
	z.walk(s.zone(s.ladder(1, 0)), w, reached)
	return reached
}

// finishable excuses only a level whose plan lets its suites stand apart.
func (s *stack) finishable() error {
	reached := s.reached(walker{})
	for i, m := range s.levels {
		if down := s.ladder(i+1, 1); !reached[s.zone(down)] {
			if m.Apart {
				break
			}
			return s.fault(Finishable, down, "the down ladder cannot be reached from the top")
		}
	}
	return nil
}

// shortcuts shows that whoever lacks any one key, or finds no secret door, gets no farther for the shafts.
func (s *stack) shortcuts() error {
	walkers := []walker{{}}
	for _, key := range slices.Concat(s.keys...) {
		walkers = append(walkers, walker{withheld: key}, walker{secrets: true, withheld: key})
	}
	for _, w := range walkers {
		reached := s.reached(w)
		for _, stair := range s.stairs {
			if reached[s.zone(stair.From)] == reached[s.zone(stair.To)] {
				continue
			}
			if w.withheld == 0 {
				return s.fault(NoLeaks, stair.From, "a shaft goes round a secret door")
			}
			return s.fault(NoLeaks, stair.From, "a shaft goes round a lock")
		}
	}
	return nil
}
