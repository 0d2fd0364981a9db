//go:build js

package page

import "slices"

// tabs holds the ids of the panels. A handout has only handoutTabs, since the others could undo its secrets.
var tabs, handoutTabs = []string{"build", "look", "key", "plan", "hunt"}, []string{"look", "key"}

// startTabs follows the ARIA pattern: one tab stop, with the arrow keys between the tabs.
func startTabs(p *page) {
	const tabKey = "tab"
	p.showTab(keptForReload(tabKey))
	p.when(window, "pagehide", func() { keepForReload(tabKey, p.tab) })
	turnTo := func(id string) {
		p.showTab(id)
		p.tabButton(p.tab).Focus()
		p.changed()
	}
	for _, id := range tabs {
		p.when(p.tabButton(id), "click", func() { turnTo(id) })
	}
	p.on(p.root.find("[role=tablist]"), "keydown", func(e event) {
		offered := p.offeredTabs()
		switch next := slices.Index(offered, p.tab) + 1; e.chord() {
		case "ArrowRight":
			turnTo(offered[next%len(offered)])
		case "ArrowLeft":
			turnTo(offered[(next+len(offered)-2)%len(offered)])
		}
	})
	handout := p.Handout
	p.watch(func() {
		if p.Handout != handout {
			handout = p.Handout
			p.showTab("")
		}
	})
	p.onClick("make-own", func() {
		p.MakeOwn()
		p.tabButton(p.tab).Focus()
	})
	for _, button := range p.root.all("dialog [data-close]") {
		p.when(button, "click", func() { button.closest("dialog").call("close") })
	}
}

func (p *page) tabButton(id string) *element { return p.root.inner("#" + id + "-tab") }

func (p *page) offeredTabs() []string {
	if p.Handout {
		return handoutTabs
	}
	return tabs
}

// showTab opens a panel, or the first if that is not on offer. It leaves the focus where it is.
func (p *page) showTab(id string) {
	offered := p.offeredTabs()
	p.tab = offered[max(slices.Index(offered, id), 0)]
	p.root.toggle("handout", p.Handout)
	for _, id := range tabs {
		p.tabButton(id).show(slices.Contains(offered, id))
		p.tabButton(id).flag("aria-selected", id == p.tab)
		p.tabButton(id).SetTabIndex(-1)
		p.root.inner("#" + id).show(id == p.tab)
	}
	p.tabButton(p.tab).SetTabIndex(0)
}
