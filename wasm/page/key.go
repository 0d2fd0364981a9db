//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// keyTab shows one leaf of the key, and asks for it only while the tab is open.
type keyTab struct {
	p     *page
	rooms *element
	// leaf is the one on show, with an element for each entry, and wanted is the number of the one that should be.
	leaf    *studio.Leaf
	entries []*element
	wanted  int
	// The tab last turned to this level and this choice.
	level    int
	followed studio.Choice
	scroll   bool // whether the chosen entry has yet to be brought into view
}

func startKey(p *page) {
	k := &keyTab{p: p, rooms: p.part("key-rooms"), leaf: &studio.Leaf{}, level: 1}
	p.on(k.rooms, "click", k.click)
	p.when(p.part("key-leaves"), "change", func() { k.turnTo(p.part("key-leaves").whole("selectedIndex")) })
	p.onClick("key-on", func() {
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
	if room == nil || !k.p.viewer.hasMap() || target.closest("[data-part=edit]") != nil {
		return
	}
	entry := &k.leaf.Entries[room.whole("nth")]
	if !k.p.takeStair(entry, target) && (target.closest("button") != nil || window.call("getSelection").is("isCollapsed")) {
		k.p.editing.wholeRoom = studio.Choice{Cell: entry.Cell, Made: true}
		k.p.goTo(entry.Level, entry.Cell)
	}
}

func (k *keyTab) refresh() {
	p, v := k.p, k.p.viewer
	// The players may be watching, so the game master's text does not wait there for theirs to come.
	if k.leaf.Link != "" && (!v.hasMap() || p.Look.ForPlayers() && k.leaf.Look.View != p.Look.View) {
		k.write(&studio.Leaf{})
	}
	if !v.hasMap() {
		return
	}
	if v.Facts.Level != k.level {
		k.level, k.wanted = v.Facts.Level, studio.FirstOfLevel
	}
	if v.Shown.Chosen != k.followed && v.Chosen != nil {
		if k.wanted, k.scroll = v.Chosen.Nth/studio.LeafSize, true; p.tab != "plan" && p.tab != "hunt" { // nobody is taken away from those
			p.showTab("key")
		}
	}
	if k.followed = v.Shown.Chosen; p.tab != "key" || !v.upToDate() || v.Shown.Look.View != p.Look.View {
		return
	}
	job, asked := &studio.Leaf{Subject: v.Shown.Finished(), Number: k.wanted}, k.wanted
	if job.Subject == k.leaf.Subject && asked == k.leaf.Number {
		k.mark()
		return
	}
	v.ask(job, func() {
		if !v.hasMap() || job.Subject != v.Shown.Finished() || asked != k.wanted {
			return // whatever changed has asked again
		}
		k.wanted = job.Number
		k.write(job)
		if heading := k.rooms.find(`[data-level="` + strconv.Itoa(k.level) + `"]`); asked == studio.FirstOfLevel && heading != nil {
			heading.call("scrollIntoView")
		}
		p.changed()
	})
}

func (k *keyTab) write(leaf *studio.Leaf) {
	p, leaves := k.p, k.p.part("key-leaves")
	p.part("key-title").setText(leaf.Front.Title)
	p.part("key-story").setText(leaf.Front.Story)
	p.part("key-bare").show(leaf.Link != "" && leaf.Front.Title == "")
	p.part("key-wanderers").show(len(leaf.Front.Wanderers) > 0)
	p.part("key-wanderers").inner("ol").setChildren("li", leaf.Front.Wanderers)
	leaves.setChildren("option", leaf.Contents)
	leaves.set("selectedIndex", leaf.Number)
	leaves.show(len(leaf.Contents) > 1)
	p.part("key-on").show(len(leaf.Contents) > leaf.Number+1)

	// The same rooms keep their elements, so that a field or a button in one keeps its focus.
	lostFocus := false
	if !leaf.HasRoomsOf(k.leaf) {
		lostFocus = k.rooms.Matches(":focus-within")
		k.layOut(leaf.Entries)
	}
	k.leaf = leaf
	for i, room := range k.entries {
		fillRoom(room, &leaf.Entries[i])
	}
	for _, list := range k.rooms.all(":scope > ul, :scope > h2:has(+ ul)") {
		list.call("remove")
	}
	for _, list := range leaf.Lists {
		k.rooms.add("h2", list[0])
		k.rooms.add("ul", "").setChildren("li", list[1:])
	}
	if k.mark(); lostFocus && p.entry != nil {
		p.entry.find("button").Focus()
	}
}

// layOut makes an empty element for each entry, and a heading for each level of a stack.
func (k *keyTab) layOut(entries []studio.Entry) {
	k.rooms.empty()
	k.entries = make([]*element, len(entries))
	for i := range entries {
		if level := entries[i].Level; k.p.viewer.Facts.Levels > 1 && (i == 0 || level != entries[i-1].Level) {
			k.rooms.add("h2", "Level "+strconv.Itoa(level)).attribute("data-level", strconv.Itoa(level))
		}
		k.entries[i] = k.p.clone("room", k.rooms)
		k.entries[i].set("nth", i)
	}
}

// mark shows which entry is the chosen room's.
func (k *keyTab) mark() {
	p, chosen := k.p, k.p.viewer.Chosen
	p.entry = nil
	for i, room := range k.entries {
		if chosen == nil || chosen.Nth != k.leaf.Entries[i].Nth {
			room.attribute("aria-current", "")
			continue
		}
		p.entry = room
		if room.flag("aria-current", true); k.scroll {
			k.scroll = false
			room.reveal()
		}
	}
}
