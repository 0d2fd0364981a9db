//go:build js

// Package wire is the edge between the page and a Web Worker, and the only place where a studio's
// jobs are anything but Go values. Both ends run the same binary, so a job's type says how to read it.
package wire

import (
	"reflect"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/wasm/bridge"
	"github.com/undercroft-maps/undercroft/wasm/paint"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// Expose lets a worker's script hand jobs to a studio of its own. web/src/page/worker.ts calls it.
func Expose() {
	var s studio.Studio
	bridge.Host.Set("answer", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		job := blankJob(arguments[0].Get("kind").String())
		decode(arguments[0].Get("job"), reflect.ValueOf(job).Elem())
		var e encoder
		var done any
		failure := s.Do(job, func() { done = e.encode(reflect.ValueOf(job)) })
		return map[string]any{"job": done, "failure": e.encode(reflect.ValueOf(failure)), "transfer": e.bitmaps}
	}))
}

// Question returns a job as a message for the worker.
func Question(job studio.Job) any {
	return map[string]any{"kind": kindOf(job), "job": new(encoder).encode(reflect.ValueOf(job))}
}

// Answer fills a job in from the worker's message.
func Answer(message js.Value, job studio.Job) (failure *studio.Failure) {
	if decode(message.Get("failure"), reflect.ValueOf(&failure).Elem()); failure == nil {
		decode(message.Get("job"), reflect.ValueOf(job).Elem())
	}
	return failure
}

func kindOf(job studio.Job) string { return reflect.TypeOf(job).Elem().Name() }

func blankJob(kind string) studio.Job {
	for _, job := range studio.Jobs {
		if kindOf(job) == kind {
			return reflect.New(reflect.TypeOf(job).Elem()).Interface().(studio.Job)
		}
	}
	panic(kind + " is missing from studio.Jobs")
}

// encoder turns Go values into plain JavaScript ones. It paints each picture that it meets, and
// lists the bitmaps, which are handed over and not copied.
type encoder struct{ bitmaps []any }

func (e *encoder) encode(v reflect.Value) any {
	switch kind := v.Kind(); {
	case v.Type() == pictureType:
		bitmap := paint.Bitmap(v.Interface().(studio.Picture).Scene)
		e.bitmaps = append(e.bitmaps, bitmap)
		return bitmap
	case kind == reflect.Pointer && v.IsNil():
		return nil
	case kind == reflect.Pointer:
		return e.encode(v.Elem())
	case kind == reflect.Struct:
		object := map[string]any{}
		for i := range v.NumField() {
			object[v.Type().Field(i).Name] = e.encode(v.Field(i))
		}
		return object
	case kind == reflect.Slice, kind == reflect.Array:
		array := make([]any, v.Len())
		for i := range array {
			array[i] = e.encode(v.Index(i))
		}
		return array
	case kind == reflect.String:
		return v.String()
	case kind == reflect.Bool:
		return v.Bool()
	case v.CanInt():
		return v.Int()
	case v.CanUint():
		return v.Uint()
	}
	return v.Float()
}

func decode(from js.Value, v reflect.Value) {
	switch kind := v.Kind(); {
	case from.IsNull():
	case v.Type() == pictureType:
		v.Set(reflect.ValueOf(studio.Picture{Bitmap: from}))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		decode(from, v.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			decode(from.Get(v.Type().Field(i).Name), v.Field(i))
		}
	case kind == reflect.Slice, kind == reflect.Array:
		if kind == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), from.Length(), from.Length()))
		}
		for i := range v.Len() {
			decode(from.Index(i), v.Index(i))
		}
	case kind == reflect.String:
		v.SetString(from.String())
	case kind == reflect.Bool:
		v.SetBool(from.Bool())
	case v.CanInt():
		v.SetInt(int64(from.Float()))
	case v.CanUint():
		v.SetUint(uint64(from.Float()))
	default:
		v.SetFloat(from.Float())
	}
}

var pictureType = reflect.TypeFor[studio.Picture]()
