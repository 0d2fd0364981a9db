//go:build js

package page

import (
	"strconv"
	"strings"
	"syscall/js"

	dom "honnef.co/go/js/dom/v2"

	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

// element is an element, or any other object of the browser's. nil is none.
//
// It remembers its text, and whatever attributes, classes and styles it was given, and does not write
// the same again. So a feature can say at each change how all of its parts should be: only the
// differences reach the browser, and a screen reader repeats nothing. That holds for one *element,
// so whatever is written often is found by inner.
//
// Finding and listening go round dom, here and in scope.go. Its QuerySelector and AddEventListener try
// every kind of element and event in turn, which links them all in: 54 KB more to download.
type element struct {
	dom.BasicHTMLElement
	written map[string]string
	inners  map[string]*element
}

func wrap(value js.Value) *element {
	if !value.Truthy() {
		return nil
	}
	e := &element{}
	e.BasicElement = &dom.BasicElement{BasicNode: &dom.BasicNode{Value: value}}
	return e
}

var (
	host     = wrap(bridge.Host)
	window   = wrap(js.Global().Get("globalThis"))
	location = dom.URLUtils{Value: js.Global().Get("location")}
)

func pixelRatio() float64 { return window.number("devicePixelRatio") }

func prefers(query string) bool { return window.call("matchMedia", query).is("matches") }

// construct makes an object of one of the browser's classes.
func construct(class string, arguments ...any) *element {
	return wrap(window.Get(class).New(arguments...))
}

func (e *element) get(property string) string { return e.Get(property).String() }

func (e *element) is(property string) bool { return e.Get(property).Truthy() }

func (e *element) number(property string) float64 { return e.Get(property).Float() }

func (e *element) whole(property string) int { return e.Get(property).Int() }

func (e *element) object(property string) *element { return wrap(e.Get(property)) }

// set always writes, since the user can change a property such as a value.
func (e *element) set(property string, value any) { e.Set(property, value) }

// call calls a method, and returns its result if that is an object.
func (e *element) call(method string, arguments ...any) *element {
	return wrap(e.Call(method, arguments...))
}

func (e *element) find(selector string) *element { return e.call("querySelector", selector) }

func (e *element) closest(selector string) *element { return e.call("closest", selector) }

func (e *element) all(selector string) []*element {
	list := e.call("querySelectorAll", selector)
	found := make([]*element, list.Length())
	for i := range found {
		found[i] = wrap(list.Index(i))
	}
	return found
}

// inner finds, once, an element that lasts as long as this one.
func (e *element) inner(selector string) *element {
	if e.inners == nil {
		e.inners = map[string]*element{}
	}
	if e.inners[selector] == nil {
		e.inners[selector] = e.find(selector)
	}
	return e.inners[selector]
}

// changes notes what is about to be written under a name, and reports whether that is new.
func (e *element) changes(name, value string) bool {
	if e.written == nil {
		e.written = map[string]string{}
	}
	old, known := e.written[name]
	e.written[name] = value
	return !known || old != value
}

// attribute sets one, or removes it for "".
func (e *element) attribute(name, value string) {
	switch {
	case !e.changes(name, value):
	case value == "":
		e.RemoveAttribute(name)
	default:
		e.SetAttribute(name, value)
	}
}

// flag sets an attribute, such as ARIA's, that is "true" or "false".
func (e *element) flag(name string, on bool) { e.attribute(name, strconv.FormatBool(on)) }

func (e *element) show(shown bool) {
	if e.changes("hidden", strconv.FormatBool(shown)) {
		e.set("hidden", !shown)
	}
}

func (e *element) toggle(class string, on bool) {
	if e.changes("."+class, strconv.FormatBool(on)) {
		e.object("classList").call("toggle", class, on)
	}
}

// style sets a CSS property through the object model, which a content security policy allows.
func (e *element) style(property, value string) {
	if e.changes(property+":", value) {
		e.Style().SetProperty(property, value, "")
	}
}

// place sets an element's box, in CSS pixels.
func (e *element) place(left, top, width, height float64) {
	e.Style().Set("cssText", "left:"+px(left)+";top:"+px(top)+";width:"+px(width)+";height:"+px(height))
}

func px(pixels float64) string { return decimal(pixels) + "px" }

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', 4, 64) }

// content is the name under which an element remembers what it holds.
const content = ""

func (e *element) setText(text string) {
	if e.changes(content, text) {
		e.SetTextContent(text)
	}
}

// fill gives texts to inner elements. It takes a selector and a text in turn.
func (e *element) fill(selectorsAndTexts ...string) *element {
	for i := 0; i < len(selectorsAndTexts); i += 2 {
		e.inner(selectorsAndTexts[i]).setText(selectorsAndTexts[i+1])
	}
	return e
}

func (e *element) empty() {
	delete(e.written, content)
	e.SetTextContent("")
}

// renew empties an element and reports so, unless it was last filled from the same texts.
func (e *element) renew(texts []string) bool {
	changed := e.changes(content, strings.Join(texts, "\n"))
	if changed {
		e.SetTextContent("")
	}
	return changed
}

// setChildren makes the element hold one with that tag for each text.
func (e *element) setChildren(tag string, texts []string) {
	if e.renew(texts) {
		for _, text := range texts {
			e.add(tag, text)
		}
	}
}

// add appends a new element that holds some text.
func (e *element) add(tag, text string) *element {
	child := window.object("document").call("createElement", tag)
	child.setText(text)
	e.adopt(child)
	return child
}

// addValue appends an option or a button.
func (e *element) addValue(tag, text, value string) { e.add(tag, text).set("value", value) }

// adopt moves an element to the end of this one.
func (e *element) adopt(child *element) { e.call("append", child.Value) }

func (e *element) focused() bool { return e.Matches(":focus") }

// reveal scrolls no further than it must to show the element.
func (e *element) reveal() { e.call("scrollIntoView", map[string]any{"block": "nearest"}) }
