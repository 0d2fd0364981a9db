//go:build js

package bridge

import (
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
)

func styles([]param.Pair) (any, error) {
	var all []any
	for _, s := range core.Styles() {
		var params []any
		for _, spec := range s.Specs() {
			params = append(params, describeSpec(spec))
		}
		all = append(all, object("name", s.Name, "title", s.Title, "help", s.Help, "params", params))
	}
	return all, nil
}

func describeSpec(spec *param.Spec) js.Value {
	described := object("name", spec.Name, "label", spec.Label, "type", string(spec.Type),
		"default", typed(spec, spec.Default), "help", spec.Help)
	switch spec.Type {
	case param.Int, param.Range, param.Text:
		described.Set("min", spec.Min)
		described.Set("max", spec.Max)
	case param.Choice:
		described.Set("choices", stringList(spec.Choices))
	}
	return described
}
