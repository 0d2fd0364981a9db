//go:build js

package page

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// editing keeps one set of tools in the chosen room's entry, and a mark on the picked door or thing.
type editing struct {
	p    *page
	here *studio.Inventory // nil unless it is known and may be edited
	// picked is the door or thing in hand, if it has a Kind. It goes with the choice in followed.
	picked   studio.Thing
	followed studio.Choice
	// wholeRoom is a choice made in the key, which means no thing that happens to stand on its cell.
	wholeRoom studio.Choice
	// tools and name last while the entries that hold them come and go.
	tools, name element
	parts       map[string]element
	keyless     []int // the locks whose keys are on offer
	carried     *carried
	reveal      bool       // whether the tools have yet to be brought into view
	revealed    edit.Place // the room that they were last brought into view for
	stowed      bool       // whether they have been put away since a place was last chosen
}

func startEditing(p *page) {
	ed := &editing{p: p, tools: p.part("edit"), name: p.part("edit-name"), parts: map[string]element{}}
	for _, part := range ed.tools.all("[data-tool]") {
		ed.parts[part.GetAttribute("data-tool")] = part
	}
	p.editing = ed
	ed.offerKinds()
	p.when(ed.parts["things"], "change", func() {
		if i := int(ed.parts["things"].number("selectedIndex")) - 1; i < 0 {
			ed.pick(studio.Thing{At: ed.followed.Cell})
		} else {
			ed.pick(ed.here.Things[i])
		}
	})
	p.onButton(ed.parts["actions"], ed.obey)
	p.when(ed.parts["unfold"], "click", func() {
		ed.unfold(!ed.tools.Matches(".unfolded"))
		ed.parts["actions"].Call("scrollIntoView", nearest())
	})
	startWriting(ed) // first, so that the fields have their height before they are scrolled to
	p.watch(ed.refresh)
	startHistory(p)
}

// refresh has the chosen place listed, once its map is on view.
func (ed *editing) refresh() {
	p, v := ed.p, ed.p.viewer
	p.root.toggle("editable", p.MayEdit())
	if !p.MayEdit() || !p.Chosen.Made || !v.hasMap() {
		ed.here, ed.picked, ed.followed = nil, studio.Thing{}, studio.Choice{}
		if !ed.stowed {
			ed.house()
		}
		ed.stowed = true
		return
	}
	ed.stowed = false
	job := &studio.Inventory{Subject: v.Shown.Subject(), Cell: p.Chosen.Cell}
	switch choice := p.Chosen; {
	case v.Shown.Link != p.Map.Link || v.Shown.Chosen != choice || v.Shown.Look.Level != p.Look.Level:
	case ed.here != nil && ed.here.Subject == job.Subject && choice == ed.followed:
		ed.house()
	default:
		v.ask(job, func() {
			if choice == p.Chosen && job.Subject == v.Shown.Subject() {
				ed.list(job)
			}
		})
	}
}

// list takes in the answer about the chosen place.
func (ed *editing) list(here *studio.Inventory) {
	p, old := ed.p, ed.picked
	i, fresh := here.At(p.Chosen.Cell), p.Chosen != ed.followed
	if fresh && p.Chosen == ed.wholeRoom {
		i, ed.wholeRoom = -1, studio.Choice{}
	}
	if !fresh {
		i = slices.IndexFunc(here.Things, func(t studio.Thing) bool {
			return t.At == old.At && t.IsDoor == old.IsDoor && (t.IsDoor && t.Side == old.Side || !t.IsDoor && t.Kind == old.Kind)
		})
	}
	if ed.here, ed.picked, ed.followed = here, (studio.Thing{}), (studio.Choice{Cell: here.Cell, Made: true}); i >= 0 {
		ed.picked = here.Things[i]
	}
	things := ed.parts["things"]
	things.setText("")
	things.add("option", "Pick a door or a thing…")
	for _, t := range here.Things {
		things.add("option", t.Name+" at "+strconv.Itoa(t.At.X)+","+strconv.Itoa(t.At.Y))
	}
	things.set("selectedIndex", i+1)
	things.show(len(here.Things) > 0)
	ed.offerKeys(here.Keyless)
	inRoom := here.Room.In != edit.Size{}
	ed.tools.toggle("outside", !inRoom)
	ed.parts["reroll"].show(here.Dressed)
	if fresh && i >= 0 && !inRoom {
		p.showTab("key-tab")
	}
	if ed.reveal = fresh; fresh {
		ed.tools.toggle("holding", i >= 0)
	}
	p.ChooseCell(here.Cell)
}

// house puts the tools where they belong, and shows those that suit what is picked.
func (ed *editing) house() {
	p, t := ed.p, ed.picked
	ed.mark()
	entry := p.part("key-rooms").find("[aria-current]")
	shown := ed.here != nil && entry.exists() == (ed.here.Room.In != edit.Size{})
	home, header := p.part("edit-home"), p.part("edit-home")
	if shown && entry.exists() {
		home, header = entry, entry.find("header")
	}
	if !ed.tools.Get("parentNode").Equal(home.Value) {
		header.Call("append", ed.name.Value)
		home.Call("append", ed.tools.Value)
	}
	ed.tools.show(shown)
	ed.name.show(shown && entry.exists())
	ed.parts["door"].show(t.IsDoor)
	ed.parts["thing"].show(t.Kind != "" && !t.IsDoor)
	ed.parts["turn"].show(!t.IsItem)
	for _, button := range ed.parts["door"].all("button") {
		button.setFlag("aria-pressed", button.get("value") == t.Kind)
	}
	if shown && ed.reveal {
		ed.bringIntoView(entry)
	}
}

func nearest() map[string]any { return map[string]any{"block": "nearest"} }

func (ed *editing) bringIntoView(entry element) {
	if ed.reveal = false; entry.exists() {
		entry.Call("scrollIntoView", nearest())                // it has grown
		entry.find("header").Call("scrollIntoView", nearest()) // perhaps past what fits
	}
	// The first tap in a room is for its words, which the tools would push off a phone's screen.
	if ed.picked.Kind != "" && (ed.here.Room == ed.revealed || !entry.exists()) {
		ed.parts["picked"].Call("scrollIntoView", nearest())
	}
	ed.revealed = ed.here.Room
}

// pick takes a door or a thing in hand, which may not be on the map yet.
func (ed *editing) pick(t studio.Thing) {
	ed.picked, ed.followed = t, studio.Choice{Cell: t.At, Made: true}
	ed.tools.toggle("holding", true)
	ed.p.ChooseCell(t.At)
}
