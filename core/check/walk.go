package check

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// zones is the map as a small graph. A zone is floor that no secret door, lock or portal divides,
// so trying each key in turn costs doors, not cells.
type zones struct {
	of   []int32 // each cell's zone
	ways [][]way // out of each zone
	keys [][]int // lying in each zone
}

type way struct {
	to     int32
	secret bool
	key    int
}

// walker says how a walk through the zones may go.
type walker struct {
	secrets  bool // finds secret doors
	picks    bool // needs no keys
	withheld int  // never gets this key
}

func (c *checker) zones() *zones {
	of, count := c.pieces(c.barred, c.Blocked)
	z := &zones{of, make([][]way, count+1), make([][]int, count+1)}
	join := func(p, q grid.Point, secret bool, key int) {
		a, b := of[c.Index(p)], of[c.Index(q)]
		z.ways[a] = append(z.ways[a], way{b, secret, key})
		z.ways[b] = append(z.ways[b], way{a, secret, key})
	}
	for _, door := range c.Doors {
		if door.Kind == level.Secret || door.Kind == level.Locked {
			join(door.A, door.B, door.Kind == level.Secret, door.Key)
		}
	}
	for _, portal := range c.Portals {
		join(portal.A, portal.B, false, 0)
	}
	for _, item := range c.Items {
		if item.Kind == level.Key {
			zone := of[c.Index(item.At)]
			z.keys[zone] = append(z.keys[zone], item.Key)
		}
	}
	return z
}

// walk marks every zone that the walker can reach from the first, in reached.
func (z *zones) walk(first int32, w walker, reached []bool) (entered []int32) {
	held, waiting := map[int]bool{}, map[int][]int32{}
	for stack := []int32{first}; len(stack) > 0; {
		zone := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if reached[zone] {
			continue
		}
		reached[zone], entered = true, append(entered, zone)
		for _, key := range z.keys[zone] {
			if key != w.withheld {
				held[key], stack = true, append(stack, waiting[key]...)
			}
		}
		for _, way := range z.ways[zone] {
			switch {
			case way.secret && !w.secrets:
			case way.key != 0 && !w.picks && !held[way.key]:
				waiting[way.key] = append(waiting[way.key], way.to)
			default:
				stack = append(stack, way.to)
			}
		}
	}
	return entered
}

// reach says which cells a walker can reach from the up ladder.
func (c *checker) reach(z *zones, w walker) func(grid.Point) bool {
	reached := make([]bool, len(z.ways))
	z.walk(z.of[c.Index(c.Exits[0])], w, reached)
	return func(p grid.Point) bool { return reached[z.of[c.Index(p)]] }
}

func (c *checker) walk() error {
	locks, err := c.pairKeys()
	if err != nil {
		return err
	}
	z := c.zones()
	if err := c.finishable(z); err != nil {
		return err
	}
	for _, item := range c.Items {
		if item.Kind != level.Key {
			continue
		}
		reaches := c.reach(z, walker{secrets: true, withheld: item.Key})
		for _, door := range locks[item.Key] {
			if reaches(door.A) && reaches(door.B) {
				return broken(NoLeaks, door.A, "there is a way round a lock")
			}
		}
	}
	return nil
}

// pairKeys returns the doors of each key.
func (c *checker) pairKeys() (map[int][]level.Door, error) {
	locks, placed := map[int][]level.Door{}, map[int]bool{}
	for _, door := range c.Doors {
		if door.Kind == level.Locked {
			locks[door.Key] = append(locks[door.Key], door)
		}
	}
	for _, item := range c.Items {
		if item.Kind != level.Key {
			continue
		}
		if placed[item.Key] || locks[item.Key] == nil {
			return nil, broken(Model, item.At, "a key is placed twice, or has no lock")
		}
		placed[item.Key] = true
	}
	for _, door := range c.Doors {
		if door.Kind == level.Locked && !placed[door.Key] {
			return nil, broken(Finishable, door.A, "a lock has no key")
		}
	}
	return locks, nil
}

func (c *checker) finishable(z *zones) error {
	inSuite := c.reach(z, walker{secrets: true, picks: true})
	explored := c.reach(z, walker{secrets: true})
	for y := range c.Height {
		for x, kind := range c.Cells[y*c.Width:][:c.Width] {
			switch p := (grid.Point{X: x, Y: y}); {
			case kind == level.Rock || c.blocked(c.Index(p)) || explored(p):
			case inSuite(p):
				return broken(Finishable, p, "floor lies behind a lock whose key cannot be reached")
			case !c.Apart:
				return broken(Finishable, p, "floor cannot be reached from the up ladder")
			}
		}
	}

	var goals []grid.Point
	if !c.Apart || c.anySuiteHasTwoRooms(z) {
		goals = append(goals, c.Exits[1])
	}
	for _, item := range c.Items {
		if item.Kind == level.Key {
			goals = append(goals, item.At)
		}
	}
	plainly := c.reach(z, walker{})
	for _, goal := range goals {
		if !inSuite(goal) {
			return broken(Finishable, goal, "the ladders and keys are not in one suite")
		}
		if !plainly(goal) {
			return broken(Finishable, goal, "a key or the down ladder needs a secret door")
		}
	}
	return nil
}

func (c *checker) anySuiteHasTwoRooms(z *zones) bool {
	reached, suite := make([]bool, len(z.ways)), make([]int, len(z.ways))
	for first := range z.ways {
		for _, zone := range z.walk(int32(first), walker{secrets: true, picks: true}, reached) {
			suite[zone] = first
		}
	}
	roomIn := make([]uint32, len(z.ways))
	for cell, room := range c.Room {
		if room == 0 || c.blocked(cell) {
			continue
		}
		other := &roomIn[suite[z.of[cell]]]
		if *other != 0 && *other != room {
			return true
		}
		*other = room
	}
	return false
}
