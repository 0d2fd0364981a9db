package plan

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
)

// What things take in the WebAssembly build on the machine of docs/performance.md, in nanoseconds.
// The bench's `worst` table checks them.
const (
	cellTime         = 6  // of a level, whatever is on it
	sweepTime        = 18 // a cell, for each step or region that works on it
	caveCellTime     = 200
	roomTime         = 2200
	joinTime         = 1500 // a room, for each step that joins them, and as much again for every loop
	dressLineTime    = 3    // a cell, in the place of sweepTime
	dressedCellTime  = 40
	dressedRoomTime  = 12000
	corridorStepTime = 170
	trunkStepTime    = 35 // in its place, where the search can mostly coast
	wideStepTime     = 40 // as well, for each further cell of a corridor's width
)

// forecast adds up the time of one level's lines. It decides nothing about a map.
type forecast struct {
	time         int64
	cells, rooms int64
	largestRoom  int64 // in cells
	// loose counts the rooms since the last change of region, which is all that a step there can join.
	loose int64
	// taken counts the cells of the rooms and their walls.
	taken   int64
	dressed bool
}

// add counts a step that works on an area.
func (f *forecast) add(l *line, area grid.Rect) {
	cells := int64(area.Width * area.Height)
	if l.kind.MakesRooms {
		rooms := min(roomsIn(l, cells), max(f.cells/4-f.rooms, 0))
		f.rooms, f.loose, f.time = f.rooms+rooms, f.loose+rooms, f.time+rooms*roomTime
		f.largestRoom = max(f.largestRoom, largestRoomIn(l, cells))
		f.taken += cellsTaken(l, rooms, cells)
	}
	switch l.kind {
	case carve.Rooms:
		if strings.Contains(l.options.Text(carve.Shape), carve.CaveShape) {
			f.time += min(int64(l.options.Int(carve.RoomsCount)*middle(l.options, carve.CaveArea)), cells/2) * caveCellTime
		}
	case connect.Step:
		rooms := min(max(f.loose, f.rooms*cells/f.cells), cells/4)
		f.time += rooms * joinTime * int64(100+l.options.Int(connect.Loops)) / 100
		steps, onTrunks := connect.LongSteps(l.options, int(rooms), area)
		each := corridorStepTime
		if onTrunks && f.taken < f.cells/2 { // on a crowded map a trunk keeps turning away from the goal
			each = trunkStepTime
		}
		f.time += steps * int64(each+(l.options.Int(connect.Width)-1)*wideStepTime)
	case dress.Step:
		f.time += cells * (dressLineTime - sweepTime)
		f.dressed = f.dressed || !dress.Step.Bares(l.options)
	}
}

// total is the level's time, once all its lines are added.
func (f *forecast) total() int64 {
	if f.dressed {
		return f.time + f.cells*(cellTime+dressedCellTime) + f.rooms*dressedRoomTime
	}
	return f.time + f.cells*cellTime
}

// roomsIn guesses how many rooms a step makes in so many cells.
func roomsIn(l *line, cells int64) int64 {
	o := l.options
	most, each := cells, 80 // cells to a room, as in a castle, a village or halls
	switch l.kind {
	case carve.Rooms, carve.Maze:
		side, _ := o.Range(carve.RoomSize)
		most, each = int64(o.Int(carve.RoomsCount)), (side+1)*(side+1)*3/2
	case carve.BSP:
		margin := 2 + o.Int(carve.RoomInset)
		most, each = int64(o.Int(carve.MaxIterations)+1), (o.Int(carve.RoomWidthMin)+margin)*(o.Int(carve.RoomHeightMin)+margin)*5/3
	case carve.Grow:
		each = middle(o, carve.RoomArea)
	case carve.Polyomino:
		each = middle(o, carve.PieceSize) * o.Int(carve.PieceScale) * o.Int(carve.PieceScale)
	case carve.Cellular:
		side := min(o.Int(carve.ChamberSize), 40) // wider ones break up by themselves
		each = side * side
	case carve.Hollow:
		most = 1
	}
	return min(most, cells/int64(each)+1)
}

// largestRoomIn guesses the cells of the largest room that a step makes in so many cells.
func largestRoomIn(l *line, cells int64) int64 {
	var side int
	switch l.kind {
	case carve.Rooms, carve.Maze:
		_, side = l.options.Range(carve.RoomSize)
	case carve.Cellular:
		side = l.options.Int(carve.ChamberSize) // a thin fill leaves a chamber whole
	default:
		return cells / max(roomsIn(l, cells), 1)
	}
	return min(int64(side*side), cells)
}

// cellsTaken guesses how many of its cells a step's rooms take up. Only scattered ones of a
// known size are sure to leave some.
func cellsTaken(l *line, rooms, cells int64) int64 {
	if l.kind != carve.Rooms || strings.Contains(l.options.Text(carve.Shape), carve.CaveShape) {
		return cells
	}
	side := int64(middle(l.options, carve.RoomSize) + 1)
	return min(rooms*side*side, cells)
}

func middle(options param.Values, spec *param.Spec) int {
	low, high := options.Range(spec)
	return (low + high) / 2
}
