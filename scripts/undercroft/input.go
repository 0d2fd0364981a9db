package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
)

// inputs reads the command's files, and remembers them so that none is written over.
type inputs struct {
	stdin io.Reader
	files []os.FileInfo
	// heldLink is set once the settings have come from the link in an export.
	heldLink bool
}

// read hands over the bytes of a file, or of standard input for -.
func (in *inputs) read(path string, use func(*bufio.Reader) error) error {
	source := in.stdin
	if path == "-" {
		path = "standard input"
	} else {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	if file, ok := source.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if in.files = append(in.files, info); info.Size() > maxSettingsBytes {
				return fmt.Errorf("%s: %w", path, errTooLarge)
			}
		}
	}
	if err := use(bufio.NewReader(source)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// decoded reads text in UTF-8, or as its byte-order mark says.
func decoded(source io.Reader) io.Reader {
	return transform.NewReader(source, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// spare refuses a path that leads to one of the files that were read.
func (in *inputs) spare(path string) error {
	info, _ := os.Stat(path)
	for _, file := range in.files {
		if os.SameFile(info, file) {
			return fmt.Errorf("%s is this command's input, and would be lost; give --output another name", path)
		}
	}
	return nil
}

// readAtMost stops one byte past the limit.
func readAtMost(source io.Reader, limit int64) (string, error) {
	var text strings.Builder
	_, err := io.Copy(&text, io.LimitReader(source, limit+1))
	return text.String(), err
}

// plan returns a plan file's pairs: the plan, and any seed and rerolls that were saved with it.
func (in *inputs) plan(path string) (pairs []param.Pair, err error) {
	err = in.read(path, func(source *bufio.Reader) error {
		text, err := readAtMost(decoded(source), 2*plan.MaxBytes) // the parser refuses a plan that is too long
		if err == nil {
			pairs, err = link.ReadPlanFile(text)
		}
		return err
	})
	return pairs, err
}
