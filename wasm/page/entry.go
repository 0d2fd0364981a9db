//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// fillRoom writes a room's entry in a copy of its template. The style sheet hides the parts that are empty.
func fillRoom(room *element, entry *studio.Entry) *element {
	number := ""
	if entry.Number != 0 {
		number = strconv.Itoa(entry.Number)
	}
	room.attribute("data-room", strconv.Itoa(entry.ID))
	room.inner(".danger").attribute("data-danger", entry.Danger)
	room.inner(".exits").setChildren("li", entry.Exits)
	room.inner(".stairs").empty()
	for i, stair := range entry.Stairs {
		room.inner(".stairs").add("button", stair.Name).set("nth", i)
	}
	return room.fill(".number", number, ".name", entry.Name, ".size", entry.Size, ".danger", entry.Danger,
		".aloud", entry.Aloud, ".known", entry.Notes, ".things", entry.Things)
}

// takeStair reports whether something pressed in an entry is one of its stairs, and if so follows it.
func (p *page) takeStair(entry *studio.Entry, pressed *element) bool {
	if !pressed.Matches(".stairs button") {
		return false
	}
	stair := &entry.Stairs[pressed.whole("nth")]
	p.goTo(stair.Level, stair.Cell)
	return true
}

// goTo chooses a cell of any level, and brings it into view.
func (p *page) goTo(level int, cell grid.Point) {
	if v := p.viewer; !v.hasMap() || level != v.Facts.Level {
		p.ChooseLevel(level)
	} else if !v.Shows(cell) {
		v.CentreOn(cell)
		v.keepZoom()
	}
	p.ChooseCell(cell)
}
