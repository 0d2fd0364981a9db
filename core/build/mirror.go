package build

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Mirror adds the image of each space that has its cells listed, with every join among those spaces
// and to any room that is its own image. The images must lie on rock. It returns the join that each
// new one copies.
func (b *Builder) Mirror(cells [][]Span, image func(grid.Point) grid.Point) (originals []int32) {
	cellImage := func(cell int32) int {
		p := image(b.Point(int(cell)))
		return b.Cell(p.X, p.Y)
	}
	sideImage := func(side grid.Side) grid.Side { return image(grid.Point{}).Facing(image(grid.Point{}.Step(side))) }
	corridors, joins, firstJoin := b.Map.Corridors, b.Graph.Joins, int32(0)
	for space := int32(1); int(space) < len(cells); space++ {
		spans := make([]Span, len(cells[space]))
		for i, span := range cells[space] {
			spans[i] = Span{int32(min(cellImage(span.Start), cellImage(span.Start+span.Length-1))), span.Length}
		}
		id := int(b.Graph.Spaces[space].Room)
		switch {
		case len(spans) == 0:
		case id != 0:
			twin := b.Room(b.AddRoom(b.Room(id).Shape, spans))
			room := b.Room(id)
			twin.Drawing, twin.Twin, room.Twin = room.Drawing, id, twin.ID
			if room.Head != 0 {
				twin.Head = sideImage(room.Head)
			}
		default:
			corridor := corridors[0]
			corridor.Start, corridor.Steps = image(corridor.Start), nil
			for _, side := range corridors[0].Steps {
				corridor.Steps = append(corridor.Steps, sideImage(side))
			}
			for i, room := range corridor.Rooms {
				if room != 0 && cells[b.SpaceOf(room)] != nil {
					corridor.Rooms[i] = b.Room(room).Twin
				}
			}
			b.addCorridor(corridor, spans, cellImage)
		}
		if id == 0 {
			corridors = corridors[1:]
		}
		// The joins keep their order, so that the same ones can hold doors.
		for ; int(firstJoin) < len(joins) && max(joins[firstJoin].From, joins[firstJoin].To) <= space; firstJoin++ {
			if join := joins[firstJoin]; cells[join.From] == nil && cells[join.To] == nil {
				continue
			}
			leave, arrive := b.Graph.cellsOf(firstJoin)
			from, to := cellImage(leave), cellImage(arrive)
			side := b.Point(from).Facing(b.Point(to))
			if b.Next(from, side) == to && !b.Walled(int(leave), sideImage(side)) && b.Walled(from, side) {
				b.open(from, side)
			} else {
				b.AddPortal(from, to)
			}
			originals = append(originals, firstJoin)
		}
	}
	return originals
}

// addCorridor digs a corridor whose cells are open to each other wherever their originals are.
func (b *Builder) addCorridor(corridor level.Corridor, spans []Span, original func(int32) int) {
	b.Map.StartFrame(level.Dug)
	b.Map.Corridors = append(b.Map.Corridors, corridor)
	space := b.addSpace(0, int(spans[0].Start))
	for _, span := range spans {
		for cell := span.Start; cell < span.Start+span.Length; cell++ {
			b.claim(int(cell), space)
			for _, side := range grid.Sides {
				next, own := b.Next(int(cell), side), original(cell)
				if b.SpaceAt(next) == space && !b.Walled(own, b.Point(own).Facing(b.Point(original(int32(next))))) {
					b.unwall(int(cell), next, side)
				}
			}
		}
	}
}
