//go:build js

package page

import (
	"strings"
	"syscall/js"

	dom "honnef.co/go/js/dom/v2"
)

// event is a DOM event.
type event struct{ *dom.BasicEvent }

func (e event) target() *element { return wrap(e.Get("target")) }

func (e event) text(property string) string { return e.Get(property).String() }

func (e event) number(property string) float64 { return e.Get(property).Float() }

func (e event) is(property string) bool { return e.Get(property).Truthy() }

// chord names a key with what is held down: "a", "A", "alt+a", "ctrl+a" or "ctrl+shift+a". Command counts as ctrl.
func (e event) chord() string {
	switch key, ctrl := e.text("key"), e.is("ctrlKey") || e.is("metaKey"); {
	case e.is("altKey"):
		return "alt+" + key
	case ctrl && e.is("shiftKey"):
		return "ctrl+shift+" + strings.ToLower(key)
	case ctrl:
		return "ctrl+" + strings.ToLower(key)
	default:
		return key
	}
}

// scope owns callbacks, and whatever would call them, so that all can be freed together.
type scope struct{ undo []func() }

func (s *scope) onClose(undo func()) { s.undo = append(s.undo, undo) }

// close frees everything, newest first, so that no callback is released while it can be called.
func (s *scope) close() {
	for i := len(s.undo) - 1; i >= 0; i-- {
		s.undo[i]()
	}
	s.undo = nil
}

// callback makes a function that JavaScript can call, with one argument at most.
func (s *scope) callback(run func(argument js.Value)) js.Func {
	f := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		run(append(arguments, js.Undefined())[0])
		return nil
	})
	s.onClose(f.Release)
	return f
}

// on listens for one kind of event.
func (s *scope) on(target *element, kind string, handle func(event)) {
	f := s.callback(func(e js.Value) { handle(event{&dom.BasicEvent{Value: e}}) })
	target.call("addEventListener", kind, f)
	s.onClose(func() { target.call("removeEventListener", kind, f) })
}

// when listens for an event whose details do not matter.
func (s *scope) when(target *element, kind string, handle func()) {
	s.on(target, kind, func(event) { handle() })
}

// onButton listens for clicks on any button in a container, including those added later.
func (s *scope) onButton(container *element, handle func(button *element)) {
	s.on(container, "click", func(e event) {
		if button := e.target().closest("button"); button != nil {
			handle(button)
		}
	})
}

// timer runs a function later, once however often it is asked to.
type timer struct {
	run     js.Func
	id      js.Value
	cancel  string
	pending bool
}

func (s *scope) timer(run func()) *timer {
	t := &timer{}
	t.run = s.callback(func(js.Value) {
		t.pending = false
		run()
	})
	s.onClose(t.stop)
	return t
}

func (t *timer) after(milliseconds int) { t.start("setTimeout", "clearTimeout", milliseconds) }

// restart is after, counted from now.
func (t *timer) restart(milliseconds int) {
	t.stop()
	t.after(milliseconds)
}

func (t *timer) nextFrame() { t.start("requestAnimationFrame", "cancelAnimationFrame", 0) }

func (t *timer) start(schedule, cancel string, milliseconds int) {
	if !t.pending {
		t.id, t.cancel, t.pending = window.Call(schedule, t.run, milliseconds), cancel, true
	}
}

func (t *timer) stop() {
	if t.pending {
		window.call(t.cancel, t.id)
		t.pending = false
	}
}

// await calls one function or the other when a promise settles.
func await(promise js.Value, fulfilled func(result *element), rejected func(message string)) {
	var s scope
	promise.Call("then", s.callback(func(result js.Value) {
		s.close()
		fulfilled(wrap(result))
	}), s.callback(func(failure js.Value) {
		s.close()
		rejected(wrap(failure).get("message"))
	}))
}

// attempt calls into JavaScript, and returns the message of the exception, if there is one.
func attempt(call func()) (failure string) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			failure = thrown.Get("message").String()
		default:
			panic(thrown)
		}
	}()
	call()
	return ""
}
