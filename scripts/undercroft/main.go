// Undercroft makes dungeon maps from flags, a link, a plan or a settings file.
// Run it with --help for its flags.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
)

// console is where the command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	os.Exit(run(context.Background(), os.Args[1:], console{os.Stdin, os.Stdout, os.Stderr}))
}

// The exit statuses.
const (
	done    = 0
	failed  = 1 // the map could not be made or written
	misused = 2 // the arguments, or a file that they name, could not be understood
)

func run(ctx context.Context, args []string, c console) int {
	status := misused
	request, err := readRequest(args, c)
	if err == nil && request != nil {
		status = failed
		if request.output != "" {
			// An interrupt must not stop the program before it has cleared up an unfinished file.
			var stop context.CancelFunc
			ctx, stop = signal.NotifyContext(ctx, stopSignals()...)
			defer stop()
		}
		err = request.fulfil(ctx, c)
	}
	if err != nil {
		fmt.Fprintln(c.err, "undercroft:", err)
		return status
	}
	return done
}

// stopSignals lists the signals that would end the program. Under nohup a hang-up is not one.
func stopSignals() []os.Signal {
	return append(slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored), syscall.SIGTERM, syscall.SIGPIPE)
}
