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
	if only, mixed := k.onlyMotif(); !mixed {
		return only, only
	}
	for _, secretsToo := range [...]bool{false, true} {
		for _, m := range k.source.Maps {
			if !hasKey(m) {
				continue
			}
			ids, hidden := m.InOrder(nil), view.Hidden(m)
			for _, ladder := range m.Exits {
				ids = append(ids, m.RoomAt(ladder))
			}
			for _, id := range ids {
				if id != 0 && m.Rooms[id-1].Purpose != "" && (secretsToo || !hidden[id]) {
					top, bottom = cmp.Or(top, m.Rooms[id-1].Motif), m.Rooms[id-1].Motif
				}
			}
		}
		if bottom != "" {
			break
		}
	}
	return top, bottom
}

// onlyMotif spares most keys the search for hidden rooms.
func (k *Key) onlyMotif() (name string, mixed bool) {
	for _, m := range k.source.Maps {
		for i := 0; i < len(m.Rooms) && hasKey(m); i++ {
			if room := &m.Rooms[i]; room.Purpose != "" {
				name, mixed = room.Motif, mixed || name != "" && name != room.Motif
			}
		}
	}
	return name, mixed
}

// castAs draws a name for the whole story, when it is first wanted.
func (v *voice) castAs(role string) string {
	if v.tale.cast[role] == "" {
		caster := *v
		caster.text, caster.claims = nil, nil
		v.tale.cast[role] = caster.say(role, 0)
	}
	return v.tale.cast[role]
}

func (k *Key) tell(top, bottom *book) {
	roll := k.dice().At(hash(bottom.motif), 0)
	t := &tale{book: bottom, plot: dice.Pick(&roll, bottom.plots), cast: map[string]string{}, ledger: ledger{}}
	v := &voice{tale: t, book: bottom, ledger: t.ledger, dice: roll, owner: &owner{Place{Level: -1}, k}}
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
