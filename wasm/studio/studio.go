// Package studio makes maps, and scenes and words about them, for the page. It needs no browser, so
// the same code does a job on the main thread, in a Web Worker or in a test. A job names its map by
// its link, and the studio keeps the last map made.
package studio

import (
	"errors"
	"time"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/replay"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/torch"
)

// Job is a question for a studio, with a place for the answer. Its fields are exported, and hold no
// pointers, maps or interfaces, so that package wire can carry it to a worker and back.
type Job interface {
	// prepare makes the map. A job has it from its Subject.
	prepare(*Studio) error
	do(*Studio)
}

// BlankJobs returns one of each kind of job.
func BlankJobs() []Job {
	return []Job{&Inventory{}, &Attempt{}, &Show{}, &Heading{}, &Sketch{}, &Legend{}, &Leaf{}, &Tally{}, &Stride{}}
}

// Subject says which map a job is about, and how it is shown.
type Subject struct {
	Link string // without view settings
	Look view.Settings
}

// Picture is a scene. One that comes from a worker is painted already, and has only its Bitmap.
type Picture struct {
	Scene  *draw.Scene
	Bitmap any
}

// Failure says why a job, a link or a value came to nothing, in words for a person.
type Failure struct {
	Message string
	Param   string // the parameter to blame, if any
	Line    int    // the plan's line to blame, if any
	Crashed bool   // the worker is to blame, so the same job may yet be done
}

// FailureOf words an error for the page.
func FailureOf(err error) *Failure {
	if cause, ok := errors.AsType[*param.Error](err); ok {
		return &Failure{Message: cause.Plain(), Param: cause.Param, Line: cause.Line}
	}
	return &Failure{Message: err.Error()}
}

// Studio holds one map. The zero value is ready to use.
type Studio struct {
	link    string
	dungeon *core.Dungeon
	took    int // ms to make it, if that was for the present job
	// seen is the map in one view. No job but a Stride reads any other, so none can tell players a secret.
	seen  *seen
	torch *torch.Torch // nil until the map is walked
}

// Do does a job. If its map cannot be made, the studio keeps the one that it had. If the job is
// done, the studio calls each function, such as one that paints the answer, under the same guard.
func (s *Studio) Do(job Job, then ...func()) (failure *Failure) {
	defer func() { // a panic would end the Go runtime, and with it the page
		if cause := recover(); cause != nil {
			*s, failure = Studio{}, &Failure{Message: "This map could not be drawn, through a fault in Undercroft or the browser"}
			if err, ok := cause.(error); ok {
				failure.Message += ": " + err.Error()
			}
		}
	}()
	if err := job.prepare(s); err != nil {
		return FailureOf(err)
	}
	job.do(s)
	for _, run := range then {
		run()
	}
	return nil
}

// prepare makes a subject's map, unless it is the one that the studio holds.
func (subject *Subject) prepare(s *Studio) error {
	if s.took = 0; subject.Link != s.link {
		settings, err := link.Open(subject.Link)
		if err != nil {
			return err
		}
		start := time.Now()
		dungeon, err := settings.Record()
		if err != nil {
			return err
		}
		*s = Studio{link: subject.Link, dungeon: dungeon, took: int(time.Since(start).Milliseconds())}
	}
	if s.seen == nil || s.seen.view != subject.Look.View || s.seen.level != subject.Look.Level {
		known := s.dungeon.Level(subject.Look.Level).SeenIn(subject.Look.View)
		s.seen = &seen{Dungeon: known, view: subject.Look.View, level: subject.Look.Level, whole: draw.New(known.Map)}
	}
	s.seen.wind(subject.Look.Step)
	return nil
}

// seen is one level of a dungeon as one view has it, at one step of its replay.
type seen struct {
	*core.Dungeon
	view   string
	level  int
	whole  *draw.Drawing // of the finished map
	reel   *replay.Reel  // nil until the replay is used
	ghost  *draw.Drawing // of the level above, once its walls have been shown
	guides []guide       // one for each level
	built  *draw.Drawing // of the map that the replay builds, before any edits

	step    int
	frame   *level.Map
	drawing *draw.Drawing
	guide   guide
}

// wind turns the replay to a step. One past the end is the finished map.
func (v *seen) wind(step int) {
	last := v.Frames() - 1
	if step == view.Finished || step > last {
		step = last
	}
	if v.frame != nil && step == v.step {
		return
	}
	v.step, v.frame, v.drawing = step, v.Map, v.whole
	if step < last {
		if v.reel == nil {
			v.reel, v.built = replay.NewReel(v.Map), v.whole
			if v.Map.Edited {
				v.built = draw.New(replay.Built(v.Map))
			}
		}
		v.frame = v.reel.Wind(step)
		v.drawing = v.built.Frame(v.frame)
	}
	v.guide = guide{m: v.frame}
}

// guideTo returns that of a finished level, counted from 0.
func (v *seen) guideTo(depth int) *guide {
	for _, m := range v.Levels[len(v.guides):] {
		v.guides = append(v.guides, guide{m: m})
	}
	return &v.guides[depth]
}
