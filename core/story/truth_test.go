package story_test

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/story"
	"github.com/undercroft-maps/undercroft/core/view"
)

var (
	sides   = map[grid.Side]string{grid.North: "north", grid.East: "east", grid.South: "south", grid.West: "west"}
	numbers = strings.Fields("no one two three four five six seven eight nine ten eleven twelve")
	counted = regexp.MustCompile(`\b(?i:(an?|the|many|` + strings.Join(numbers[1:], "|") + `)) `)
	clue    = regexp.MustCompile(`the (?:(\w+) wall of|passage (\w+) from) the ([^()]+) \((\d+)\)`)
	keyed   = map[level.Look]string{level.Portcullis: "handle", level.Stone: "disc", level.Bars: "padlock key", level.Iron: "iron key"}
	ground  = map[level.Terrain]*regexp.Regexp{
		level.Chasm: regexp.MustCompile(`chasm|cleft|\brift`), level.Channel: regexp.MustCompile(`channel`),
		level.Rails: regexp.MustCompile(`\brails (run|curve|lead|wait|hum|gleam|catch)`), level.Rubble: regexp.MustCompile(`(?i)rubble`),
	}
)

// reading holds a key against its map, and asks the engine for nothing but text.
type reading struct {
	*testing.T
	*core.Dungeon
	query   string
	entries []story.Entry // by id
	seen    map[string]int
}

func (r *reading) fail(id int, what string) {
	r.Helper()
	r.Errorf("?%s, room %d: %s in: %s", r.query, r.entries[id].Number, what, r.entries[id].Text())
}

func (r *reading) roomAt(p grid.Point) int { return int(r.Room[r.Index(p)]) }

func (r *reading) doors(id int, side string) (doors []level.Door) {
	for _, d := range r.Doors {
		if r.roomAt(d.A) == id && sides[d.A.Facing(d.B)] == side || r.roomAt(d.B) == id && sides[d.B.Facing(d.A)] == side {
			doors = append(doors, d)
		}
	}
	return doors
}

func (r *reading) things(id int) {
	text, counts := r.entries[id].Text(), map[string]int{}
	for _, f := range r.Features {
		if f.Kind != feature.Entrance && r.Bounds().Contains(f.Bounds.Centre()) && r.roomAt(f.Bounds.Centre()) == id {
			counts[f.Kind]++
		}
	}
	for _, at := range counted.FindAllStringSubmatchIndex(text, -1) {
		number, rest := slices.Index(numbers, strings.ToLower(text[at[2]:at[3]])), text[at[1]:]
		starts := func(noun string) bool {
			after, ok := strings.CutPrefix(rest, noun)
			return ok && strings.ContainsAny(after[:1], " ,.;:")
		}
		for _, kind := range feature.Kinds() {
			if kind.Name == feature.Entrance || !starts(kind.One) && !starts(kind.Many) {
				continue
			}
			if r.seen["thing"]++; counts[kind.Name] == 0 || starts(kind.Many) && (counts[kind.Name] == 1 || number > 1 && number != counts[kind.Name]) {
				r.fail(id, "wrong about "+kind.Name)
			}
		}
	}
	for terrain, words := range ground {
		there := false
		for p := range r.Rooms[id-1].Bounds.Cells {
			there = there || r.roomAt(p) == id && r.Terrain[r.Index(p)] == terrain
		}
		if named := words.MatchString(text); named && !there || terrain == level.Chasm && there && !named {
			r.fail(id, "wrong about "+level.TerrainNames[terrain])
		}
	}
	if strings.ContainsAny(text+r.entries[id].Name, "[]{}<>|") || !strings.HasSuffix(text, ".") || r.entries[id].Name == "" {
		r.fail(id, "unfinished")
	}
}

func (r *reading) exits(id int) {
	for _, side := range sides {
		for _, kind := range []level.DoorKind{level.Plain, level.Secret, level.Locked} {
			there := slices.ContainsFunc(r.doors(id, side), func(d level.Door) bool {
				for _, other := range r.Doors { // a passage of one cell has one door for both its ends
					if r.Thick && other.B == d.B {
						d.Kind = max(d.Kind, other.Kind)
					}
				}
				return max(d.Kind, level.Plain) == kind
			})
			named := slices.ContainsFunc(r.entries[id].Exits, func(exit string) bool {
				special := strings.Contains(exit, "secret") || strings.Contains(exit, "locked")
				return strings.HasPrefix(exit, side) && strings.Contains(exit, " to ") &&
					(kind == level.Plain && !special || kind != level.Plain && strings.Contains(exit, kind.String()))
			})
			if there != named {
				r.fail(id, "wrong about the "+side+" exits")
			}
		}
	}
}

func (r *reading) items() {
	passages := strings.Join(r.Key().Passages(0), " ")
	notes := func(id int) string { return r.entries[id].Notes + passages }
	for i, item := range r.Items {
		id, name := r.roomAt(item.At), r.Key().ItemName(0, i)
		_, after, told := strings.Cut(strings.ToLower(notes(id)), strings.ToLower(name))
		if r.seen[item.Kind.String()]++; name == "" || !told || item.Kind == level.Trap && !strings.Contains(after, "(tell: ") {
			r.fail(id, "untold: "+item.Kind.String())
		}
		for _, d := range r.Doors {
			if item.Kind != level.Key || d.Key != item.Key {
				continue
			}
			words := strings.Fields(name)
			both := notes(r.roomAt(d.A)) + notes(r.roomAt(d.B))
			if !strings.Contains(name, keyed[d.Look]) || !strings.Contains(both, words[len(words)-1]) ||
				id != 0 && !strings.Contains(both, "in "+strconv.Itoa(r.entries[id].Number)+")") {
				r.fail(id, "its lock does not match "+name)
			}
		}
	}
}

func (r *reading) clues() {
	isSecret := func(d level.Door) bool { return d.Kind == level.Secret }
	byNumber := func(digits string) int {
		return slices.IndexFunc(r.entries, func(e story.Entry) bool { return strconv.Itoa(e.Number) == digits })
	}
	found, reached := map[level.Door]bool{}, map[int]bool{}
	for id, entry := range r.entries {
		for _, m := range clue.FindAllStringSubmatch(entry.Notes, -1) {
			r.seen["clue"]++
			target := byNumber(m[4])
			doors := r.doors(target, m[1]+m[2])
			if target == id && len(r.Rooms) > 3 || r.entries[target].Name != m[3] || len(doors) == 0 || m[1] != "" && !slices.ContainsFunc(doors, isSecret) {
				r.fail(id, "a false clue")
			}
			for _, d := range doors {
				found[d] = true
			}
			for _, edge := range measure.RoomGraph(r.Map) { // a clue to a passage serves the rooms along it
				if other := edge.Rooms[0] + edge.Rooms[1] - target; slices.Contains(edge.Rooms[:], target) && (m[2] != "" ||
					slices.ContainsFunc(r.entries[target].Exits, func(exit string) bool {
						return strings.HasPrefix(exit, m[1]+": secret") && strings.HasSuffix(exit, " to "+strconv.Itoa(r.entries[other].Number))
					})) {
					reached[other] = true
				}
			}
		}
	}
	for _, d := range r.Doors {
		if id := r.roomAt(d.A); isSecret(d) && id != 0 && !found[d] && !reached[id] {
			r.fail(id, "a secret door has no clue")
		}
	}
}

func TestTheKeyIsTrueOfTheMap(t *testing.T) {
	seen := map[string]int{}
	for i, style := range core.Styles() {
		for j, name := range motif.Names {
			for k, more := range []string{"", "&secret_percent=40&water_percent=80", "&furniture_percent=0", "&contents_percent=0"} {
				query := "style=" + style.Name + "&motif=" + name + "&seed=" + strconv.Itoa(100*i+10*j+k) + more
				r := &reading{T: t, Dungeon: generate(t, query), query: query, seen: seen, entries: make([]story.Entry, 1)}
				for _, room := range r.Rooms {
					r.entries = append(r.entries, r.Key().Room(0, room.ID))
				}
				for _, room := range r.Rooms {
					r.things(room.ID)
					r.exits(room.ID)
				}
				r.items()
				r.clues()
			}
		}
	}
	for _, what := range []string{"thing", "clue", "key", "trap", "boss", "person"} {
		if seen[what] < 50 {
			t.Errorf("only %d of %s were checked", seen[what], what)
		}
	}
}

func TestPlayersHearWhatTheGameMasterReadsAloudAndNoMore(t *testing.T) {
	for seed, name := range motif.Names {
		d := generate(t, "style=halls&secret_percent=60&levels=2&motif="+name+"&seed="+strconv.Itoa(seed))
		for _, audience := range []string{view.Player, view.Tabletop} {
			known := d.SeenIn(audience)
			if got := known.Key().Front(); !reflect.DeepEqual(got, story.Front{Title: d.Key().Front().Title}) {
				t.Errorf("%s: players are told %v", name, got)
			}
			for i, heard := range known.Key().Rooms(0) {
				all := d.Key().Room(0, int(d.Room[slices.Index(known.Room, uint32(heard.ID))]))
				if heard.Number != i+1 || heard.Notes+heard.Danger != "" || strings.Contains(strings.Join(heard.Exits, ""), "secret") ||
					heard.Name+heard.Aloud != all.Name+all.Aloud && (heard.Name != "" || !view.Hidden(d.Map)[all.ID]) {
					t.Errorf("%s: players hear %v of %v", name, heard, all)
				}
			}
		}
	}
}

func TestADoorHasOneNameFromBothItsRooms(t *testing.T) {
	d, shared := generate(t, "style=halls&seed=myrrh"), 0
	name := func(from, to level.Door) string {
		beyond := " to " + strconv.Itoa(d.Rooms[d.Room[d.Index(to.A)]-1].Label())
		for _, exit := range d.Key().Room(0, int(d.Room[d.Index(from.A)])).Exits {
			if _, words, _ := strings.Cut(exit, ": "); strings.HasSuffix(words, beyond) {
				return strings.TrimSuffix(words, beyond)
			}
		}
		return ""
	}
	for i, a := range d.Doors {
		for _, b := range d.Doors[:i] {
			if a.B != b.B {
				continue
			}
			if shared++; name(a, b) == "" || name(a, b) != name(b, a) {
				t.Errorf("the door at %v is both %q and %q", a.B, name(a, b), name(b, a))
			}
		}
	}
	if shared == 0 {
		t.Error("no passage of one cell was checked")
	}
}

func TestEveryPlotNamesOnePlace(t *testing.T) {
	place := regexp.MustCompile(`Wheal \w+|\w+ (Deep|Delving|Diggings|Lode|Workings)\b`)
	for seed := range 20 {
		key := generate(t, "style=halls&motif=mine&seed="+strconv.Itoa(seed)).Key()
		entries := key.Rooms(0)
		names := place.FindAllString(key.Front().Story+" "+entries[len(entries)-1].Text(), -1)
		if len(slices.Compact(names)) != 1 {
			t.Errorf("seed %d names %q", seed, names)
		}
	}
}

func TestWhatIsReadFirstChangesNothing(t *testing.T) {
	const query = "style=bsp&motif=crypt&width=160&height=160&seed=1"
	a, b := generate(t, query), generate(t, query)
	for id := len(b.Rooms); id > 0; id -= 7 {
		b.Key().Room(0, id)
	}
	if len(a.Rooms) < 100 || !reflect.DeepEqual(a.Key().Rooms(0), b.Key().Rooms(0)) {
		t.Errorf("the keys to %d rooms differ", len(a.Rooms))
	}
}

func TestOnlyTheLastLevelIsDeadly(t *testing.T) {
	d := generate(t, "style=halls&levels=3&seed=1")
	for depth, m := range d.Levels {
		last := d.Key().Room(depth, int(m.Room[m.Index(m.Exits[1])]))
		if (last.Danger == "deadly") != (depth == 2) || depth < 2 && !slices.Contains(last.Exits, "stairs down to level "+strconv.Itoa(depth+2)) {
			t.Errorf("level %d ends with %v", depth+1, last)
		}
	}
}

func BenchmarkWholeKey(b *testing.B) {
	source := generate(b, "style=halls&seed=1").Key().Source()
	for b.Loop() {
		story.New(source).Rooms(0)
	}
}
