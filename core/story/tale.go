package story

import (
	"cmp"
	"maps"
	"slices"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/view"
)

// tale is the one story that runs through every level.
type tale struct {
	Front
	book *book
	plot string
	// cast holds the names that recur, and ledger what they used up.
	cast   map[string]string
	ledger ledger
}

// begin picks the plot and writes the front. It reports whether there is anything to write.
func (k *Key) begin() bool {
	if k.levels == nil {
		k.levels = make([]*volume, len(k.source.Maps))
		if top, bottom := k.motifs(); bottom != "" {
			k.tell(books[top](), books[bottom]())
		}
	}
	return k.tale != nil
}

// motifs returns the motif where the party comes in, and the one where it ends, which has the plot.
// Edits change neither, and hidden rooms count only if no other is dressed, so that players hear the same story.
func (k *Key) motifs() (top, bottom string) {
	if k.source.Before != nil {
		return k.source.Before.motifs()
	}
	var only string
	mixed := false
	for _, m := range k.source.Maps {
		for i := range m.Rooms {
			if room := &m.Rooms[i]; room.Purpose != "" && hasKey(m) {
				only, mixed = room.Motif, mixed || only != "" && only != room.Motif
			}
		}
	}
	if !mixed { // which spares most keys the search for hidden rooms
		return only, only
	}
	var seen, all [2]string
	for _, m := range k.source.Maps {
		ids, hidden := m.InOrder(nil), view.Hidden(m)
		for _, ladder := range m.Exits {
			ids = append(ids, m.RoomAt(ladder))
		}
		for _, id := range ids {
			if id != 0 && m.Rooms[id-1].Purpose != "" && hasKey(m) {
				name := m.Rooms[id-1].Motif
				if all = [2]string{cmp.Or(all[0], name), name}; !hidden[id] {
					seen = [2]string{cmp.Or(seen[0], name), name}
				}
			}
		}
	}
	return cmp.Or(seen[0], all[0]), cmp.Or(seen[1], all[1])
}

// castAs draws a name for the whole story, when it is first wanted.
func (v *voice) castAs(role string) string {
	if v.tale.cast[role] == "" {
		caster := *v
		caster.utterance = &utterance{}
		v.tale.cast[role] = caster.say(role, 0)
	}
	return v.tale.cast[role]
}

func (k *Key) tell(top, bottom *book) {
	roll := k.dice().At(hash(bottom.motif), 0)
	t := &tale{book: bottom, plot: dice.Pick(&roll, bottom.plots), cast: map[string]string{}, ledger: ledger{}}
	v := &voice{tale: t, book: bottom, ledger: t.ledger, dice: roll, owner: &owner{Place{Level: -1}, k}, utterance: &utterance{}}
	for _, name := range bottom.cast {
		v.castAs(name)
	}
	for c := range maps.Clone(t.ledger) { // nobody else takes a name of the cast
		for round := range claim(rounds) {
			t.ledger[c/rounds*rounds+round] = v.owner
		}
	}
	k.tale, v.ledger = t, maps.Clone(t.ledger)
	t.Title = cmp.Or(k.source.Overrides.Title, capital(v.say("title", 0)))
	if k.source.ForPlayers {
		return
	}

	last := k.source.Maps[len(k.source.Maps)-1]
	v.add("boss", slices.ContainsFunc(last.Items, func(item level.Item) bool { return item.Kind == level.Boss }))
	v.add("levels", len(k.source.Maps) > 1)
	v.add(top.motif, true)
	v.add(t.cast["nature"], true)
	t.Hook = paragraph(v.say("hook", 0))
	story := []string{v.say("past", 0), v.say("now", 0), v.say("weakness", 0), v.say("power", 0), v.say("tonight", 0)}
	if v.book = top; top != bottom {
		story = append(story, v.say("approach", 0))
	}
	t.Story = cmp.Or(k.source.Overrides.Story, paragraph(append(story, t.Hook)...))
	if k.source.Overrides.Story != "" {
		t.Hook = "" // it belongs to the story that was replaced
	}
	for face, table := range [...]string{"omen", "stray", "wanderer", "vermin", "patrol", "hunter"} {
		t.Wanderers = append(t.Wanderers, paragraph(v.say(table, face)))
	}
}
