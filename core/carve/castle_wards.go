package carve

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// buildWard lays a courtyard, and stands on it one of the buildings that it has space for.
func (m *mason) buildWard(court grid.Rect, behindGate bool) {
	m.room(level.Courtyard, court)
	const bare, keep, donjon, hall, palace, nave = 0, 1, 2, 3, 4, 5
	weights := [6]int{bare: 4}
	short := min(court.Width, court.Height)
	if short >= 19 {
		weights[keep] = 4
	}
	if short >= 13 {
		weights[donjon] = 3
	}
	if court.Width >= 17 && court.Height >= 13 {
		weights[hall] = 3
	}
	if court.Width >= 13 && court.Height >= 15 {
		weights[nave] = 3
	}
	// The ward behind the gate stays open to the sky.
	if short >= 15 && max(court.Width, court.Height) < 2*short && !behindGate {
		weights[palace] = 2
	}
	if court.Width >= 21 && court.Height >= 15 {
		weights[bare] = 0 // so large a yard would be a desert
	}
	switch m.dice.Weighted(weights[:]) {
	case keep:
		m.buildKeep(court)
	case donjon:
		m.buildDonjon(court)
	case hall:
		m.buildHall(court)
	case palace:
		m.buildPalace(court)
	case nave:
		m.buildNave(court)
	}
}

// reaching returns the rectangle that reaches that far from a cell on each axis.
func reaching(centre grid.Point, reachX, reachY int) grid.Rect {
	return grid.Rect{X: centre.X - reachX, Y: centre.Y - reachY, Width: 2*reachX + 1, Height: 2*reachY + 1}
}

// buildKeep stands a block in the court: a hall between chambers, with a turret at each corner.
//
//	o--+----+--o
//	|--|    |--|
//	o--+----+--o
func (m *mason) buildKeep(court grid.Rect) {
	const turret = 2
	centre := grid.Point{X: court.X + court.Width/2, Y: court.Y + (court.Height-1)/2}
	reachY := min((court.Height-1)/2-turret-2, m.dice.Between(6, 10))
	reachX := min((court.Width-1)/2-turret-2, reachY+m.dice.Between(0, 8))
	block := reaching(centre, reachX, reachY)
	for _, y := range [2]int{block.Y, centre.Y + 1} {
		m.room(level.Rect, grid.Rect{X: block.X, Y: y, Width: block.Width, Height: block.Bottom() - y})
	}
	hall := reaching(centre, max(1, reachX-max(5, reachX*3/5)), reachY)
	m.room(level.Rect, hall)
	if hall.Width >= 7 && reachY >= 8 && m.dice.Percent(50) {
		m.room(level.Rect, grid.Rect{X: hall.X, Y: centre.Y, Width: hall.Width, Height: reachY + 1})
		m.room(level.Courtyard, reaching(centre, hall.Width/2, reachY-4))
	} else if reachY >= 7 {
		m.room(level.Rect, grid.Rect{X: hall.X, Y: hall.Bottom() - 4, Width: hall.Width, Height: 4})
	}
	for _, x := range [2]int{block.X, block.Right() - 1} {
		for _, y := range [2]int{block.Y, block.Bottom() - 1} {
			m.round(grid.Point{X: x, Y: y}, turret)
		}
	}
}

// buildDonjon stands a great round tower in the court, with wings if the court is long.
func (m *mason) buildDonjon(court grid.Rect) {
	centre := grid.Point{X: court.X + court.Width/2, Y: court.Y + (court.Height-1)/2}
	radius := min((min(court.Width, court.Height)-1)/2-3, m.dice.Between(5, 7))
	if reach := min((court.Width-1)/2-3, radius+9); reach >= radius+4 {
		m.room(level.Rect, reaching(centre, reach, 2))
	}
	if reach := min((court.Height-1)/2-3, radius+9); reach >= radius+4 {
		m.room(level.Rect, reaching(centre, 2, reach))
	}
	m.round(centre, radius)
}

// buildHall lays a range across the court, with a round hall in its middle. It parts an inner
// bailey from the outer one where the court is deep, and else backs on the north range.
func (m *mason) buildHall(court grid.Rect) {
	radius := min(m.radius+m.dice.Between(1, 2), (court.Height-4)/2, (court.Width-9)/2)
	centre := grid.Point{X: court.X + court.Width/2, Y: court.Y + radius}
	strip := grid.Rect{X: court.X, Y: court.Y, Width: court.Width, Height: radius + 2}
	if court.Height >= 2*radius+9 {
		centre.Y += m.dice.Between(3, (court.Height-2*radius)/2)
		strip.Y, strip.Height = centre.Y-2, 5
	}
	m.room(level.Rect, strip)
	if wing := court.Width/2 - radius; wing >= 9 {
		strip.Width = wing / 2
		m.room(level.Rect, strip)
		strip.X = court.Right() - strip.Width
		m.room(level.Rect, strip)
	}
	m.round(centre, radius)
}

// buildNave runs a great hall out from the north range, to a round end. It has aisles and
// outbuildings where the court is wide.
func (m *mason) buildNave(court grid.Rect) {
	reach := min(m.dice.Between(3, 4), (court.Width-1)/2-4)
	end := grid.Point{X: court.X + court.Width/2, Y: court.Y + min(court.Height-reach-5, m.dice.Between(12, 18))}
	block := func(reach, length int) {
		m.room(level.Rect, grid.Rect{X: end.X - reach, Y: court.Y, Width: 2*reach + 1, Height: length})
	}
	length := end.Y - court.Y
	if court.Width >= 2*reach+17 && length >= 9 {
		block(reach+4, length-reach-1)
	}
	block(reach, length)
	m.round(end, reach+1)
	if court.Width >= 2*reach+33 {
		shed := grid.Rect{Width: m.dice.Between(4, 5), Height: min(court.Height-8, m.dice.Between(7, 12))}
		shed.Y = court.Bottom() - 3 - shed.Height
		for _, shed.X = range [2]int{court.X + 3, court.Right() - 3 - shed.Width} {
			m.room(level.Rect, shed)
		}
	}
}

// buildPalace roofs the court over: a round hall, a gallery to each side, and a room or a garden
// in each corner.
func (m *mason) buildPalace(court grid.Rect) {
	centre := grid.Point{X: court.X + court.Width/2, Y: court.Y + (court.Height-1)/2}
	if court.Width*court.Height < 400 {
		m.room(level.Rect, court)
	}
	m.room(level.Rect, grid.Rect{X: court.X, Y: centre.Y - 1, Width: court.Width, Height: 3})
	m.room(level.Rect, grid.Rect{X: centre.X - 1, Y: court.Y, Width: 3, Height: court.Height})
	m.round(centre, min((min(court.Width, court.Height)-1)/2-2, m.dice.Between(4, 7)))
}
