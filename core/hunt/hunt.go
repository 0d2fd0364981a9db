// Package hunt sifts the statistics of many seeds: it draws their histograms, and finds the seeds
// that lie within limits.
package hunt

import (
	"math"
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

// Measures names the statistics, in the order of a Row.
var Measures = [...]struct{ Name, Title string }{
	{"rooms", "Rooms"}, {"loops", "Loops"}, {"dead_ends", "Dead ends"}, {"floor", "Floor %"}, {"route", "Route"},
}

// Row holds one map's statistics.
type Row [len(Measures)]int32

// Unmet is the row of a seed with which a plan cannot be met. Sift leaves it out.
var Unmet = Row{-1}

// Measure returns the row of a map. For the players' view, give it that of view.Of.
func Measure(m *level.Map) Row {
	s := measure.Of(m)
	return Row{int32(s.Rooms), int32(s.Loops), int32(s.DeadEnds), int32(s.FloorPercent), int32(s.Route)}
}

// Seed returns the seed that a hunt tries at an index.
func Seed(index int) string { return strconv.Itoa(index + 1) }

// Filter holds the least and the most that each measure may be.
type Filter struct{ Least, Most Row }

// Everything returns the filter that every row passes.
func Everything() Filter {
	var f Filter
	for i := range f.Most {
		f.Most[i] = math.MaxInt32
	}
	return f
}

// Passes reports whether a row is within every limit.
func (f *Filter) Passes(row *Row) bool {
	for i, value := range row {
		if value < f.Least[i] || value > f.Most[i] {
			return false
		}
	}
	return true
}

const mostBars = 30

// Histogram counts one measure's values in bars of equal width from Low to High.
type Histogram struct {
	Low, High int
	// All counts every row in each bar, and Kept those that pass the filter.
	All, Kept []int
	barWidth  int
}

// Sift returns the indexes of the rows that pass a filter, and a histogram for each measure.
func Sift(rows []Row, filter *Filter) (kept []int, histograms [len(Measures)]Histogram) {
	if !slices.ContainsFunc(rows, func(row Row) bool { return row != Unmet }) {
		return nil, histograms
	}
	for m := range histograms {
		histograms[m] = spanning(rows, m)
	}
	for i := range rows {
		if rows[i] == Unmet {
			continue
		}
		passes := filter.Passes(&rows[i])
		if passes {
			kept = append(kept, i)
		}
		for m := range histograms {
			h := &histograms[m]
			bar := (int(rows[i][m]) - h.Low) / h.barWidth
			h.All[bar]++
			if passes {
				h.Kept[bar]++
			}
		}
	}
	return kept, histograms
}

// spanning returns an empty histogram that has a bar for every row's value of a measure.
func spanning(rows []Row, measure int) Histogram {
	low, high := int32(math.MaxInt32), int32(0)
	for i := range rows {
		if rows[i] != Unmet {
			low, high = min(low, rows[i][measure]), max(high, rows[i][measure])
		}
	}
	span := int(high - low)
	width := span/mostBars + 1 // whole values to a bar, so that no bar is taller by rounding
	bars := span/width + 1
	return Histogram{int(low), int(high), make([]int, bars), make([]int, bars), width}
}
