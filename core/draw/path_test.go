package draw

import (
	"slices"
	"strconv"
	"testing"
)

func TestAPathIsWrittenInRelativeSteps(t *testing.T) {
	path := Path{{10, 20, Move}, {15, 18, Line}, {12, 30, Line}, {40, 30, Line}, {40, 5, Line}, {41, 6, Line}, {10, 20, Close}, {0, 0, Move}, {7, 9, Line}}
	if got, want := path.String(), "m10 20 5-2-3 12 28 0 0-25 1 1zm-10-20 7 9"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNumbersAreWrittenAsStrconvDoes(t *testing.T) {
	for n := 1; n < 1_000_000_000; n += 1 + n/2000 {
		path, plus, minus := Path{{int32(-n), int32(n), Move}, {0, 0, Move}}, strconv.Itoa(n), strconv.Itoa(-n)
		if got, want := path.String(), "m"+minus+" "+plus+"m"+plus+minus; got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestCroppingDropsOnlyWhatCannotShow(t *testing.T) {
	outside := Path{{-5, 0, Move}, {-1, 50, Line}, {-9, 9, Line}, {-5, 0, Close}}
	around := Path{{-5, -5, Move}, {15, -5, Line}, {15, 15, Line}, {-5, 15, Line}, {-5, -5, Close}}
	straying := Path{{5, 5, Move}, {20, 5, Line}, {30, 6, Line}, {40, 7, Line}, {20, 8, Line}, {5, 8, Line}}
	want := slices.Concat(around, straying[:2], straying[4:])
	if got := slices.Concat(outside, around, straying).cropped(0, 0, 10, 10); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
