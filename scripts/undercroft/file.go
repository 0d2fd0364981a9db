package main

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// writeWhole writes a file beside its place and then moves it there, so that a failure leaves
// what was there before.
func writeWhole(ctx context.Context, path string, write func(io.Writer) error) error {
	if err := replace(ctx, path, write); err != nil {
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err // its path is the draft's
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replace(ctx context.Context, path string, write func(io.Writer) error) error {
	old, _ := os.Stat(path)
	if old != nil {
		// Opening refuses a file that is read-only, which a move would not.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() {
			return fill(ctx, file, write) // a device or a pipe cannot be replaced
		}
		file.Close()
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	draft := filepath.Join(filepath.Dir(path), ".undercroft-"+rand.Text())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	if err := fill(ctx, file, write); err != nil {
		return err
	}
	if old != nil {
		if err := os.Chmod(draft, old.Mode().Perm()); err != nil {
			return err
		}
	}
	return os.Rename(draft, path)
}

// fill writes and closes a file.
func fill(ctx context.Context, file *os.File, write func(io.Writer) error) error {
	_, err := unlessStopped(ctx, func() (any, error) { return nil, buffered(file, write) })
	if closing := file.Close(); err == nil {
		return closing
	}
	return err
}

func buffered(w io.Writer, write func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(w, 64<<10)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

// unlessStopped waits for some work only until the command is interrupted. The work ends with the program.
func unlessStopped[T any](ctx context.Context, work func() (T, error)) (none T, err error) {
	var result T
	finished := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		finished <- err
	}()
	select {
	case <-ctx.Done():
		return none, context.Cause(ctx)
	case err = <-finished:
		return result, cmp.Or(context.Cause(ctx), err)
	}
}
