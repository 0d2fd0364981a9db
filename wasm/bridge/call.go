//go:build js

// Package bridge exposes the generator to JavaScript. It converts, calls and copies bytes, and
// holds neither rules nor DOM code.
//
// A js.Func costs microseconds to call, and each js.Value a finalizer. So calls come in through
// WebAssembly exports, and requests and maps cross in Go's memory. web/src/call.ts is the other half.
package bridge

import (
	"errors"
	"strings"
	"syscall/js"
	"unsafe"

	"github.com/undercroft-maps/undercroft/core/param"
)

// Host is the object that the loader shares with this instance. Go adds to it.
var Host = js.Global().Get("undercroft")

// inbox is where JavaScript writes a request. Callers get 1 MB of it, and the rest is for the
// seed that goes with a request when its map is made again.
var inbox [1<<20 + 4096]byte

const fieldEnd = "\xff" // UTF-8 never holds this byte

// Handler answers one call. Its result is anything that js.ValueOf takes.
type Handler func(request []param.Pair) (any, error)

var handlers []Handler

// Handle gives a handler a number, and stores that on Host under its name.
func Handle(name string, handler Handler) {
	Host.Set("inboxAt", address(unsafe.Pointer(&inbox)))
	Host.Set("inboxSize", len(inbox))
	Host.Set(name, len(handlers))
	handlers = append(handlers, handler)
}

// Call runs a handler on the text in the inbox. It returns the address of a packet, or else 0,
// with the value or the error in Host.reply. Neither an error nor a panic stops the program.
//
//go:wasmexport call
func Call(handler, length int32) uint32 {
	defer replyToPanic()
	value, err := handlers[handler](readInbox(length))
	if err != nil {
		Host.Set("reply", failure(err))
	} else if packed, ok := value.(*packet); ok {
		return packed.address()
	} else {
		Host.Set("reply", object("value", value))
	}
	return 0
}

func readInbox(length int32) []param.Pair {
	text := string(inbox[:length])
	pairs := make([]param.Pair, strings.Count(text, fieldEnd)/2)
	for i := range pairs {
		pairs[i].Name, text, _ = strings.Cut(text, fieldEnd)
		pairs[i].Value, text, _ = strings.Cut(text, fieldEnd)
	}
	return pairs
}

func failure(err error) js.Value {
	reply := object("message", err.Error())
	if fault, ok := errors.AsType[*param.Error](err); ok {
		reply.Set("param", fault.Param)
		if fault.Line > 0 {
			reply.Set("line", fault.Line)
		}
	}
	return reply
}

func replyToPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	text, _ := cause.(string)
	if err, ok := cause.(error); ok {
		text = err.Error()
	}
	Host.Set("reply", object("message", "Undercroft failed: "+text))
}

func address(pointer unsafe.Pointer) uint32 { return uint32(uintptr(pointer)) }
