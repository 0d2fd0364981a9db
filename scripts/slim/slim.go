// Package slim makes a WebAssembly binary of Go's a third smaller after gzip, and faster, once it is linked. The
// program does what it did, with every check and the stock runtime. Only its stack traces lose their names and lines.
//
// It relies on how one release of Go lays out functions and tables. To move to another, change release,
// and run this package's test and the catalogue's.
package slim

import (
	"errors"
	"go/version"
	"runtime"
	"slices"
)

// release is the one whose binaries this package understands.
const release = "go1.26"

var errLayout = errors.New("the binary is not laid out as " + release + " lays it out")

// Toolchain names the Go to compile with, for GOTOOLCHAIN: this one if it is of the release, or one that the go command fetches.
func Toolchain() string {
	if version.Lang(runtime.Version()) == release {
		return "auto"
	}
	return release + ".8"
}

// Binary returns a module reworked.
func Binary(module []byte) ([]byte, error) {
	sections := readSections(module)
	memory, err := readMemory(sections.content(dataSection))
	if err != nil {
		return nil, err
	}
	table, err := findRecords(memory)
	if err != nil {
		return nil, err
	}
	bodies, panics := sections.content(codeSection), table.panics(sections.imports())
	count := bodies.number()
	if count != len(table.records) {
		return nil, errLayout
	}
	code := appendNumber(nil, count)
	for _, r := range table.records {
		code = appendSized(code, rework(bodies.take(bodies.number()), r, panics))
	}
	table.pack()
	sections.replace(codeSection, code)
	sections.replace(dataSection, joinedSegments(memory))
	return sections.appendTo(slices.Clone(module[:headerSize])), nil
}

// rework returns a function's new body, and brings its record into line. One that it cannot follow stays as it is.
func rework(body []byte, r *record, panics panicking) []byte {
	if r.Flags&assembly != 0 {
		return body // the runtime counts on the pcs of some, such as goexit
	}
	f, ok := readFunction(body, r.defers())
	if !ok {
		return body
	}
	f.sharePanics(panics)
	f.foldAddresses()
	f.reorder()
	oldPCs, numbered := f.numberCalls(r.address(), r.defers())
	reworked, written := f.write()
	if !numbered || !written {
		return body
	}
	r.renumber(oldPCs)
	return reworked
}
