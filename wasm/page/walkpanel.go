//go:build js

package page

import (
	"slices"
	"strconv"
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

// walkPanel tells where the walker is, and has a button for all that can be done there.
type walkPanel struct {
	name, aloud, spoken, exits, news, tally, ending element

	listed []torch.Exit
	hush   *timer
}

func newWalkPanel(w *walker, layers element) *walkPanel {
	n := &walkPanel{
		name: layers.find(".place"), aloud: layers.find(".read"), spoken: layers.find(".exits-spoken"), exits: layers.find(".onward"),
		news: layers.find(".news"), tally: layers.find(".tally"), ending: layers.find(".ending"),
	}
	n.hush = w.timer(func() { n.news.SetTextContent("") })
	w.onButton(layers, func(button element) {
		w.v.canvas.Call("focus", map[string]any{"preventScroll": true}) // the button may be about to go
		switch value := button.get("value"); value {
		case "search":
			w.order(torch.Order{Kind: torch.Make, Move: walk.Search})
		case "again":
			w.restart()
		case "own":
			w.v.p.MakeOwn()
		default:
			exit, _ := strconv.Atoi(value) // show wrote it
			w.order(torch.Order{Kind: torch.Leave, Exit: exit})
		}
	})
	return n
}

func (n *walkPanel) show(job *studio.Stride) {
	n.tally.setText(job.Tally)
	n.ending.show(job.Verdict != "")
	n.ending.find("p").setText(job.Verdict)
	if job.News != "" || job.Bumped != 0 {
		n.news.SetTextContent("") // so that the same news is spoken again
		if job.News != "" {
			n.news.add("p", job.News)
		} else {
			n.news.add("span", "The way is blocked.")
		}
		n.hush.stop()
		n.hush.after(newsMs)
	}
	if job.Ahead > 0 && job.Aloud == "" && n.listed != nil { // it would only flicker past
		n.exits.set("inert", true)
		return
	}
	n.exits.set("inert", false)
	n.name.setText(job.Name)
	n.aloud.setText(job.Aloud)
	if !slices.Equal(job.Exits, n.listed) || n.listed == nil {
		n.list(job.Exits)
	}
}

func (n *walkPanel) list(exits []torch.Exit) {
	n.listed = append([]torch.Exit{}, exits...)
	n.exits.SetTextContent("")
	var names []string
	for i, exit := range exits {
		button := n.exits.add("button", exit.Name)
		button.set("value", i)
		if button.toggle("taken", exit.Taken); exit.Taken {
			exit.Name += ", taken before"
			button.SetAttribute("aria-label", exit.Name)
		}
		names = append(names, exit.Name)
	}
	if names == nil {
		names = []string{"none to be seen"}
	}
	n.spoken.setText("Exits: " + strings.Join(names, "; ") + ".")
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
		move, pressesButton := moveOfKey(e), e.target().Matches("button") && (e.text("key") == "Enter" || e.text("key") == " ")
		if move == 0 || pressesButton || e.is("ctrlKey") || e.is("metaKey") || e.is("altKey") {
			return
		}
		if e.PreventDefault(); e.is("repeat") {
			return
		}
		if e.target().closest(".onward").exists() {
			w.v.canvas.Focus()
		}
		release()
		if move <= walk.West {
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
