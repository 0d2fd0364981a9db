//go:build js

package page

import (
	"math"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/wasm/paint"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// keep holds on to a picture from the worker, and frees the one before.
func (v *viewer) keep(bitmap *element) {
	if v.bitmap != nil {
		v.bitmap.call("close")
	}
	v.bitmap = bitmap
}

// drawBitmap draws the worker's last picture where it belongs in the present window.
func (v *viewer) drawBitmap() {
	if v.bitmap == nil {
		return
	}
	from, to := v.Shown.Window, v.Window
	if v.Shown.Link != v.p.Map.Link {
		to = from // the window is already fitted to a map that has yet to come
	}
	context := paint.Resize(v.canvas.Value, to.Width, to.Height)
	zoom := to.Scale / from.Scale
	// On whole pixels a pan is a plain copy, which is quick and stays sharp.
	left, top := math.Floor((from.X-to.X)*to.Scale+0.5), math.Floor((from.Y-to.Y)*to.Scale+0.5)
	context.Call("clearRect", 0, 0, to.Width, to.Height)
	context.Call("drawImage", v.bitmap.Value, left, top, float64(from.Width)*zoom, float64(from.Height)*zoom)
}

// showPicture puts a job's picture on a canvas.
func showPicture(canvas *element, picture studio.Picture) {
	if picture.Scene != nil {
		paint.Scene(canvas.Value, picture.Scene)
		return
	}
	bitmap := wrap(picture.Bitmap.(js.Value))
	paint.Resize(canvas.Value, bitmap.whole("width"), bitmap.whole("height")).Call("drawImage", bitmap.Value, 0, 0)
	bitmap.call("close")
}
