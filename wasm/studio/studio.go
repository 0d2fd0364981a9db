//go:build js

// Package studio makes maps and pictures of them for the page. It needs no DOM, so the same code
// does a job on the main thread or in a Web Worker. Jobs and replies are plain objects that can be
// posted between the two. A job names its map by its link, and the studio keeps the last map made.
package studio

import (
	"syscall/js"
	"time"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

// The kinds of job. The method of the same name says what each takes and gives.
const (
	Show   = "show"
	Sketch = "sketch"
	Legend = "legend"
	Key    = "key"
	Reroll = "reroll"
	Survey = "survey"
)

// Message is a job or a reply.
type Message struct{ js.Value }

// NewJob starts a job about the map that a link makes.
func NewJob(kind, link string, look Look) Message {
	return newMessage().With("kind", bridge.Word(kind)).With("link", link).With("look", bridge.Query(look.Changes()))
}

// Failure returns the reply to a job that could not be done.
func Failure(message string) Message { return newMessage().With("error", message) }

func newMessage() Message { return Message{bridge.Object()} }

// With sets a field.
//
//go:noinline
func (m Message) With(field string, value any) Message {
	m.Set(field, value)
	return m
}

// Has reports whether a field is set to something other than false, zero or empty text.
//
//go:noinline
func (m Message) Has(field string) bool { return m.Get(field).Truthy() }

// Text reads a field, or gives "" if it is absent.
//
//go:noinline
func (m Message) Text(field string) string {
	if value := m.Get(field); value.Truthy() {
		return value.String()
	}
	return ""
}

// Number reads a field, or gives 0 if it is absent.
//
//go:noinline
func (m Message) Number(field string) float64 {
	if value := m.Get(field); value.Truthy() {
		return value.Float()
	}
	return 0
}

// Whole reads a whole number.
func (m Message) Whole(field string) int { return int(m.Number(field)) }

// WithWindow says which part of the map a job is about.
func (m Message) WithWindow(w draw.Window) Message {
	return m.With("x", w.X).With("y", w.Y).With("scale", w.Scale).With("width", w.Width).With("height", w.Height)
}

func (m Message) window() draw.Window {
	return draw.Window{X: m.Number("x"), Y: m.Number("y"), Scale: m.Number("scale"), Width: m.Whole("width"), Height: m.Whole("height")}
}

// Studio holds one map. The zero value is ready to use.
type Studio struct {
	link, view string
	dungeon    *core.Dungeon
	whole      *draw.Drawing // of the finished map
	reel       *level.Reel   // nil until the replay is used
	// frame is the dungeon at one step of its replay in one view, and drawing is that frame's.
	step    int
	player  bool
	frame   *level.Map
	drawing *draw.Drawing
	guide   guide

	expectedLink string
	expected     *core.Settings
}

// Expect gives a studio on the caller's own thread the settings of a link, so that it need not
// read them back from the text.
func (s *Studio) Expect(link string, settings *core.Settings) {
	s.expectedLink, s.expected = link, settings
}

// Expose lets a worker's script hand jobs to a studio of its own.
func Expose() {
	var s Studio
	bridge.Host.Set("answer", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		return s.Answer(Message{arguments[0]}).Value
	}))
}

// Answer does a job. If its map cannot be made, the reply has `error`, `param` and `line`, and the
// studio keeps the map that it had.
func (s *Studio) Answer(job Message) (reply Message) {
	defer func() { // a panic would end the Go runtime, and with it the page and the user's plan
		if cause := recover(); cause != nil {
			*s, reply = Studio{}, Failure("this map could not be drawn, through a fault in Undercroft or the browser")
			if err, ok := cause.(error); ok {
				reply = Failure(reply.Text("error") + ": " + err.Error())
			}
		}
	}()
	reply = newMessage()
	if err := s.do(job, reply); err != nil {
		return Refusal(err)
	}
	return reply
}

// Refusal returns the reply that reports a bad parameter or plan.
func Refusal(err error) Message {
	reply := Failure(err.Error())
	if cause, ok := err.(*param.Error); ok { //nolint:errorlint // never wrapped, and errors.As adds to the download
		reply.With("param", cause.Param).With("line", cause.Line)
	}
	return reply
}

func (s *Studio) do(job, reply Message) error {
	kind := job.Text("kind")
	if kind == Survey {
		return survey(job, reply)
	}
	look := DefaultLook()
	look.Take(bridge.LinkPairs(job.Text("look")))
	if err := s.hold(job.Text("link"), look.Pairs()[1].Value, reply); err != nil {
		return err
	}
	switch kind {
	case Show:
		s.wind(look)
		s.show(job, reply, look.Options)
	case Sketch:
		s.wind(look)
		s.sketch(job, reply, look.Options)
	case Legend:
		s.legend(job, reply, look.Options)
	case Key:
		s.wind(look)
		reply.With("key", s.guide.of(s.frame, look.Options.Unnumbered).key())
	case Reroll:
		reply.With("reroll", s.dungeon.Rerolled(job.Text("part")).Reroll)
	}
	return nil
}

// hold makes a link's map unless it is the one held, and says in `took` how many ms that cost.
func (s *Studio) hold(link, view string, reply Message) error {
	if link == s.link && view == s.view {
		return nil
	}
	settings, err := s.settingsOf(link)
	if err != nil {
		return err
	}
	start := time.Now()
	dungeon, err := settings.Record()
	if err != nil {
		return err
	}
	dungeon = dungeon.SeenIn(view)
	*s = Studio{link: link, view: view, dungeon: dungeon, whole: draw.New(dungeon.Map)}
	reply.With("took", time.Since(start).Seconds()*1000)
	return nil
}

func (s *Studio) settingsOf(link string) (*core.Settings, error) {
	if link != s.expectedLink {
		return core.FromLink(bridge.LinkPairs(link))
	}
	settings := *s.expected
	settings.Notes = nil // they are about what was given, which the link no longer holds
	return &settings, nil
}

// wind turns the replay to a look's step. One past the end is the finished map.
func (s *Studio) wind(look Look) {
	step, player, last := look.Step, look.Options.Unnumbered, s.dungeon.Frames()-1
	if step == Finished || step > last {
		step = last
	}
	if s.frame != nil && step == s.step && player == s.player {
		return
	}
	s.step, s.player, s.frame, s.drawing = step, player, s.dungeon.Map, s.whole
	if step < last {
		if s.reel == nil {
			s.reel = s.dungeon.Reel()
		}
		s.frame = s.reel.Wind(step)
		s.drawing = s.whole.Frame(s.frame)
	}
}
