// Command site builds the static site, serves it, and packs it for release.
// Run it from the top of the repository, as the Makefile does.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
)

const usage = "usage: site build | serve [-port N] | package | edge"

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("site: ", err)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New(usage)
	}
	flags := flag.NewFlagSet(args[0], flag.ExitOnError)
	dir := flags.String("dir", "dist", "the `folder` that holds the built site")
	port := flags.Int("port", 8080, "the port to serve on; 0 picks a free one")
	names := flags.Bool("names", false, "keep Go's function names, for profiling")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	// Every command starts from a fresh build.
	commands := map[string]func(built site) error{
		"build":   func(site) error { return nil },
		"edge":    edge,
		"package": pack,
		"serve":   func(built site) error { return serve(built, *dir, *port) },
	}
	command, known := commands[args[0]]
	if !known {
		return fmt.Errorf("unknown command %q\n%s", args[0], usage)
	}
	built, overLimit := build(*names)
	if overLimit != nil && !errors.Is(overLimit, errTooLarge) {
		return overLimit
	}
	// Another release of Go may make a larger binary. That fails the command, but only once its
	// work is done, so that it keeps nobody from the playground.
	if err := built.write(*dir); err != nil {
		return err
	}
	return errors.Join(command(built), overLimit)
}
