package dress_test

import (
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
)

// made generates a link's map, and holds it against the guarantees.
func made(t *testing.T, format string, args ...any) *core.Dungeon {
	t.Helper()
	d, err := trial.Run(link.Parse(fmt.Sprintf(format, args...)))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestEveryStyleWithEveryMotifKeepsTheGuaranteesAndTheWalls(t *testing.T) {
	for _, s := range core.Styles() {
		for _, name := range motif.Names {
			roll := dice.New(s.Name, name)
			for range 12 {
				pairs := param.Without(trial.Settings(roll.Between, s), "motif")
				bare, err := trial.Run(append(slices.Clip(pairs), param.Pair{Name: "motif", Value: motif.None}))
				if err != nil {
					t.Fatal(err)
				}
				pairs = append(pairs, param.Pair{Name: "motif", Value: name})
				d, err := trial.Run(pairs)
				if err != nil {
					t.Fatal(err)
				}
				if !slices.Equal(d.Cells, bare.Cells) || !slices.Equal(d.Walls, bare.Walls) || !slices.Equal(d.Room, bare.Room) {
					t.Fatalf("the motif moved a wall: %s", link.Format(pairs))
				}
				if bare.Dressed() || bare.Rooms[0].Number != 0 || !d.Dressed() {
					t.Fatalf("bare and dressed are mixed up: %s", link.Format(pairs))
				}
			}
		}
	}
}

func TestEveryPurposeAndEveryKindOfFeatureTurnsUp(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range motif.Names {
		for seed := range 30 {
			for _, style := range []string{"halls", "castle", "village", "cavern"} {
				d := made(t, "style=%s&motif=%s&seed=%d", style, name, seed)
				for _, room := range d.Rooms {
					seen[name+" "+room.Purpose] = true
				}
				for _, f := range d.Features {
					seen[f.Kind] = true
				}
			}
		}
		m, _ := motif.Named(name)
		for _, purpose := range m.Purposes {
			if !seen[name+" "+purpose.Name] {
				t.Errorf("no %s had a %s", name, purpose.Name)
			}
		}
	}
	for _, kind := range feature.Kinds() {
		if !seen[kind.Name] {
			t.Errorf("no map had a %s", kind.Name)
		}
	}
}

func TestThereIsOneWayInAndItIsAtTheUpLadder(t *testing.T) {
	for _, s := range core.Styles() {
		for seed := range 10 {
			d := made(t, "style=%s&motif=keep&seed=%d", s.Name, seed)
			ways := slices.DeleteFunc(slices.Clone(d.Features), func(f level.Feature) bool { return f.Kind != feature.Entrance })
			if len(ways) != 1 || ways[0].Bounds.Distance(grid.Spot(d.Exits[0])) > 1 {
				t.Errorf("%s, seed %d: the ways in are %v, and the ladder is at %v", s.Name, seed, ways, d.Exits[0])
			}
			if room := d.Room[d.Index(d.Exits[0])]; room != 0 && d.Rooms[room-1].Number != 1 {
				t.Errorf("%s, seed %d: the entrance is room %d", s.Name, seed, d.Rooms[room-1].Number)
			}
		}
	}
}

func TestNumbersFollowTheWalk(t *testing.T) {
	for seed := range 30 {
		d := made(t, "style=quest&motif=crypt&seed=%d", seed)
		wing := map[string]int{}
		for i, region := range d.Regions {
			wing[region.Name] = i
		}
		rooms := slices.SortedFunc(slices.Values(d.Rooms), func(a, b level.Room) int { return a.Number - b.Number })
		if !slices.IsSortedFunc(rooms, func(a, b level.Room) int { return wing[a.Region] - wing[b.Region] }) {
			t.Errorf("seed %d: a room behind a gate is numbered before one ahead of it", seed)
		}
	}
}

func TestTheSlidersRunFromNothingToPlenty(t *testing.T) {
	count := func(query string) (features, wet, floor int) {
		for seed := range 10 {
			d := made(t, "style=bsp&motif=crypt&seed=%d&%s", seed, query)
			for _, f := range d.Features {
				if f.Kind != feature.Entrance && f.Kind != feature.Bridge {
					features++
				}
			}
			for cell, terrain := range d.Terrain {
				floor += int(min(d.Cells[cell], 1))
				if terrain == level.Shallows || terrain == level.Deeps {
					wet++
				}
			}
		}
		return features, wet, floor
	}
	none, dry, _ := count("furniture_percent=0&water_percent=0")
	some, damp, _ := count("furniture_percent=30")
	most, awash, floor := count("furniture_percent=100&water_percent=100")
	if none != 0 || some == 0 || 2*most < 3*some {
		t.Errorf("features at 0, 30 and 100: %d, %d, %d", none, some, most)
	}
	if dry != 0 || damp == 0 || damp > floor/4 || awash < floor*9/10 {
		t.Errorf("wet cells at 0, 25 and 100: %d, %d, %d of %d", dry, damp, awash, floor)
	}
}

func TestAHamletHasItsInnSmithyShrineFieldsAndPeople(t *testing.T) {
	for seed := range 40 {
		d := made(t, "style=village&motif=hamlet&seed=%d", seed)
		for _, purpose := range []string{"inn", "smithy", "shrine", "shuttered_house"} {
			if !slices.ContainsFunc(d.Rooms, func(room level.Room) bool { return room.Purpose == purpose }) {
				t.Errorf("seed %d has no %s", seed, purpose)
			}
		}
		if !slices.Contains(d.Terrain, level.Field) || !slices.ContainsFunc(d.Items, func(item level.Item) bool { return item.Kind == level.Person }) {
			t.Errorf("seed %d has no field, or nobody at home", seed)
		}
	}
}

// holdings describes a room: what it is, and what it holds.
type holdings struct {
	purpose  string
	features []level.Feature
	items    []level.Item
	terrain  []level.Terrain
	// given is what the dresser is handed: the doorways, and whether there are ladders or keys.
	doorways []grid.Point
	movables bool
}

func holdingsByPlace(d *core.Dungeon) map[grid.Rect]*holdings {
	all := map[grid.Rect]*holdings{}
	for _, room := range d.Rooms {
		all[room.Bounds] = &holdings{purpose: room.Purpose}
	}
	at := func(p grid.Point) *holdings {
		if id := d.Room[d.Index(p)]; id != 0 {
			return all[d.Rooms[id-1].Bounds]
		}
		return &holdings{}
	}
	for _, f := range d.Features {
		at(f.Bounds.Centre()).features = append(at(f.Bounds.Centre()).features, f)
	}
	for _, item := range d.Items {
		at(item.At).items = append(at(item.At).items, item)
		at(item.At).movables = at(item.At).movables || item.Kind == level.Key
	}
	for p := range d.Bounds().Cells {
		at(p).terrain = append(at(p).terrain, d.Terrain[d.Index(p)])
	}
	for _, door := range d.Doors {
		at(door.A).doorways, at(door.B).doorways = append(at(door.A).doorways, door.A), append(at(door.B).doorways, door.B)
	}
	at(d.Exits[0]).movables, at(d.Exits[1]).movables = true, true
	return all
}

func TestRerollingARegionLeavesTheOtherRoomsAlone(t *testing.T) {
	compared := 0
	for seed := range 100 {
		query := "style=quest&secret_percent=0&motif=" + motif.Names[seed%len(motif.Names)] + "&seed=" + strconv.Itoa(seed)
		d := made(t, "%s", query)
		rerolled := d.Regions[seed%4].Name
		before, after := holdingsByPlace(d), holdingsByPlace(made(t, "%s&reroll=%s:1", query, rerolled))
		for _, room := range d.Rooms {
			was, is := before[room.Bounds], after[room.Bounds]
			switch {
			case room.Region == rerolled || was.movables || is.movables:
			case was.purpose != is.purpose:
				t.Errorf("%s, rerolling %s: a %s in %s became a %s", query, rerolled, was.purpose, room.Region, is.purpose)
			case slices.Equal(was.doorways, is.doorways): // else the route to the new wing has moved a door
				if compared++; !reflect.DeepEqual(was, is) {
					t.Errorf("%s, rerolling %s: the %s at %v holds other things", query, rerolled, was.purpose, room.Bounds)
				}
			}
		}
	}
	if compared < 500 {
		t.Errorf("compared only %d rooms", compared)
	}
}

func TestTwinsAreFurnishedInMirrorImage(t *testing.T) {
	pieces, mirrored := 0, 0
	for seed := range 40 {
		d := made(t, "style=halls&motif=temple&water_percent=0&seed=%d", seed)
		for _, f := range d.Features {
			id := d.Room[d.Index(f.Bounds.Centre())]
			if id == 0 || d.Rooms[id-1].Twin == 0 {
				continue
			}
			room, image := d.Rooms[id-1], f.Bounds
			twin := d.Rooms[room.Twin-1]
			if room.Bounds.Y == twin.Bounds.Y {
				image.X = room.Bounds.X + twin.Bounds.Right() - image.Right()
			} else {
				image.Y = room.Bounds.Y + twin.Bounds.Bottom() - image.Bottom()
			}
			if pieces++; slices.ContainsFunc(d.Features, func(g level.Feature) bool { return g.Bounds == image && g.Kind == f.Kind }) {
				mirrored++
			}
		}
	}
	// A loop's door or a chasm may break into one of a pair.
	if pieces < 500 || mirrored < pieces*8/10 {
		t.Errorf("%d of %d features in twin rooms have a mirror image", mirrored, pieces)
	}
}

func TestRegionsTakeMotifsOfTheirOwn(t *testing.T) {
	d, err := core.Generate(core.Seed("1"), core.Plan(`size 90 30
		region west rect 0 0 30 30
		region middle rect 30 0 30 30
		region east rect 60 0 30 30
		dress motif=mine
		in west
		  rooms count=4
		  dress motif=temple
		in middle
		  rooms count=4
		in east
		  rooms count=4
		  dress motif=none
		populate`))
	if err != nil {
		t.Fatal(err)
	}
	for _, room := range d.Rooms {
		if want := map[string]string{"west": "temple", "middle": "mine"}[room.Region]; room.Motif != want || (room.Purpose == "") != (want == "") {
			t.Errorf("a room in %s is a %q of motif %q", room.Region, room.Purpose, room.Motif)
		}
	}
}

func TestAKeepAndItsVillageStandOutdoorsOnceDressed(t *testing.T) {
	const plan = "size 100 50\nregion a rect 0 0 50 50\nregion b rect 50 0 50 50\nin a\ncastle\nin b\nvillage\nin all\n"
	for text, want := range map[string]bool{plan: false, plan + "dress motif=keep": true, plan + "rooms count=1\ndress motif=keep": false} {
		if d, err := core.Generate(core.Seed("1"), core.Plan(text)); err != nil || d.Outdoors != want {
			t.Errorf("%q: outdoors should be %v (%v)", text, want, err)
		}
	}
}

func TestNoTrackLeadsIntoASecretDoor(t *testing.T) {
	for seed := range 20 {
		d := made(t, "style=bsp&motif=mine&secret_percent=60&seed=%d", seed)
		for _, door := range d.Doors {
			if door.Kind == level.Secret && d.Terrain[d.Index(door.B)] == level.Rails {
				t.Errorf("seed %d: rails run into the secret door at %v", seed, door.B)
			}
		}
	}
}

// The catalogue has no room so large that it needs the table of walks, or so many bridges.
func TestAVastFloodedCaveKeepsTheFurnitureThatStoredLinksHave(t *testing.T) {
	d := made(t, "style=cellular&motif=lair&seed=vast&width=200&height=160&chamber_size=2048&fill_percent=35&water_percent=100")
	if got := fmt.Sprint(len(d.Features), crc32.ChecksumIEEE(fmt.Append(nil, d.Features, d.Items))); got != "398 4190349445" {
		t.Errorf("the count of the features and their checksum are %s", got)
	}
}
