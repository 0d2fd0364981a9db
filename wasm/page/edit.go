//go:build js

package page

import (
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
	// tools and name last while the entries that hold them come and go. They are now in home.
	tools, name, home *element
	carried           *carried
	reveal            bool       // whether the tools have yet to be brought into view
	revealed          edit.Place // the room that they were last brought into view for
}

func startEditing(p *page) {
	ed := &editing{p: p, tools: p.part("edit"), name: p.part("edit-name")}
	p.editing = ed
	startTools(ed)
	startWriting(ed) // first, so that the fields have their height before they are scrolled to
	p.watch(ed.refresh)
}

func (ed *editing) tool(name string) *element { return ed.tools.inner("[data-tool=" + name + "]") }

// refresh has the chosen place listed, once its map is on view.
func (ed *editing) refresh() {
	p, v := ed.p, ed.p.viewer
	p.root.toggle("editable", p.MayEdit())
	switch choice := p.Chosen; {
	case !p.MayEdit() || !choice.Made || !v.hasMap():
		ed.here, ed.picked, ed.followed = nil, studio.Thing{}, studio.Choice{}
		ed.house()
	case !v.upToDate() || v.Shown.Chosen != choice || v.Shown.Look.Level != p.Look.Level:
	case ed.here != nil && ed.here.Subject == v.Shown.Subject() && choice == ed.followed:
		ed.house()
	default:
		job := &studio.Inventory{Subject: v.Shown.Subject(), Cell: choice.Cell}
		v.ask(job, func() {
			if choice == p.Chosen && job.Subject == v.Shown.Subject() {
				ed.list(job)
			}
		})
	}
}

// list takes in the answer about the chosen place.
func (ed *editing) list(here *studio.Inventory) {
	p := ed.p
	i, fresh := here.At(p.Chosen.Cell), p.Chosen != ed.followed
	if !fresh {
		i = here.Find(&ed.picked)
	} else if p.Chosen == ed.wholeRoom {
		i, ed.wholeRoom = -1, studio.Choice{}
	}
	if ed.here, ed.picked, ed.followed = here, (studio.Thing{}), (studio.Choice{Cell: here.Cell, Made: true}); i >= 0 {
		ed.picked = here.Things[i]
	}
	ed.offer(i)
	if ed.reveal = fresh; fresh {
		if ed.tools.toggle("holding", i >= 0); i >= 0 && !here.InRoom() {
			p.showTab("key")
		}
	}
	p.ChooseCell(here.Cell)
}

// house puts the tools where they belong, and shows those that suit what is picked.
func (ed *editing) house() {
	p, t, entry := ed.p, &ed.picked, ed.p.entry
	ed.mark()
	shown := ed.here != nil && ed.here.InRoom() == (entry != nil)
	home, header := p.part("edit-home"), p.part("edit-home")
	if shown && entry != nil {
		home, header = entry, entry.inner("header")
	}
	if home != ed.home {
		ed.home = home
		header.adopt(ed.name)
		home.adopt(ed.tools)
	}
	ed.name.show(home == entry)
	if ed.tools.show(shown); !shown {
		return
	}
	ed.tool("door").show(t.IsDoor)
	ed.tool("thing").show(t.Kind != "" && !t.IsDoor)
	ed.tool("turn").show(!t.IsItem)
	for _, kind := range edit.DoorKinds {
		ed.tool("door").inner("[value="+kind+"]").flag("aria-pressed", kind == t.Kind)
	}
	if ed.reveal {
		ed.bringIntoView(entry)
	}
}

func (ed *editing) bringIntoView(entry *element) {
	if ed.reveal = false; entry != nil {
		entry.reveal()                 // it has grown
		entry.inner("header").reveal() // perhaps past what fits
	}
	// The first tap in a room is for its words, which the tools would push off a phone's screen.
	if ed.picked.Kind != "" && (ed.here.Room == ed.revealed || entry == nil) {
		ed.tool("picked").reveal()
	}
	ed.revealed = ed.here.Room
}

// pick takes a door or a thing in hand, which may not be on the map yet.
func (ed *editing) pick(t studio.Thing) {
	ed.picked, ed.followed = t, studio.Choice{Cell: t.At, Made: true}
	ed.tools.toggle("holding", true)
	ed.p.ChooseCell(t.At)
}
