//go:build js

// Command edge is the share service as a Cloudflare Worker. web/src/edge.ts starts it once and
// hands it request after request, so nothing here waits on anything outside Go.
package main

import (
	"log"
	"net/http"
	"runtime/debug"
	"syscall/js"

	"github.com/syumai/workers"

	"github.com/undercroft-maps/undercroft/web/share"
)

// heapTarget makes the collector work harder well before the Worker's 128 MB, since WebAssembly
// never gives memory back.
const heapTarget = 32 << 20

func main() {
	debug.SetMemoryLimit(heapTarget)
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
		defer func() {
			if cause := recover(); cause != nil {
				log.Printf("%s: %v", r.URL, cause)
				clear(w.Header())
				http.Error(wholeBody{w}, "the map could not be made", http.StatusInternalServerError)
			}
		}()
		wholeBody{w}.hand(js.Null())
		service.ServeHTTP(wholeBody{w}, r)
	}))
	select {}
}

// wholeBody hands the body to JavaScript in one piece, and so takes one Write for each response.
// The library's own body is a stream, whose end it takes for the end of the program.
type wholeBody struct{ http.ResponseWriter }

func (w wholeBody) Write(body []byte) (int, error) {
	bytes := js.Global().Get("Uint8Array").New(len(body))
	w.hand(bytes)
	return js.CopyBytesToJS(bytes, body), nil
}

func (w wholeBody) hand(body js.Value) {
	w.ResponseWriter.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(body)
}
