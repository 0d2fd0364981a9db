package session

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/hunt"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// Hunt measures many seeds with one state's settings, as its view has them.
type Hunt struct {
	Rows    []hunt.Row
	Seeds   int // how many it is to try
	Running bool

	settings *core.Settings
	subject  studio.Subject // the first seed's map
	awaited  *studio.Tally
}

// NewHunt returns a hunt that has tried no seed yet.
func NewHunt(state State, seeds int) Hunt {
	return Hunt{Seeds: seeds, Running: true, settings: state.Settings, subject: hunted(state.Settings, 0, state.Look)}
}

// hunted names the map of a hunt's seed, with no more of a look than its view and level.
func hunted(settings *core.Settings, index int, look view.Settings) studio.Subject {
	seeded := *settings
	seeded.Seed, seeded.Reroll, seeded.Edits = hunt.Seed(index), "", ""
	return studio.Subject{Link: link.Format(seeded.Pairs()), Look: view.Settings{View: look.View, Level: look.Level, Step: view.Finished}}
}

// Suits reports whether the hunt's figures are those that its seeds would open with in a state.
func (h *Hunt) Suits(state State) bool { return hunted(state.Settings, 0, state.Look) == h.subject }

// Job returns the job that takes the hunt further.
func (h *Hunt) Job() *studio.Tally {
	h.awaited = &studio.Tally{Subject: h.subject, From: len(h.Rows), To: h.Seeds}
	return h.awaited
}

// Awaits tells this hunt's job from a late one of an earlier hunt.
func (h *Hunt) Awaits(job *studio.Tally) bool { return h.Running && job == h.awaited }

// Take takes in the answer to Job.
func (h *Hunt) Take(job *studio.Tally) {
	h.Rows = append(h.Rows, job.Rows...)
	h.Running = len(h.Rows) < h.Seeds
}

// Thumbnail names the picture of the seed at an index.
func (h *Hunt) Thumbnail(index int, look view.Settings) studio.Subject {
	subject := hunted(h.settings, index, look)
	subject.Look.Theme, subject.Look.Overlays = look.Theme, look.Overlays
	return subject
}

// Figures words the row of the seed at an index.
func (h *Hunt) Figures(index int) string {
	var figures []string
	for m, measure := range hunt.Measures { // a line may break only between them
		figures = append(figures, strings.ReplaceAll(measure.Title+" "+strconv.Itoa(int(h.Rows[index][m])), " ", "\u00a0"))
	}
	return strings.Join(figures, ", ")
}

// Finds is what a hunt has found within some limits.
type Finds struct {
	Kept     []int // the indexes of the seeds that match
	Charts   [len(hunt.Measures)]Chart
	Status   string
	BadLimit string // the name of the one that Status complains of, if any
}

// Sift applies limits with names such as least_rooms and most_loops. An empty one is no limit.
func (h *Hunt) Sift(limits []param.Pair) (found Finds) {
	filter := hunt.Everything()
	for m, measure := range hunt.Measures {
		for i, end := range [...]string{"least", "most"} {
			name := end + "_" + measure.Name
			text, _ := param.Last(limits, name)
			if number, ok := param.Whole(text, 0, 1<<30); ok {
				[...]*hunt.Row{&filter.Least, &filter.Most}[i][m] = int32(number)
			} else if text != "" {
				found.BadLimit, found.Status = name, measure.Title+": the "+end+" must be a whole number, 0 or more."
			}
			if filter.Least[m] > filter.Most[m] {
				found.BadLimit, found.Status = name, measure.Title+": the most is less than the least."
			}
		}
	}
	kept, histograms := hunt.Sift(h.Rows, &filter)
	for m := range histograms {
		found.Charts[m] = chartOf(&histograms[m])
	}
	if found.BadLimit != "" {
		return found
	}
	found.Kept, found.Status = kept, strconv.Itoa(len(kept))+" of "+strconv.Itoa(len(h.Rows))+" seeds match."
	if !h.Running && len(h.Rows) < h.Seeds {
		found.Status += " Stopped short of " + strconv.Itoa(h.Seeds) + "."
	}
	return found
}

// Chart draws a histogram: a view box, the paths of all the bars and of those kept, and its words.
type Chart struct{ Box, All, Kept, Low, High, Label string }

func chartOf(h *hunt.Histogram) Chart {
	if h.All == nil {
		return Chart{Label: "No seeds are measured yet"}
	}
	const pitch, height = 10, 100
	n, tallest := strconv.Itoa, max(slices.Max(h.All), 1)
	bars := func(counts []int) (path string) {
		for bar, count := range counts {
			if count > 0 {
				path += "M" + n(bar*pitch) + " 0v-" + n(max(count*height/tallest, 4)) + "h9V0z"
			}
		}
		return path
	}
	c := Chart{"0 -100 " + n(len(h.All)*pitch) + " 100", bars(h.All), bars(h.Kept), n(h.Low), n(h.High), "Histogram, from " + n(h.Low) + " to " + n(h.High)}
	if h.Low == h.High { // one bar, in the middle
		c.Box, c.High = "-45 -100 100 100", ""
	}
	return c
}
