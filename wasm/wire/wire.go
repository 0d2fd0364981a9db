//go:build js

// Package wire is the edge between the page and a Web Worker, and the only place where a studio's
// jobs are anything but Go values. Both ends run the same binary, so a job's type says how to read it.
//
// It keeps to the light half of reflect. New, Set and Interface would link in the machinery for
// calling methods, and that is why a job holds no pointers.
package wire

import (
	"reflect"
	"syscall/js"
	"unsafe"

	"github.com/undercroft-maps/undercroft/wasm/bridge"
	"github.com/undercroft-maps/undercroft/wasm/paint"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// Expose lets a worker's script hand jobs to a studio of its own. web/src/page/worker.ts calls it.
func Expose() {
	var s studio.Studio
	bridge.Host.Set("answer", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		job := blankJob(arguments[0].Get("kind").String())
		decode(arguments[0].Get("job"), fieldsOf(job))
		var e encoder
		var done any
		if failure := s.Do(job, func() { done = e.encode(fieldsOf(job)) }); failure != nil {
			return map[string]any{"failure": e.encode(fieldsOf(failure))}
		}
		return map[string]any{"job": done, "transfer": e.bitmaps}
	}))
}

// Question returns a job as a message for the worker.
func Question(job studio.Job) any {
	return map[string]any{"kind": kindOf(job), "job": new(encoder).encode(fieldsOf(job))}
}

// Answer fills a job in from the worker's message.
func Answer(message js.Value, job studio.Job) (failure *studio.Failure) {
	if failed := message.Get("failure"); failed.Truthy() {
		failure = &studio.Failure{}
		decode(failed, fieldsOf(failure))
	} else {
		decode(message.Get("job"), fieldsOf(job))
	}
	return failure
}

func fieldsOf(pointer any) reflect.Value { return reflect.ValueOf(pointer).Elem() }

func kindOf(job studio.Job) string { return fieldsOf(job).Type().Name() }

func blankJob(kind string) studio.Job {
	for _, job := range studio.BlankJobs() {
		if kindOf(job) == kind {
			return job
		}
	}
	panic(kind + " is missing from studio.BlankJobs")
}

// asPicture returns nil unless a value is a picture.
func asPicture(v reflect.Value) *studio.Picture {
	if v.Type() != reflect.TypeFor[studio.Picture]() {
		return nil
	}
	return (*studio.Picture)(unsafe.Pointer(v.UnsafeAddr()))
}

// encoder turns Go values into plain JavaScript ones. It paints each picture that it meets, and
// lists the bitmaps, which are handed over and not copied.
type encoder struct{ bitmaps []any }

func (e *encoder) encode(v reflect.Value) any {
	switch kind, picture := v.Kind(), asPicture(v); {
	case picture != nil && picture.Scene == nil:
		return nil
	case picture != nil:
		bitmap := paint.Bitmap(picture.Scene)
		e.bitmaps = append(e.bitmaps, bitmap)
		return bitmap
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
	switch kind, picture := v.Kind(), asPicture(v); {
	case from.IsNull():
	case picture != nil:
		picture.Bitmap = from
	case kind == reflect.Struct:
		for i := range v.NumField() {
			decode(from.Get(v.Type().Field(i).Name), v.Field(i))
		}
	case kind == reflect.Slice, kind == reflect.Array:
		if kind == reflect.Slice {
			v.Grow(from.Length())
			v.SetLen(from.Length())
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
