package build

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Doorway opens the wall between a floor cell and the floor beyond one of its sides.
func (b *Builder) Doorway(cell int, side grid.Side) {
	b.Map.StartFrame(level.Pierced)
	b.open(cell, side)
}

// Corridor is a corridor that has been dug, and can be made wider.
type Corridor struct {
	b     *Builder
	space int32
}

// Dig walks from a cell, turning rock into a new corridor and opening each side that it crosses.
// Only its first and last cells may be in rooms. It may cross other corridors.
//
// On a thick map the corridor also opens on any floor beside it, and it is for the caller to
// leave no two floor cells that touch only at a corner.
func (b *Builder) Dig(from int, steps []grid.Side) Corridor {
	b.Map.StartFrame(level.Dug)
	corridor := level.Corridor{Rooms: [2]int{b.RoomAt(from), 0}}
	cell, inner := from, steps
	if corridor.Rooms[0] != 0 {
		cell, inner = b.Next(from, steps[0]), steps[1:]
	}
	corridor.Start = b.Point(cell)
	space, claimed := b.addSpace(0, cell), len(b.dug)

	if len(b.dug)+len(steps) >= cap(b.dug) {
		b.dug = grown(b.dug, len(steps)+1)
	}
	b.claim(from, space)
	cell = from
	for left := steps; len(left) > 0; {
		if cell, left = b.walk(cell, left, space); len(left) > 0 {
			b.claim(b.Next(cell, left[0]), space)
			b.open(cell, left[0])
			cell, left = b.Next(cell, left[0]), left[1:]
		}
	}
	if len(b.dug) == claimed {
		b.Graph.unite(space, b.SpaceAt(from)) // it only follows other corridors, and has no join of its own
	}

	if corridor.Rooms[1] = b.RoomAt(cell); corridor.Rooms[1] != 0 {
		inner = inner[:len(inner)-1]
	}
	corridor.Steps = b.keepSteps(inner)
	b.Map.Corridors = append(b.Map.Corridors, corridor)
	if b.Map.Thick {
		b.openBeside(b.dug[claimed:])
	}
	return Corridor{b, space}
}

// keepSteps returns a copy of a corridor's steps, in a block that many share.
func (b *Builder) keepSteps(steps []grid.Side) []grid.Side {
	b.reserveSteps(len(steps))
	b.steps = append(b.steps, steps...)
	return slices.Clip(b.steps[len(b.steps)-len(steps):])
}

// reserveSteps starts a new block if n more would not fit. Blocks grow, for each may make WebAssembly's memory grow.
func (b *Builder) reserveSteps(n int) {
	if size := cap(b.steps); len(b.steps)+n > size {
		b.steps = make([]grid.Side, 0, max(n, len(b.flags)/16, size+size/8))
	}
}

// walk follows a path through open sides, and claims rock that lies ahead of the space's own cells.
// It stops at any other wall, and returns the steps that are left.
func (b *Builder) walk(cell int, steps []grid.Side, space int32) (int, []grid.Side) {
	flags, walls, spaces, dug := b.flags, b.walls, b.spaces, b.dug[len(b.dug):cap(b.dug)]
	taken, claimed := 0, 0
	for ; taken < len(steps); taken++ {
		side := steps[taken]
		next := b.Next(cell, side)
		if grid.Side(walls[cell])&side != 0 {
			if spaces[cell] != uint32(space) || flags[next]&Floor != 0 {
				break
			}
			flags[next] |= level.CorridorFloor
			walls[cell] &^= uint8(side)
			spaces[next], walls[next], dug[claimed] = uint32(space), uint8(grid.AllSides&^side.Opposite()), int32(next)
			claimed++
		}
		cell = next
	}
	b.dug = b.dug[:len(b.dug)+claimed]
	return cell, steps[taken:]
}

// DigSealed digs a corridor that is closed to every later room and path, with a doorway at each
// end. It must cross no floor between its ends.
func (b *Builder) DigSealed(from int, steps []grid.Side) {
	space := b.Dig(from, steps).space
	corridor := &b.Map.Corridors[len(b.Map.Corridors)-1]
	corridor.Sealed = true
	corridor.Start, corridor.Steps = b.Point(b.Next(from, steps[0])), append([]grid.Side(nil), steps[1:len(steps)-1]...)
	g := &b.Graph
	for _, way := range [2]int32{g.ways[g.newest[space]].next, g.newest[space]} {
		if join := &g.Joins[joinOf(way)]; join.Door == NoDoor {
			join.Door = b.addDoor(int(g.ways[way^1].leave), int(g.ways[way].leave))
		}
	}
	for _, p := range corridor.Points() {
		b.flags[b.Cell(p.X, p.Y)] |= Sealed
		for y := p.Y - b.Margin; y <= p.Y+b.Margin; y++ {
			for near := b.Cell(p.X-b.Margin, y); near <= b.Cell(p.X+b.Margin, y); near++ {
				if !b.Is(near, Floor) {
					b.flags[near] |= Sealed
				}
			}
		}
	}
}

// Pave widens the corridor with the rock in r, which must adjoin it. The new floor opens on other
// corridors beside it.
func (c Corridor) Pave(r grid.Rect) {
	b := c.b
	for y := r.Y; y < r.Bottom(); y++ {
		for cell := b.Cell(r.X, y); cell < b.Cell(r.Right(), y); cell++ {
			b.claim(cell, c.space)
			if b.Map.Thick {
				b.openBeside([]int32{int32(cell)})
				continue
			}
			for walls := grid.Side(b.walls[cell]); walls != 0; walls &= walls - 1 {
				if side := walls & -walls; b.flags[b.Next(cell, side)]&(level.CorridorFloor|Forbidden) == level.CorridorFloor {
					b.open(cell, side)
				}
			}
		}
	}
}

// Widen opens one side of every cell in r, which is the corridor's end, to make a wide doorway.
func (c Corridor) Widen(r grid.Rect, side grid.Side) {
	for p := range r.Cells {
		c.b.open(c.b.Cell(p.X, p.Y), side)
	}
}

func (b *Builder) claim(cell int, space int32) {
	if b.spaces[cell] == 0 {
		b.flags[cell] |= level.CorridorFloor
		b.spaces[cell], b.walls[cell] = uint32(space), uint8(grid.AllSides)
		b.dug = append(b.dug, int32(cell))
	}
}

// openBeside opens cells of a thick map on the floor at their sides.
func (b *Builder) openBeside(cells []int32) {
	for _, cell := range cells {
		for walls := grid.Side(b.walls[cell]); walls != 0; walls &= walls - 1 {
			if side := walls & -walls; b.Is(b.Next(int(cell), side), Floor) {
				b.open(int(cell), side)
			}
		}
	}
}

// open takes down a wall, and lists the join and the doorway that this makes.
func (b *Builder) open(cell int, side grid.Side) {
	if !b.Walled(cell, side) {
		return
	}
	next := b.Next(cell, side)
	b.unwall(cell, next, side)
	if b.spaces[cell] != b.spaces[next] {
		b.link(cell, next)
	}
}

// link lists the join between two spaces' cells that are open to each other, and its doorway if either is in a room.
func (b *Builder) link(cell, next int) {
	door := int32(NoDoor)
	if b.Is(cell, level.RoomFloor) {
		door = b.addDoor(cell, next)
	} else if b.Is(next, level.RoomFloor) {
		door = b.addDoor(next, cell)
	}
	b.addJoin(cell, next, door)
}

func (b *Builder) unwall(cell, next int, side grid.Side) {
	b.walls[cell] &^= uint8(side)
	b.walls[next] &^= uint8(side.Opposite())
}

func (b *Builder) addDoor(inside, beyond int) int32 {
	m := b.Map
	b.flags[inside] |= threshold
	b.flags[beyond] |= threshold
	door := extend(&m.Doors)
	door.A, door.B, door.Kind, door.Look, door.Key = b.Point(inside), b.Point(beyond), level.Open, 0, 0
	return int32(len(m.Doors) - 1)
}
