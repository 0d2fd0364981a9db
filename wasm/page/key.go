//go:build js

package page

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// keyTab shows one leaf of the key, and asks for it only while the tab is open.
type keyTab struct {
	p            *page
	panel, rooms element
	// leaf is the one on show, and wanted is the number of the one that should be.
	leaf    *studio.Leaf
	wanted  int
	level   int            // the one that the tab last turned to
	written []studio.Entry // those that the elements hold
	// followed is the choice that the tab last turned to, and marked is the chosen room's element.
	followed studio.Choice
	marked   element
	scroll   bool // whether that has yet to be brought into view
}

func startKey(p *page) {
	k := &keyTab{p: p, panel: p.part("key"), rooms: p.part("key-rooms"), leaf: &studio.Leaf{}, level: 1, marked: wrap(undefined)}
	p.on(k.rooms, "click", k.click)
	p.when(p.part("key-leaves"), "change", func() { k.turnTo(int(p.part("key-leaves").number("selectedIndex"))) })
	p.when(p.part("key-on"), "click", func() {
		k.turnTo(k.wanted + 1)
		p.part("key-leaves").Focus()
	})
	p.watch(k.refresh)
}

func (k *keyTab) turnTo(leaf int) {
	k.wanted = leaf
	k.refresh()
}

// click takes a press anywhere on an entry, but leaves alone its fields, and text that is being selected.
func (k *keyTab) click(e event) {
	target := e.target()
	room := target.closest("[data-room]")
	if !room.exists() || !k.p.viewer.hasMap() || target.closest(`[data-part="edit"]`).exists() {
		return
	}
	entry := &k.leaf.Entries[int(room.number("nth"))]
	if !k.p.takeStair(entry, target) && (target.closest("button").exists() || wrap(window.Call("getSelection")).is("isCollapsed")) {
		k.p.editing.wholeRoom = studio.Choice{Cell: entry.Cell, Made: true}
		k.p.goTo(entry.Level, entry.Cell)
	}
}

func (k *keyTab) refresh() {
	p, v := k.p, k.p.viewer
	// The players may be watching, so the game master's text does not wait there for theirs to come.
	if k.leaf.Link != "" && (!v.hasMap() || p.Look.ForPlayers() && k.leaf.Look.View != p.Look.View) {
		k.leaf = &studio.Leaf{}
		k.write()
	}
	if !v.hasMap() {
		return
	}
	if v.Facts.Level != k.level {
		k.level, k.wanted = v.Facts.Level, studio.FirstOfLevel
	}
	if v.Shown.Chosen != k.followed {
		if k.followed = v.Shown.Chosen; v.Chosen != nil {
			k.wanted, k.scroll = v.Chosen.Nth/studio.LeafSize, true
			// Whoever is writing a plan, or hunting, is not taken away from it.
			if k.panel.is("hidden") && !p.root.find(".wide:not([hidden])").exists() {
				p.showTab("key-tab")
			}
		}
	}
	// While a newer map is on its way, the studio would have to make this one again.
	if k.panel.is("hidden") || v.Shown.Link != p.Map.Link || v.Shown.Look.View != p.Look.View {
		return
	}
	subject := v.Shown.Finished()
	if subject == k.leaf.Subject && k.wanted == k.leaf.Number {
		k.mark()
		return
	}
	job, asked := &studio.Leaf{Subject: subject, Number: k.wanted}, k.wanted
	v.ask(job, func() {
		if !v.hasMap() || subject != v.Shown.Finished() || asked != k.wanted {
			return // whatever changed has asked again
		}
		k.wanted, k.leaf = job.Number, job
		k.write()
		if heading := k.rooms.find(`[data-level="` + strconv.Itoa(k.level) + `"]`); asked == studio.FirstOfLevel && heading.exists() {
			heading.do("scrollIntoView")
		}
		p.changed()
	})
}

func (k *keyTab) write() {
	p, leaf := k.p, k.leaf
	p.part("key-title").setText(leaf.Front.Title)
	p.part("key-story").setText(leaf.Front.Story)
	p.part("key-bare").show(leaf.Link != "" && leaf.Front.Title == "")
	p.part("key-wanderers").show(len(leaf.Front.Wanderers) > 0)
	p.part("key-wanderers").find("ol").setItems(leaf.Front.Wanderers)

	leaves := p.part("key-leaves")
	leaves.setText("")
	for first := 0; first < leaf.Rooms; first += studio.LeafSize {
		leaves.add("option", "Entries "+strconv.Itoa(first+1)+" to "+strconv.Itoa(min(first+studio.LeafSize, leaf.Rooms)))
	}
	leaves.set("selectedIndex", leaf.Number)
	leaves.show(leaf.Rooms > studio.LeafSize)
	p.part("key-on").show(leaf.Rooms > (leaf.Number+1)*studio.LeafSize)

	// The same rooms keep their elements, so that a field or a button in one keeps its focus.
	hadFocus, rooms := k.rooms.Matches(":focus-within"), k.rooms.all("[data-room]")
	same := slices.EqualFunc(k.written, leaf.Entries, func(a, b studio.Entry) bool { return a.Level == b.Level && a.ID == b.ID && a.Cell == b.Cell })
	if k.written = leaf.Entries; same {
		for _, list := range k.rooms.all(":scope > ul, :scope > h2:has(+ ul)") {
			list.do("remove")
		}
	} else {
		k.rooms.setText("")
		k.marked = wrap(undefined)
	}
	for i := range leaf.Entries {
		entry := &leaf.Entries[i]
		if same {
			fillRoom(rooms[i], entry)
			continue
		}
		if p.viewer.Facts.Levels > 1 && (i == 0 || entry.Level != leaf.Entries[i-1].Level) {
			k.rooms.add("h2", "Level "+strconv.Itoa(entry.Level)).SetAttribute("data-level", strconv.Itoa(entry.Level))
		}
		p.addRoom(k.rooms, entry).set("nth", i)
	}
	for _, list := range leaf.Lists {
		k.rooms.add("h2", list[0])
		k.rooms.add("ul", "").setItems(list[1:])
	}
	if k.mark(); hadFocus && !same && k.marked.exists() {
		k.marked.find("button").Focus()
	}
}

// mark shows which entry is the chosen room's.
func (k *keyTab) mark() {
	room := wrap(undefined)
	if chosen := k.p.viewer.Chosen; chosen != nil && chosen.Nth/studio.LeafSize == k.leaf.Number {
		room = k.rooms.all("[data-room]")[chosen.Nth%studio.LeafSize]
	}
	if !room.Equal(k.marked.Value) {
		if k.marked.exists() {
			k.marked.RemoveAttribute("aria-current")
		}
		k.marked = room
	}
	if room.exists() {
		if room.setFlag("aria-current", true); k.scroll {
			k.scroll = false
			room.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	}
}
