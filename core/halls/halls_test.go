package halls_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

// sound returns a map that has passed every test that one map can.
func sound(t *testing.T, pairs []param.Pair) *core.Dungeon {
	t.Helper()
	d, err := trial.Run(pairs)
	if d == nil || err != nil {
		t.Fatalf("?%s gives no sound map: %v", link.Format(pairs), err)
	}
	return d
}

func eachSeed(t *testing.T, query string, count int, try func(seed int, d *core.Dungeon)) {
	t.Helper()
	for seed := range count {
		try(seed, sound(t, link.Parse("style=halls&seed="+strconv.Itoa(seed)+"&"+query)))
	}
}

func roomAt(d *core.Dungeon, p grid.Point) *level.Room { return &d.Rooms[d.Room[d.Index(p)]-1] }

func TestEverySettingGivesASoundMap(t *testing.T) {
	roll := dice.New("halls")
	for seed := range 1500 {
		query := "style=halls&motif=none&seed=" + strconv.Itoa(seed)
		for _, side := range []string{"width", "height"} {
			query += "&" + side + "=" + strconv.Itoa(roll.Between(5, []int{12, 30, 60, 140}[roll.Below(4)]))
		}
		for _, share := range []string{"symmetry", "ruin", "loops", "doors", "secret"} {
			query += "&" + share + "_percent=" + strconv.Itoa(min(max(roll.Between(-20, 120), 0), 100))
		}
		sound(t, link.Parse(query+"&locks="+strconv.Itoa(roll.Below(6))))
	}
}

func TestTheLaddersStandWhereTheyWereBuiltFor(t *testing.T) {
	for _, query := range []string{"", "width=130&height=90", "width=30&height=60"} {
		eachSeed(t, "motif=none&"+query, 60, func(seed int, d *core.Dungeon) {
			up, down := d.Exits[0], d.Exits[1]
			first, last := roomAt(d, up), roomAt(d, down)
			back := first.Head.Opposite()
			if first.ID != 1 || up != first.Bounds.Edge(back).Centre() {
				t.Fatalf("seed %d %s: the up ladder is at %v in room %d", seed, query, up, first.ID)
			}
			rock := 0
			for p := up.Step(back); d.Bounds().Contains(p); p, rock = p.Step(back), rock+1 {
				if d.Cells[d.Index(p)] != level.Rock {
					t.Fatalf("seed %d %s: floor at %v blocks the way in", seed, query, p)
				}
			}
			if rock < 3 || last.Area < 20 || down.Distance(last.Bounds.Edge(last.Head).Centre()) < 3 {
				t.Fatalf("seed %d %s: %d cells outside, and the down ladder at %v in %+v", seed, query, rock, down, *last)
			}
		})
	}
}

func TestTwinsAreMirrorImages(t *testing.T) {
	twins := 0
	eachSeed(t, "ruin_percent=40", 100, func(seed int, d *core.Dungeon) {
		for _, room := range d.Rooms {
			if room.Head == 0 {
				t.Fatalf("seed %d: room %d has no head", seed, room.ID)
			}
			if room.Twin == 0 {
				continue
			}
			twins++
			twin := d.Rooms[room.Twin-1]
			a, b, flipped := room.Bounds, twin.Bounds, grid.East|grid.West
			if a.X == b.X {
				a, b, flipped = a.Transpose(), b.Transpose(), grid.North|grid.South
			}
			head := room.Head
			if head&flipped != 0 {
				head = head.Opposite()
			}
			if a.X = b.X; a != b || twin.Twin != room.ID || twin.Shape != room.Shape || twin.Area != room.Area || twin.Head != head {
				t.Fatalf("seed %d: %+v does not mirror %+v", seed, room, twin)
			}
		}
	})
	if twins < 500 {
		t.Errorf("only %d rooms have twins", twins)
	}
}

func TestEachSliderDoesWhatItSays(t *testing.T) {
	rooms := func(is func(level.Room) bool) func(*core.Dungeon) int {
		return func(d *core.Dungeon) int {
			return len(slices.DeleteFunc(slices.Clone(d.Rooms), func(r level.Room) bool { return !is(r) }))
		}
	}
	for name, count := range map[string]func(*core.Dungeon) int{
		"symmetry_percent": rooms(func(r level.Room) bool { return r.Twin != 0 }),
		"ruin_percent":     rooms(func(r level.Room) bool { return r.Shape == level.Cave }),
		"loops_percent":    func(d *core.Dungeon) int { return d.Stats().Loops },
	} {
		var totals []int
		for _, value := range []string{"0", "25", "60", "100"} {
			total := 0
			eachSeed(t, name+"="+value, 30, func(_ int, d *core.Dungeon) { total += count(d) })
			totals = append(totals, total)
		}
		if totals[0] != 0 || !slices.IsSorted(totals) || totals[3] < 3*totals[1]/2 || totals[1] == 0 {
			t.Errorf("%s at 0, 25, 60 and 100 gives %v", name, totals)
		}
	}
}

func TestTheLoopsComeOutAsMeant(t *testing.T) {
	const maps = 200
	waysBack, shortCuts := 0, 0
	eachSeed(t, "", maps, func(seed int, d *core.Dungeon) {
		key := d.Items[slices.IndexFunc(d.Items, func(i level.Item) bool { return i.Kind == level.Key })]
		last, locked := roomAt(d, d.Exits[1]), map[int]bool{}
		for _, door := range d.Doors {
			if door.Kind == level.Locked {
				locked[roomAt(d, door.A).ID] = true
			}
		}
		// The axis is built first, so its rooms are those up to the last room.
		if id := roomAt(d, key.At).ID; id == 1 || id == last.ID || !locked[last.ID-1] && !locked[last.ID-2] && !locked[last.ID-3] {
			t.Fatalf("seed %d: the key is in room %d, and the locks are in %v", seed, id, locked)
		}
		if countLocks(d) > 1 {
			waysBack++
		}
		for _, corridor := range d.Corridors {
			if !corridor.Perilous {
				continue
			}
			if shortCuts++; !slices.ContainsFunc(d.Items, func(i level.Item) bool { return i.Kind == level.Trap && slices.Contains(corridor.Points(), i.At) }) {
				t.Errorf("seed %d: the short cut at %v has no trap", seed, corridor.Start)
			}
		}
	})
	if waysBack < maps/2 || shortCuts < maps/2 {
		t.Errorf("of %d maps, %d have a way back and %d a short cut", maps, waysBack, shortCuts)
	}
}

func countLocks(d *core.Dungeon) (count int) {
	for _, door := range d.Doors {
		if door.Kind == level.Locked && !d.Widens(door) {
			count++
		}
	}
	return count
}

func TestNoAxisIsSecret(t *testing.T) {
	eachSeed(t, "motif=none&secret_percent=100&width=130&height=90", 20, func(seed int, d *core.Dungeon) {
		// The first ward's axis has four rooms or more, and is dug first.
		for _, corridor := range d.Corridors[:3] {
			if slices.ContainsFunc(d.Doors, func(door level.Door) bool { return door.Kind == level.Secret && door.B == corridor.Start }) {
				t.Errorf("seed %d: the way from room %d to room %d is secret", seed, corridor.Rooms[0], corridor.Rooms[1])
			}
		}
	})
}

func TestHallsFitAnyRegionAndFollowOtherSteps(t *testing.T) {
	for _, plan := range []string{
		"size 70 70\nwalls thick\nregion disc circle 50% 50% 45%\nin disc\nhalls",
		"size 130 90\nwalls thick\nregion ring mask\n###\n#.#\n###\nend\nin ring\nhalls",
		"size 90 60\nwalls thick\nrooms rooms_count=5\nhalls",
		"size 90 60\nwalls thin\nhalls\nhalls",
	} {
		for seed := range 30 {
			d := sound(t, []param.Pair{{Name: "plan", Value: plan}, {Name: "seed", Value: strconv.Itoa(seed)}})
			if built := slices.DeleteFunc(slices.Clone(d.Rooms), func(r level.Room) bool { return r.Head == 0 }); len(built) < 14 {
				t.Fatalf("seed %d builds %d rooms in\n%s", seed, len(built), plan)
			}
		}
	}
}

func BenchmarkHalls(b *testing.B) {
	for _, size := range [][2]int{{80, 50}, {256, 256}, {2048, 2048}} {
		b.Run(strconv.Itoa(size[0]), func(b *testing.B) {
			b.ReportAllocs()
			for seed := 0; b.Loop(); seed++ {
				if _, err := core.Generate(core.Style("halls"), core.Text("motif", "none"), core.Seed(strconv.Itoa(seed)), core.Size(size[0], size[1])); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
