package grid

import "testing"

func TestSidesTurnAndFace(t *testing.T) {
	p := Point{3, 4}
	for i, side := range Sides {
		if side.Right() != Sides[(i+1)%4] || side.Opposite() != Sides[(i+2)%4] || side.Left() != Sides[(i+3)%4] {
			t.Errorf("side %d turns wrongly", side)
		}
		if p.Facing(p.Step(side)) != side {
			t.Errorf("a step across side %d leads elsewhere", side)
		}
	}
}

func TestAnEdgeAndTheRestMakeTheRectangle(t *testing.T) {
	r := Rect{2, 3, 4, 5}
	for _, side := range Sides {
		edge, rest := r.Edge(side), r.Trim(side)
		if edge.Union(rest) != r || !edge.Intersect(rest).Empty() || r.Contains(edge.Centre().Step(side)) {
			t.Errorf("side %d: edge %v, rest %v", side, edge, rest)
		}
	}
}

func TestDistanceIsBetweenTheClosestCells(t *testing.T) {
	r := Rect{0, 0, 3, 3}
	for other, want := range map[Rect]int{{1, 1, 5, 5}: 0, {3, 0, 1, 1}: 1, {5, 4, 2, 2}: 5, {-4, 1, 2, 9}: 3} {
		if got := r.Distance(other); got != want || other.Distance(r) != want {
			t.Errorf("to %v: got %d, want %d", other, got, want)
		}
	}
}

func TestSetsSayWhenTheyJoin(t *testing.T) {
	s := NewSets(4)
	if !s.Join(3, 1) || !s.Join(2, 3) || s.Join(1, 2) || s.Find(2) != 1 || s.Find(0) != 0 {
		t.Errorf("got %v", s)
	}
}

func TestBeyondAndAheadLeadAwayFromASide(t *testing.T) {
	r := Rect{2, 3, 4, 5}
	for side, want := range map[Side]Rect{North: {2, 1, 4, 2}, East: {6, 3, 2, 5}, South: {2, 8, 4, 2}, West: {0, 3, 2, 5}} {
		if got := r.Beyond(side, 2); got != want || r.Stretch(side, 2) != r.Union(want) || !want.Contains(r.Edge(side).Centre().Ahead(side, 2)) {
			t.Errorf("side %d: got %v, want %v", side, got, want)
		}
	}
}
