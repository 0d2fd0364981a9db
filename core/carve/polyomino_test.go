package carve

import (
	"fmt"
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/param"
)

func TestTheLastSquaresAbsorbTheRemainder(t *testing.T) {
	b := build.New(11, 3, false, false)
	wantRooms(t, runFill(t, Polyomino, b, 1, PieceSize.Is(param.Between(2, 2)), PieceScale.Is(param.Number(2))), `
		AAAABBBBCCC
		AAAABBBBCCC
		AAAABBBBCCC`)
	if !slices.Equal(b.Map.Notes, []string{"used a smaller piece for 1 of 3 rooms"}) {
		t.Errorf("notes are %q", b.Map.Notes)
	}
}

func TestEveryRoomIsAPieceOfTheSetOrAStatedFallback(t *testing.T) {
	for seed := range 300 {
		least, scale := 2+seed%5, 2+seed%3
		most := min(hexomino, least+seed%2)
		columns, rows := 5+seed%13, 4+seed%7
		b := runFill(t, Polyomino, build.New(columns*scale+seed%scale, rows*scale+1, false, false), seed,
			PieceSize.Is(param.Between(least, most)), PieceScale.Is(param.Number(scale)))

		squares := make([]int, len(b.Map.Rooms))
		for y := range b.Map.Height {
			for x := range b.Map.Width {
				cornerX, cornerY := min(x/scale, columns-1)*scale, min(y/scale, rows-1)*scale
				if room := b.RoomAt(b.Cell(x, y)); room != b.RoomAt(b.Cell(cornerX, cornerY)) {
					t.Fatalf("seed %d: the square at %d,%d is split\n%s", seed, x, y, drawRooms(b))
				} else if x == cornerX && y == cornerY {
					squares[room-1]++
				}
			}
		}
		var notes []string
		if smaller := slices.DeleteFunc(slices.Clone(squares), func(n int) bool { return n >= least }); len(smaller) > 0 {
			notes = append(notes, fmt.Sprintf("used a smaller piece for %d of %d rooms", len(smaller), len(squares)))
		}
		if slices.Max(squares) > most || !slices.Equal(b.Map.Notes, notes) {
			t.Fatalf("seed %d: pieces of %d to %d squares were asked; got %v and notes %q", seed, least, most, squares, b.Map.Notes)
		}
	}
}

func TestEveryTurnOfEveryPentominoIsLaid(t *testing.T) {
	b := runFill(t, Polyomino, build.New(600, 600, false, false), 1, PieceSize.Is(param.Between(5, 5)), PieceScale.Is(param.Number(2)))
	shapes := map[uint32]bool{}
	for _, room := range b.Map.Rooms {
		var shape uint32
		for y := 0; y < room.Bounds.Height; y += 2 {
			for x := 0; x < room.Bounds.Width; x += 2 {
				if b.RoomAt(b.Cell(room.Bounds.X+x, room.Bounds.Y+y)) == room.ID {
					shape |= 1 << (y/2*5 + x/2)
				}
			}
		}
		if room.Area == 20 {
			shapes[shape] = true
		}
	}
	if len(shapes) != 63 {
		t.Errorf("saw %d of the 63 fixed pentominoes", len(shapes))
	}
}
