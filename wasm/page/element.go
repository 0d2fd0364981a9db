//go:build js

package page

import (
	"strconv"
	"strings"
	"syscall/js"

	dom "honnef.co/go/js/dom/v2"

	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

// element is an element or a shadow root. It is built from dom's concrete types because dom's Wrap
// functions try every kind of element in turn, which links all of them in: 47 KB more to download.
type element struct{ *dom.BasicHTMLElement }

func wrap(value js.Value) element {
	return element{&dom.BasicHTMLElement{BasicElement: &dom.BasicElement{BasicNode: &dom.BasicNode{Value: value}}}}
}

func (e element) exists() bool { return e.Truthy() }

func (e element) find(selector string) element { return wrap(e.Call("querySelector", selector)) }

func (e element) closest(selector string) element { return wrap(e.Call("closest", selector)) }

func (e element) all(selector string) []element {
	list := e.Call("querySelectorAll", selector)
	found := make([]element, list.Length())
	for i := range found {
		found[i] = wrap(list.Index(i))
	}
	return found
}

func (e element) get(property string) string { return e.Get(property).String() }

func (e element) is(property string) bool { return e.Get(property).Truthy() }

func (e element) number(property string) float64 { return e.Get(property).Float() }

func (e element) set(property string, value any) { e.Set(property, value) }

func (e element) do(method string) { e.Call(method) }

// setFlag sets an attribute, such as ARIA's, that is "true" or "false".
func (e element) setFlag(name string, on bool) { e.SetAttribute(name, strconv.FormatBool(on)) }

func (e element) setText(text string) {
	// Writing the same text again would make a screen reader say it again.
	if e.TextContent() != text {
		e.SetTextContent(text)
	}
}

func (e element) show(shown bool) { e.Set("hidden", !shown) }

// toggle writes nothing if the class is as it should be, whereas add and remove always do.
func (e element) toggle(class string, on bool) {
	e.Get("classList").Call("toggle", bridge.Word(class), on)
}

// style sets a CSS property through the object model, which a content security policy allows.
func (e element) style(property string, value any) {
	e.Style().Call("setProperty", bridge.Word(property), value)
}

func (e element) focused() bool { return e.Matches(":focus") }

// add appends a new element that holds some text.
func (e element) add(tag, text string) element {
	child := wrap(e.Get("ownerDocument").Call("createElement", tag))
	child.setText(text)
	e.Call("appendChild", child.Value) // dom's takes an interface, which links in the formatting of times
	return child
}

// setLines makes the element hold a paragraph for each line.
func (e element) setLines(lines []string) { e.setChildren("p", lines) }

// setItems makes a list hold an item for each line.
func (e element) setItems(lines []string) { e.setChildren("li", lines) }

func (e element) setChildren(tag string, lines []string) {
	if e.TextContent() == strings.Join(lines, "") {
		return
	}
	e.setText("")
	for _, line := range lines {
		e.add(tag, line)
	}
}

// addOption appends a choice to a select.
func (e element) addOption(value, title string) { e.add("option", title).set("value", value) }

// global returns a property of the window, which has the same helpers as an element.
func global(name string) element { return wrap(js.Global().Get(name)) }

func pixelRatio() float64 { return window.number("devicePixelRatio") }

func prefers(query string) bool { return wrap(window.Call("matchMedia", query)).is("matches") }

var (
	window    = global("globalThis")
	location  = dom.URLUtils{Value: js.Global().Get("location")}
	undefined = js.Undefined()
)
