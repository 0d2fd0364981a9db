package draw

import (
	"strconv"
	"testing"
)

func TestThePenWritesNumbersAsStrconvDoes(t *testing.T) {
	var p pen
	for n := 0; n < 100_000_000; n += 1 + n/20000 {
		p.write('l', n, -n)
		if got, want := p.take(), "l"+strconv.Itoa(n)+" "+strconv.Itoa(-n); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}
