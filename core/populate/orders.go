package populate

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The options that Stock alone has.
var (
	Treasure = &param.Spec{Name: "treasure", Label: "Treasure", Type: param.Int, Group: param.Contents, Max: 100, Help: "How many treasures to add."}
	Monsters = &param.Spec{Name: "monsters", Label: "Monsters", Type: param.Int, Group: param.Contents, Max: 100, Help: "How many monsters to add."}
	Traps    = &param.Spec{Name: "traps", Label: "Traps", Type: param.Int, Group: param.Contents, Max: 100, Help: "How many traps to add."}
	Boss     = &param.Spec{Name: "boss", Label: "Boss", Type: param.Bool, Group: param.Contents, Help: "The boss is here, wherever the down ladder is."}
)

// Stock says what a region holds.
var Stock = &step.Kind{
	Name:    "stock",
	Help:    "Says what the region's rooms hold. Unless the line gives contents_percent, that of populate holds there too.",
	Options: []*param.Spec{Contents, Treasure, Monsters, Traps, Boss},
	Run: func(c *step.Context) error {
		s := step.Stocking{Region: c.Region, Percent: -1}
		if c.Options.States(Contents) {
			s.Percent = c.Options.Int(Contents)
		}
		s.Counts[level.Treasure], s.Counts[level.Monster] = c.Options.Int(Treasure), c.Options.Int(Monsters)
		s.Counts[level.Trap], s.Counts[level.Boss] = c.Options.Int(Traps), c.Options.Get(Boss).Low
		c.Orders.Stocks = append(c.Orders.Stocks, s)
		return nil
	},
}

// placeOrdered places the items that drawings and stock lines ask for. Any boss but the first is a monster.
func placeOrdered(c *step.Context, t *tree) {
	oneBoss := func(kind level.ItemKind) level.ItemKind {
		if kind == level.Boss && c.Orders.HasBoss {
			return level.Monster
		}
		c.Orders.HasBoss = c.Orders.HasBoss || kind == level.Boss
		return kind
	}
	for _, marks := range c.Orders.Marks {
		for _, mark := range marks {
			if mark.Sort == step.ItemMark {
				c.Map.Items = append(c.Map.Items, level.Item{Kind: oneBoss(level.ItemKind(mark.Value)), At: mark.At()})
			}
		}
	}
	for _, s := range c.Orders.Stocks {
		c.Enter(s.Region)
		rooms := slices.DeleteFunc(c.RoomsHere(), func(room int) bool { return !liesIn(c, room, s.Region) })
		// The entrance and furnished drawings take things only where there is no other room.
		if others := slices.DeleteFunc(slices.Clone(rooms), func(room int) bool {
			return c.SpaceOf(room) == t.order[0] || c.Orders.MarksOf(room).Furnish()
		}); len(others) > 0 {
			rooms = others
		}
		dice.Shuffle(c.Dice, rooms)
		// Things are dealt round the rooms, and the boss, which comes first, has the way down or the deepest.
		depth := func(room int) int32 {
			if c.SpaceOf(room) == t.exit {
				return 1 << 30
			}
			return t.nodes[c.SpaceOf(room)].depth
		}
		for i := range rooms {
			if depth(rooms[i]) > depth(rooms[0]) {
				rooms[0], rooms[i] = rooms[i], rooms[0]
			}
		}
		short := 0
		for _, kind := range [...]level.ItemKind{level.Boss, level.Treasure, level.Monster, level.Trap} {
			for range s.Counts[kind] {
				for len(rooms) > 0 && c.Vacancies(rooms[0]) == 0 {
					rooms = rooms[1:]
				}
				if len(rooms) == 0 {
					short++
					continue
				}
				if kind == level.Boss {
					showWayTo(c, t, c.SpaceOf(rooms[0]))
				}
				place(c, oneBoss(kind), c.Spot(rooms[0], c.Dice), 0)
				rooms = append(rooms[1:], rooms[0])
			}
		}
		if short > 0 {
			c.Note("found no place for " + strconv.Itoa(short) + " of the things to stock")
		}
	}
	c.Enter(nil)
}

// showWayTo makes plain the doors on the way to a space that are secret only by chance.
func showWayTo(c *step.Context, t *tree, space int32) {
	for ; t.nodes[space].parent != 0; space = t.nodes[space].parent {
		join := t.nodes[space].join
		if door := c.Graph.Joins[join].Door; door != build.NoDoor && c.Map.Doors[door].Kind == level.Secret && !c.Orders.Doors.At(join).Asked {
			c.Map.Doors[door].Kind = level.Plain
		}
	}
}

// hangOrdered makes mirrored doors match, and then hangs those that are asked for. A lock stays a lock.
func hangOrdered(c *step.Context, t *tree) error {
	kindOf := func(join int32) *level.DoorKind { return &c.Map.Doors[c.Graph.Joins[join].Door].Kind }
	for i, order := range c.Orders.Doors {
		join, original := int32(i), order.Original-1
		if original < 0 || !t.doorways[join].fits || !t.doorways[original].fits {
			continue
		}
		own, model := kindOf(join), kindOf(original)
		if *model == level.Secret && t.doorways[join].needed || *own == level.Locked && *model != level.Locked {
			*model = level.Plain
		}
		if *own != level.Locked {
			if *own = *model; *own == level.Locked {
				*own = level.Plain
			}
		}
	}
	for i, order := range c.Orders.Doors {
		if !order.Asked {
			continue
		}
		kind, hangs := kindOf(int32(i)), t.doorways[i].fits && !t.doorways[i].wide
		at := c.Map.Doors[c.Graph.Joins[i].Door].A.Text()
		switch {
		case order.Line != 0 && (!hangs || t.doorways[i].needed || *kind == level.Locked):
			return &step.Fault{Line: order.Line, Message: "no secret door fits at " + at + "; leave more rock round the region"}
		case *kind == level.Locked:
		case !hangs:
			if order.Kind != level.Open {
				c.Note("left the doorway at " + at + " open: its door does not fit")
			}
		case order.Kind == level.Secret && t.doorways[i].needed:
			*kind = level.Plain
			c.Note("made the secret door at " + at + " a plain one: the way down needs it")
		default:
			*kind = order.Kind
		}
	}
	return nil
}
