package main

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/undercroft-maps/undercroft/web/share"
)

// serve serves the built site and the share service on loopback until the program is stopped.
func serve(built site, dir string, port int) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w\nChoose another port with: make run PORT=%d", err, port%65535+1)
	}
	fmt.Printf("Undercroft is at http://%s/\n", listener.Addr())
	page := share.Announce(built["index.html"]) // its script names the binary, so it changes with the generator
	service := share.Service{Page: page, Build: buildName(page), Files: staticFiles(dir, share.Announce(built["embed.html"]))}
	server := http.Server{Handler: service, ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}

// staticFiles serves a folder, with another embed.html, to any origin, as the widget needs. It has
// browsers ask again each time, so that a new build shows at once.
func staticFiles(dir string, embedPage []byte) http.Handler {
	files := http.NewServeMux()
	files.Handle("/", http.FileServer(http.Dir(dir)))
	files.HandleFunc("/embed.html", func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "embed.html", time.Time{}, bytes.NewReader(embedPage))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})
}
