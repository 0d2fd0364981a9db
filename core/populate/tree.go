package populate

import (
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// tree spans the spaces that can be reached from the up ladder.
//
// It takes every join that cannot hold a door as soon as it meets it, then doorways, then back
// doors, and a route's gates last. So spaces that no door could part stay together under one doorway, and
// whatever leads out of a doorway's subtree is a doorway too: one key can lock it all off.
type tree struct {
	nodes []node  // by space
	order []int32 // parents first
	*doorways
	exit int32 // the down ladder's space
}

type node struct {
	parent, join int32 // how it is reached; parent is 0 at the entrance
	depth        int32 // from 1, and 0 where it is not reached
	stage        int32 // how many gates were opened before it was reached
}

// approach is a way out of a space that is already in the tree.
type approach struct{ from, to, join int32 }

func growTree(c *step.Context, doorways *doorways) *tree {
	up, down := c.Map.Exits[0], c.Map.Exits[1]
	t := &tree{
		nodes: make([]node, len(c.Graph.Spaces)), order: make([]int32, 0, len(c.Graph.Spaces)),
		doorways: doorways, exit: c.SpaceAt(c.Cell(down.X, down.Y)),
	}
	entrance := c.SpaceAt(c.Cell(up.X, up.Y))
	t.nodes[entrance].depth = 1
	t.order = append(t.order, entrance)

	doors, gates := make([]approach, 0, len(c.Graph.Joins)), []approach(nil)
	var backDoors []approach
	stage := int32(0)
	enter := func(a approach) bool {
		if t.nodes[a.to].depth != 0 {
			return false
		}
		t.nodes[a.to] = node{parent: a.from, join: a.join, depth: t.nodes[a.from].depth + 1, stage: stage}
		t.order = append(t.order, a.to)
		return true
	}
	for head := 0; head < len(t.order) || len(doors)+len(backDoors)+len(gates) > 0; {
		switch {
		case head < len(t.order):
			space := t.order[head]
			head++
			for way := range c.Graph.Ways(space) {
				switch a := (approach{space, way.To, t.leader(way.Join)}); {
				case t.nodes[way.To].depth != 0:
				case !t.fits[way.Join]:
					enter(a)
				case c.Course.Gate(way.Join):
					gates = append(gates, a)
				case opensPassage(c, way.Join, step.BackDoor) || c.Orders.Door(way.Join).Kind == level.Secret:
					backDoors = append(backDoors, a)
				default:
					doors = append(doors, a)
				}
			}
		case len(doors) > 0:
			enter(doors[0])
			doors = doors[1:]
		case len(backDoors) > 0:
			enter(backDoors[0])
			backDoors = backDoors[1:]
		default:
			first := earliestGate(c, gates)
			stage++
			if !enter(gates[first]) {
				stage--
			}
			gates = append(gates[:first], gates[first+1:]...)
		}
	}
	return t
}

// earliestGate finds the gate into the wing that comes first on its route.
func earliestGate(c *step.Context, gates []approach) int {
	first := 0
	for i, gate := range gates {
		if c.Course.Wing(gate.to) < c.Course.Wing(gates[first].to) {
			first = i
		}
	}
	return first
}

// wayDown lists the spaces from the entrance to the down ladder.
func (t *tree) wayDown() []int32 {
	path := make([]int32, t.nodes[t.exit].depth)
	for i, space := len(path)-1, t.exit; i >= 0; i, space = i-1, t.nodes[space].parent {
		path[i] = space
	}
	return path
}

// roomAbove returns the last room on the way to a space, or 0 for the entrance.
func (t *tree) roomAbove(c *step.Context, space int32) int32 {
	space = t.nodes[space].parent
	for space != 0 && c.Graph.Spaces[space].Room == 0 {
		space = t.nodes[space].parent
	}
	return space
}
