//go:build js

package page

import "slices"

// startTabs follows the ARIA pattern: one tab stop, with the arrow keys between the tabs.
// A handout has only the tabs that are marked for players, since the others could undo its secrets.
func startTabs(p *page) {
	list := p.root.find("[role=tablist]")
	all := list.all("[role=tab]")
	offered, current := all, 0
	choose := func(chosen int) {
		current = chosen
		for _, tab := range all {
			selected := tab == offered[chosen]
			tab.setFlag("aria-selected", selected)
			tab.SetTabIndex(-1)
			p.root.find("#" + tab.GetAttribute("aria-controls")).show(selected)
		}
		offered[chosen].SetTabIndex(0)
	}
	p.showTab = func(id string) {
		choose(slices.IndexFunc(offered, func(tab element) bool { return tab.ID() == id }))
	}
	turnTo := func(chosen int) {
		choose((chosen + len(offered)) % len(offered))
		offered[current].Focus()
		p.changed()
	}
	for _, tab := range all {
		p.when(tab, "click", func() { turnTo(slices.Index(offered, tab)) })
	}
	p.on(list, "keydown", func(e event) {
		switch e.text("key") {
		case "ArrowRight":
			turnTo(current + 1)
		case "ArrowLeft":
			turnTo(current - 1)
		}
	})
	handout := false
	p.watch(func() {
		if p.Handout == handout {
			return
		}
		handout, offered = p.Handout, nil
		p.root.toggle("handout", handout)
		for _, tab := range all {
			if tab.show(!handout || tab.HasAttribute("data-for-players")); !tab.is("hidden") {
				offered = append(offered, tab)
			}
		}
		choose(0)
	})
	p.when(p.part("make-own"), "click", func() {
		p.MakeOwn()
		all[0].Focus()
	})
	for _, button := range p.root.all("dialog [data-close]") {
		p.when(button, "click", func() { button.closest("dialog").do("close") })
	}
}
