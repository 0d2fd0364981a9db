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
	frame, text, mark element
	// held is the text on view, as it was before the key that comes next.
	held string
	// undo stands in for the browser's, which loses its place whenever the page changes the text.
	undo session.Undo[string]
}

func startEditor(p *page) {
	e := &editor{p: p, text: p.part("plan"), mark: p.part("plan-mark")}
	e.frame = e.text.closest(".editor")
	p.on(e.text, "input", e.typed)
	p.on(e.text, "keydown", e.key)
	p.on(e.text, "beforeinput", func(input event) { // from a menu, or a phone
		e.step(input, map[string]int{"historyUndo": -1, "historyRedo": 1}[input.text("inputType")])
	})
	p.when(e.text, "pointerdown", e.undo.EndRun)
	p.when(p.part("restore-plan"), "click", func() {
		draft, _ := p.Shelf.DraftAfter(e.held)
		p.RunPlan(draft)
	})
	p.when(p.part("save-plan"), "click", func() { p.savePlan(e.held) })

	examples := p.part("examples")
	for _, example := range plan.Examples {
		examples.addOption(example.Text, example.Title)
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

func (e *editor) key(press event) {
	if (press.is("ctrlKey") || press.is("metaKey")) && !press.is("altKey") {
		by := map[string]int{"z": -1, "y": 1}[strings.ToLower(press.text("key"))]
		if press.is("shiftKey") {
			by = max(-by, 0)
		}
		e.step(press, by)
	}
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
	e.text.Call("setSelectionRange", len(after), len(after))
}

// hold takes a new text, and sizes the editor to it.
func (e *editor) hold(text, run string) {
	e.held = text
	e.undo.Record(text, run)
	var numbers []byte
	lines, columns := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		lines, columns = lines+1, max(columns, len(line))
		numbers = append(strconv.AppendInt(numbers, int64(lines), 10), '\n')
	}
	e.frame.style("--columns", columns)
	e.text.style("--lines", lines)
	e.p.part("plan-numbers").setText(string(numbers))
	// The list stays on an example for as long as that is the text, so that arrow keys go on to the next.
	e.p.part("examples").set("selectedIndex", 1+slices.IndexFunc(plan.Examples, func(example plan.Example) bool { return example.Text == text }))
}

func (e *editor) refresh() {
	p := e.p
	if p.part("plan-panel").is("hidden") {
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
	e.text.SetAttribute("aria-invalid", strconv.FormatBool(fault != ""))
	e.mark.toggle("wrong", fault != "")
	e.mark.style("--line-number", line)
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

func (e *editor) listSteps(list element) {
	list.setText("")
	for _, kind := range plan.Steps {
		entry := e.p.addEntry(list, kind.Name)
		entry.setText(kind.Help)
		for _, option := range kind.Options {
			line := entry.add("p", "")
			line.add("code", plan.ShortName(kind, option)+"="+option.Format(option.Default))
			line.Call("append", " "+option.Help+" It takes "+option.Allowed()+".")
		}
	}
}
