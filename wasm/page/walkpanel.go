//go:build js

package page

import (
	"cmp"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/walk"
	"github.com/undercroft-maps/undercroft/wasm/studio"
	"github.com/undercroft-maps/undercroft/wasm/torch"
)

const (
	newsMs = 3500
	// holdMs is how long a key is down before it walks on. A keyboard's own repeat comes too late.
	holdMs = 190
)

// press does what one of the panel's buttons stands for.
func (w *walker) press(button *element) {
	w.v.canvas.call("focus", map[string]any{"preventScroll": true}) // the button may be about to go
	switch button.get("value") {
	case "search":
		w.order(torch.Order{Kind: torch.Make, Move: walk.Search})
	case "again":
		w.restart()
	case "own":
		w.v.p.MakeOwn()
	default:
		w.order(torch.Order{Kind: torch.Leave, Exit: button.whole("nth")})
	}
}

// tell says where the walker is, and offers a button for each way on.
func (w *walker) tell(job *studio.Stride) {
	news, onward := w.layers.inner(".news"), w.layers.inner(".onward")
	w.layers.fill(".tally", job.Tally, ".ending p", job.Verdict).inner(".ending").show(job.Verdict != "")
	if job.News != "" || job.Bumped != 0 {
		news.empty() // so that the same news is spoken again
		if w.hush.restart(newsMs); job.News != "" {
			news.add("p", job.News)
		} else {
			news.add("span", "The way is blocked.")
		}
	}
	passing := job.Ahead > 0 && job.Aloud == "" && w.last != nil
	if onward.set("inert", passing); passing { // it would only flicker past
		return
	}
	var names []string
	for _, exit := range job.Exits {
		if exit.Taken {
			exit.Name += ", taken before"
		}
		names = append(names, exit.Name)
	}
	w.layers.fill(".place", job.Name, ".read", job.Aloud, ".exits-spoken", "Exits: "+cmp.Or(strings.Join(names, "; "), "none to be seen")+".")
	if onward.renew(names) {
		for i, exit := range job.Exits {
			button := onward.add("button", exit.Name)
			button.set("nth", i)
			button.toggle("taken", exit.Taken)
			button.attribute("aria-label", names[i])
		}
	}
}

// moveOfKey knows W, A, S and D by their place on the keyboard, whatever its letters.
func moveOfKey(e event) walk.Move {
	for i, names := range [...]string{"ArrowUp KeyW", "ArrowRight KeyD", "ArrowDown KeyS", "ArrowLeft KeyA", "KeyF Space", "Enter"} {
		if known := strings.Fields(names); slices.Contains(known, e.text("key")) || slices.Contains(known, e.text("code")) {
			return 1 << i
		}
	}
	return 0
}

func (w *walker) listenForKeys() {
	stage := w.v.p.part("stage")
	var down walk.Move
	hold := w.timer(func() {
		w.held = torch.Order{Kind: torch.Make, Move: down}
		w.order(w.held)
	})
	release := func() {
		hold.stop()
		down, w.held = 0, torch.Order{}
	}
	w.on(stage, "keydown", func(e event) {
		move, key := moveOfKey(e), e.text("key")
		if move == 0 || e.chord() != key || (key == "Enter" || key == " ") && e.target().Matches("button") {
			return
		}
		if e.PreventDefault(); e.is("repeat") {
			return
		}
		if e.target().closest(".onward") != nil {
			w.v.canvas.Focus()
		}
		if release(); move <= walk.West {
			down = move
			hold.after(holdMs)
		}
		w.order(torch.Order{Kind: torch.Make, Move: move})
	})
	w.on(stage, "keyup", func(e event) {
		if moveOfKey(e) == down {
			release()
		}
	})
	w.when(stage, "focusout", release)
}
