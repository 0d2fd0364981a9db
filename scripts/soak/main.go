// Command soak makes many maps, over every style, the whole range of every parameter and random
// plans, levels and edits, and tests each against the guarantees. It prints the smallest failure of each kind.
//
//	go run ./scripts/soak --count 1000000
package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/pflag"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
)

var (
	count    = pflag.Int64("count", 100_000, "how many maps to make")
	limit    = pflag.Duration("time", 0, "stop after this long, if that is sooner")
	seed     = pflag.String("seed", "soak", "the same seed makes the same trials")
	names    = pflag.StringSlice("style", nil, `only these styles; "plan" stands for random plans`)
	read     = pflag.Int("read", 4, "read the whole key and derive the players' map in one trial of so many")
	jobs     = pflag.Int("jobs", runtime.NumCPU(), "how many maps to make at once")
	patience = pflag.Duration("patience", 2*time.Minute, "report a map that takes this long as a hang, and stop")
)

func main() {
	pflag.Parse()
	styles, err := chosenStyles()
	if err != nil {
		fmt.Fprintln(os.Stderr, "soak:", err)
		os.Exit(2)
	}

	start, found := time.Now(), &findings{kinds: map[string]*finding{}}
	var next atomic.Int64
	var workers sync.WaitGroup
	for range max(*jobs, 1) {
		workers.Go(func() {
			for n := next.Add(1); n <= *count && (*limit == 0 || time.Since(start) < *limit); n = next.Add(1) {
				found.try(styles[n%int64(len(styles))], dice.New(*seed, strconv.FormatInt(n, 10)).Between)
			}
		})
	}
	workers.Wait()
	found.report()
	if len(found.kinds) > 0 {
		os.Exit(1)
	}
}

func chosenStyles() ([]*style.Style, error) {
	all := append(core.Styles(), core.Custom)
	if len(*names) == 0 {
		return all, nil
	}
	var styles []*style.Style
	for _, name := range *names {
		i := slices.IndexFunc(all, func(s *style.Style) bool { return s.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("unknown style %q", name)
		}
		styles = append(styles, all[i])
	}
	return styles, nil
}

type findings struct {
	sync.Mutex
	kinds        map[string]*finding
	slowest      time.Duration
	slowestPairs []param.Pair

	trials, refused, levels, dressed, stacked, edited, read int
}

type finding struct {
	smallest *trial.Failure
	work     int
	count    int
}

func (f *findings) try(s *style.Style, roll trial.Roll) {
	var pairs []param.Pair
	switch stacked := roll(0, 7) == 0; {
	case s == core.Custom && stacked:
		pairs = trial.StackedPlan(roll)
	case s == core.Custom:
		pairs = trial.Plan(roll)
	case stacked:
		pairs = trial.Stack(roll, s)
	default:
		pairs = trial.Settings(roll, s)
	}
	if d := f.run(s, pairs, roll(1, max(*read, 1)) == 1); d != nil && roll(0, 15) == 0 {
		edits := trial.Edits(roll, d, roll(1, 20))
		f.run(s, append(pairs, core.Edits(edits.String())...), true)
	}
}

// run makes one trial, and returns its dungeon if that is sound.
func (f *findings) run(s *style.Style, pairs []param.Pair, read bool) *core.Dungeon {
	judge := trial.Run
	if read {
		judge = trial.RunAndRead
	}
	start := time.Now()
	watchdog := time.AfterFunc(*patience, func() {
		fmt.Printf("guarantee 1: no map after %v\n?%s\n\n", *patience, link.Format(pairs))
		f.report()
		os.Exit(1)
	})
	d, err := judge(pairs)
	watchdog.Stop()
	took := time.Since(start)

	f.Lock()
	defer f.Unlock()
	if took > f.slowest {
		f.slowest, f.slowestPairs = took, pairs
	}
	f.trials++
	if failure, failed := errors.AsType[*trial.Failure](err); failed {
		f.add(s.Name+": "+failure.Kind, failure)
		return nil
	}
	if d == nil {
		f.refused++
		return nil
	}
	f.levels += len(d.Levels)
	f.dressed += oneIf(d.Dressed())
	f.stacked += oneIf(len(d.Levels) > 1)
	f.edited += oneIf(d.Edited != nil)
	f.read += oneIf(read)
	return d
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (f *findings) add(kind string, failure *trial.Failure) {
	work := 0
	if settings, err := core.FromPairs(failure.Pairs); err == nil {
		_, _, work, _ = settings.Measure() // a failure that cannot be measured counts as the smallest
	}
	if f.kinds[kind] == nil {
		f.kinds[kind] = &finding{smallest: failure, work: work}
	}
	known := f.kinds[kind]
	if known.count++; work < known.work {
		known.smallest, known.work = failure, work
	}
}

func (f *findings) report() {
	f.Lock()
	defer f.Unlock()
	for _, kind := range slices.Sorted(maps.Keys(f.kinds)) {
		name, _, _ := strings.Cut(kind, ":")
		fmt.Printf("%s, %d times: %v\n\n", name, f.kinds[kind].count, shrink(f.kinds[kind].smallest))
	}
	fmt.Printf("%d trials: %d plans refused at a line, %d kinds of failure\n", f.trials, f.refused, len(f.kinds))
	fmt.Printf("the sound ones had %d levels in all: %d dressed, %d stacked, %d edited, %d read\n", f.levels, f.dressed, f.stacked, f.edited, f.read)
	fmt.Printf("slowest, at %v with its checks: ?%s\n", f.slowest.Round(time.Millisecond), link.Format(f.slowestPairs))
}
