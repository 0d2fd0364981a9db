// Package dice gives seeded random streams that are the same on every platform.
//
// The generator is SplitMix64 (Steele, Lea and Flood), keyed through FNV-1a. Links depend on
// every bit of it, so it must never change.
package dice

// Dice is one random stream. It is not safe for concurrent use.
type Dice struct{ state uint64 }

// New returns the stream that belongs to these keys. Different keys give unrelated streams.
func New(keys ...string) *Dice {
	const offset, prime = 0xcbf29ce484222325, 0x100000001b3
	hash := uint64(offset)
	for _, key := range keys {
		for i := range len(key) {
			hash = (hash ^ uint64(key[i])) * prime
		}
		hash = Mix(hash + uint64(len(key)))
	}
	return &Dice{hash}
}

// At returns the stream that belongs to a place, or to any pair of numbers, within this one.
// It draws nothing, so one place's rolls never depend on another's.
func (d Dice) At(x, y int) Dice {
	return Dice{Mix(d.state ^ Mix(uint64(uint32(x))<<32|uint64(uint32(y))+1))}
}

// Mix scrambles a number, for noise that depends on a place and not on the order of draws.
func Mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Bits draws 64 random bits.
func (d *Dice) Bits() uint64 {
	d.state += 0x9e3779b97f4a7c15
	return Mix(d.state)
}

// Below draws a number from 0 to n-1, where 0 < n < 1<<31.
func (d *Dice) Below(n int) int { return int((d.Bits() >> 32) * uint64(n) >> 32) }

// Between draws a number from low to high, inclusive.
func (d *Dice) Between(low, high int) int { return low + d.Below(high-low+1) }

// Percent is true that many times in a hundred.
func (d *Dice) Percent(chance int) bool { return d.Below(100) < chance }

// Share returns percent of n, rounded up or down at random so that it is right on average.
func (d *Dice) Share(n, percent int) int {
	return int((int64(n)*int64(percent) + int64(d.Below(100))) / 100)
}

// Weighted draws an index with chance in proportion to its weight. One must be above zero.
func (d *Dice) Weighted(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	i := 0
	for roll := d.Below(total); roll >= weights[i]; i++ {
		roll -= weights[i]
	}
	return i
}

// Pick draws one of some items.
func Pick[T any](d *Dice, items []T) T { return items[d.Below(len(items))] }

// Shuffle puts the items in random order.
func Shuffle[T any](d *Dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
