//go:build js

package page

import (
	"github.com/undercroft-maps/undercroft/wasm/studio"
	"github.com/undercroft-maps/undercroft/wasm/wire"
)

// patience is how many ms a job may take. A worker that the browser ends, as it may for want of
// memory, sends no event, so silence is the only sign.
const patience = 60_000

// worker is a studio in a Web Worker. It starts with its first job, and does one job at a time.
type worker struct {
	port      *element
	listeners scope
	queue     []request // the first is in flight
	watchdog  *timer
	overtime  int // ms on top of patience
}

type request struct {
	job  studio.Job
	done func(*studio.Failure)
}

func newWorker(p *page) *worker {
	w := &worker{}
	w.watchdog = p.timer(func() { w.fail("it stopped answering") })
	p.onClose(w.stop)
	return w
}

// ask queues a job. Unless it fails, it has its answer by the time that done is called.
func (w *worker) ask(job studio.Job, done func(*studio.Failure)) {
	if w.queue = append(w.queue, request{job, done}); len(w.queue) == 1 {
		w.send()
	}
}

func (w *worker) send() {
	if w.port == nil && attempt(w.start) != "" {
		w.fail("this browser would not start it")
		return
	}
	w.watchdog.after(patience + w.overtime)
	w.port.call("postMessage", wire.Question(w.queue[0].job))
}

func (w *worker) start() {
	w.port = host.call("spawn")
	w.listeners.on(w.port, "message", func(e event) {
		w.watchdog.stop()
		answered := w.queue[0]
		if w.queue = w.queue[1:]; len(w.queue) > 0 {
			w.send()
		}
		answered.done(wire.Answer(e.Get("data"), answered.job))
	})
	w.listeners.on(w.port, "error", func(e event) {
		e.PreventDefault()
		cause := "this browser would not start it"
		if e.is("message") {
			cause = e.text("message")
		}
		w.fail(cause)
	})
}

// fail ends the worker and fails its jobs. The next job starts a new one.
func (w *worker) fail(cause string) {
	abandoned := w.queue
	w.stop()
	failure := &studio.Failure{Message: "The background worker failed (" + cause + "). Your settings are kept.", Crashed: true}
	for _, r := range abandoned {
		r.done(failure)
	}
}

// stop ends the worker, with its map, and forgets its jobs.
func (w *worker) stop() {
	w.watchdog.stop()
	w.listeners.close()
	if w.port != nil {
		w.port.call("terminate")
	}
	w.port, w.queue = nil, nil
}
