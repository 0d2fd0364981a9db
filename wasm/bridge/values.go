//go:build js

package bridge

import (
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/param"
)

// object makes a JavaScript object from names and values in turn. Unlike js.ValueOf on a map,
// it keeps their order.
func object(namesAndValues ...any) js.Value {
	made := js.ValueOf(map[string]any(nil))
	for i := 0; i < len(namesAndValues); i += 2 {
		made.Set(namesAndValues[i].(string), namesAndValues[i+1])
	}
	return made
}

// Bytes copies bytes into a new Uint8Array.
func Bytes(bytes []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	return array
}

func stringList(words []string) []any {
	list := make([]any, len(words))
	for i, word := range words {
		list[i] = word
	}
	return list
}

// typed returns a parameter's value as JavaScript would write it.
func typed(spec *param.Spec, value param.Value) any {
	switch spec.Type {
	case param.Int:
		return value.Low
	case param.Range:
		return []any{value.Low, value.High}
	case param.Bool:
		return value.Low != 0
	default:
		return value.Text
	}
}
