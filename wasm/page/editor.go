//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

// editor shows the plan of the map, and follows the user's typing in it.
type editor struct {
	p                 *page
	frame, text, mark *element
	// held is the text on view, as it was before the key that comes next.
	held string
	// undo stands in for the browser's, which loses its place whenever the page changes the text.
	undo session.Undo
}

func startEditor(p *page) {
	e := &editor{p: p, text: p.part("plan"), mark: p.part("plan-mark")}
	e.frame = e.text.closest(".editor")
	p.on(e.text, "input", e.typed)
	p.on(e.text, "keydown", func(press event) { e.step(press, undoBy(press)) })
	p.on(e.text, "beforeinput", func(input event) { // from a menu, or a phone
		e.step(input, map[string]int{"historyUndo": -1, "historyRedo": 1}[input.text("inputType")])
	})
	p.when(e.text, "pointerdown", e.undo.EndRun)
	p.onClick("restore-plan", func() {
		draft, _ := p.Shelf.DraftAfter(e.held)
		p.RunPlan(draft)
	})
	p.onClick("save-plan", func() { save(p.PlanFile(e.held)) })

	examples := p.part("examples")
	for _, example := range plan.Examples {
		examples.addValue("option", example.Title, example.Text)
	}
	p.when(examples, "change", func() {
		if text := examples.get("value"); text != "" {
			p.RunPlan(text)
		}
	})
	reference := p.part("reference")
	p.when(reference.closest("details"), "toggle", func() { e.listSteps(reference) })
	p.watch(e.refresh)
}

func (e *editor) typed(input event) {
	before, run := e.held, input.text("inputType")
	if run != "insertText" && run != "deleteContentBackward" {
		run = ""
	}
	e.hold(e.text.get("value"), run)
	e.p.TypePlan(before, e.held)
}

// step undoes by -1 or redoes by 1, and leaves the caret at the end of what changed.
func (e *editor) step(cause event, by int) {
	if by == 0 {
		return
	}
	cause.PreventDefault()
	text, found := e.undo.Step(by)
	if !found {
		return
	}
	before, after := utf16.Encode([]rune(e.held)), utf16.Encode([]rune(text))
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	e.p.RunPlan(text)
	e.text.call("setSelectionRange", len(after), len(after))
}

// hold takes a new text, and sizes the editor to it.
func (e *editor) hold(text, run string) {
	e.held = text
	e.undo.Record(text, run)
	lines, columns := strings.Split(text, "\n"), 0
	for i, line := range lines {
		lines[i], columns = strconv.Itoa(i+1), max(columns, len(line))
	}
	e.frame.style("--columns", strconv.Itoa(columns))
	e.text.style("--lines", strconv.Itoa(len(lines)))
	e.p.part("plan-numbers").setText(strings.Join(lines, "\n"))
	// The list stays on an example for as long as that is the text, so that arrow keys go on to the next.
	e.p.part("examples").set("selectedIndex", 1+slices.IndexFunc(plan.Examples, func(example plan.Example) bool { return example.Text == text }))
}

func (e *editor) refresh() {
	p := e.p
	if p.tab != "plan" {
		return
	}
	if text := p.PlanText(); text != e.held {
		e.text.set("value", text)
		e.hold(text, "")
	}
	e.offerDrafts()
	fault, line := "", p.viewer.Step.Line
	if p.Faulty != nil {
		fault, line = p.Faulty.Failure.Message, p.Faulty.Failure.Line
	}
	p.part("plan-error").setText(fault)
	p.part("plan-error").show(fault != "")
	e.text.flag("aria-invalid", fault != "")
	e.mark.toggle("wrong", fault != "")
	e.mark.style("--line-number", strconv.Itoa(line))
	if e.mark.show(line > 0); line > 0 && !e.text.focused() {
		e.frame.set("scrollTop", e.mark.OffsetTop()-e.frame.OffsetHeight()/2)
	}
}

// offerDrafts shows the button that leads to the next draft, if there is another.
func (e *editor) offerDrafts() {
	button, caption := e.p.part("restore-plan"), "Back to my plan"
	if slices.Contains(e.p.Shelf.Drafts(), e.held) {
		caption = "My other plan"
	}
	_, found := e.p.Shelf.DraftAfter(e.held)
	button.setText(caption)
	button.show(found)
}

func (e *editor) listSteps(list *element) {
	list.empty()
	for _, kind := range plan.Steps {
		entry := e.p.clone("entry", list).fill("dt", kind.Name, "dd", kind.Help).inner("dd")
		for _, option := range kind.Options {
			line := entry.add("p", "")
			line.add("code", plan.ShortName(kind, option)+"="+option.Format(option.Default))
			line.call("append", " "+option.Help+" It takes "+option.Allowed()+".")
		}
	}
}
