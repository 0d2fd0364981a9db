//go:build js

// Command edge is the share service as a Cloudflare Worker. web/src/edge.ts starts it once and
// hands it request after request, so nothing here waits on anything outside Go.
package main

import (
	"log"
	"net/http"
	"runtime/debug"
	"strconv"
	"syscall/js"

	"github.com/syumai/workers"

	"github.com/undercroft-maps/undercroft/web/share"
)

// mostGarbagePercent keeps the heap close to what is in use, since a Worker has 128 MB and WebAssembly never
// gives memory back. Under a fixed limit, a request that needed more would do little but collect.
const mostGarbagePercent = 25

func main() {
	debug.SetGCPercent(mostGarbagePercent)
	host := js.Global().Get("undercroft")
	service := share.Service{
		Page:  []byte(host.Get("page").String()),
		Build: host.Get("build").String(),
		Files: http.NotFoundHandler(), // Cloudflare has looked among the static files already
	}
	host.Set("cacheKey", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		request, err := http.NewRequest(arguments[0].String(), arguments[1].String(), nil)
		if err != nil {
			return ""
		}
		return service.CacheKey(request)
	}))
	workers.ServeNonBlock(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := &gathering{ResponseWriter: w}
		defer func() {
			if cause := recover(); cause != nil {
				log.Printf("%s: %v", r.URL, cause)
				clear(w.Header())
				answer.pieces = nil
				http.Error(answer, "the map could not be made", http.StatusInternalServerError)
			}
			answer.handOver()
		}()
		service.ServeHTTP(answer, r)
	}))
	select {}
}

// gathering keeps a body in JavaScript's memory, which unlike Go's is given back, and hands it over
// whole. The library's own body is a stream, whose end it takes for the end of the program.
type gathering struct {
	http.ResponseWriter
	pieces []any
}

func (g *gathering) Write(bytes []byte) (int, error) {
	piece := js.Global().Get("Uint8Array").New(len(bytes))
	g.pieces = append(g.pieces, piece)
	return js.CopyBytesToJS(piece, bytes), nil
}

func (g *gathering) handOver() {
	body := js.Null()
	if g.pieces != nil {
		body = js.Global().Get("Blob").New(g.pieces)
		g.Header().Set("Content-Length", strconv.Itoa(body.Get("size").Int())) // a HEAD has no body to tell it
	}
	g.ResponseWriter.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(body)
}
