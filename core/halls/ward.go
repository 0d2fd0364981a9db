package halls

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/step"
)

// ward is a part of the region with an axis of its own. A map that fits a sheet is one ward, and a
// larger one is several, so it is as full and costs as much for each cell.
type ward struct {
	bounds grid.Rect
	// reach also takes in the edges of earlier wards, so that wings fill the gaps between them.
	reach grid.Rect
	// Its rooms are those from first to end. The axis is those before firstWing.
	first, firstWing, end int
	firstPassage          int
	wanted                int // rooms
}

const (
	wardLength, wardBreadth = 46, 36
	cellsPerRoom            = 80
	mostRooms               = 64    // each has a bit in room.neighbours
	tightLoop, wideLoop     = 9, 15 // cells of passage
	overlap                 = 6
)

// layOut fills the region with wards, and joins each to those to its west and north.
func (l *layout) layOut() {
	area := l.area
	// In a narrow region the wards are longer, so that a grand axis still fits.
	length, breadth := wardLength, wardBreadth
	if area.Width < wardBreadth {
		length, breadth = wardBreadth, wardLength
	}
	columns, rows := max((area.Width+length/2)/length, 1), max((area.Height+breadth/2)/breadth, 1)
	expected := area.Width*area.Height/cellsPerRoom + 4
	l.rooms, l.passages = slices.Grow(l.rooms, expected), slices.Grow(l.passages, expected+expected/4)
	above := make([]ward, columns)
	for row := range rows {
		top, bottom := area.Y+area.Height*row/rows, area.Y+area.Height*(row+1)/rows
		for column := range columns {
			left, right := area.X+area.Width*column/columns, area.X+area.Width*(column+1)/columns
			l.layWard(grid.Rect{X: left, Y: top, Width: right - left, Height: bottom - top})
			neighbours := [2]ward{above[column]}
			if column > 0 {
				neighbours[1] = above[column-1]
			}
			if row+column > 0 {
				l.joinWards(neighbours)
			}
			above[column] = l.ward
		}
	}
}

func (l *layout) layWard(bounds grid.Rect) {
	reach := grid.Rect{X: bounds.X - overlap, Y: bounds.Y - overlap, Width: bounds.Width + overlap, Height: bounds.Height + overlap}
	l.ward = ward{
		bounds: bounds, reach: reach.Intersect(l.area), first: len(l.rooms), firstPassage: len(l.passages),
		wanted: bounds.Width*bounds.Height*l.dice.Between(80, 105)/(100*cellsPerRoom) + 1,
	}
	if l.layAxis() {
		loops := l.dice.Share(l.ward.wanted, l.loops/3)
		l.flankHall()
		l.flankRooms()
		loops -= l.closeLoops((loops+1)/2, tightLoop, step.WayRound)
		caves := l.dice.Share(l.ward.wanted, (l.ruin+3)/4)
		l.growWings(2 * caves)
		l.layWayBack()
		caves = l.digCaves(caves)
		loops -= l.closeLoops(loops+min(caves, l.loops), tightLoop, step.Ordinary)
		l.closeLoops(loops-1, wideLoop, step.WayRound)
		l.markShortCut()
		l.collapse()
		l.placeWayDown()
	}
	l.ward.end = len(l.rooms)
}

// lacking counts the rooms that the ward has yet to get.
func (l *layout) lacking() int { return l.ward.wanted - (len(l.rooms) - l.ward.first) }
