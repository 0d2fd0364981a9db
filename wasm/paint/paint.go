//go:build js

// Package paint puts scenes on canvases, on the main thread or in a worker.
package paint

import (
	"slices"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

// Resize gives a canvas that many pixels, and returns its context.
func Resize(canvas js.Value, width, height int) js.Value {
	// Setting a size, even the same one, makes the browser allocate the canvas again.
	if canvas.Get("width").Int() != width || canvas.Get("height").Int() != height {
		canvas.Set("width", width)
		canvas.Set("height", height)
	}
	return canvas.Call("getContext", bridge.Word("2d"))
}

// Bitmap paints a scene off screen, and returns it as an ImageBitmap.
func Bitmap(scene *draw.Scene) js.Value {
	if offscreen.IsUndefined() {
		offscreen = newCanvas(scene.Width, scene.Height)
	}
	Scene(offscreen, scene)
	return offscreen.Call("transferToImageBitmap")
}

// offscreen is kept, since a new canvas costs about as much as a small scene.
var offscreen js.Value

func newCanvas(width, height int) js.Value {
	return js.Global().Get("OffscreenCanvas").New(width, height)
}

// Scene makes a canvas the size of a scene, and paints it.
func Scene(canvas js.Value, scene *draw.Scene) {
	context := Resize(canvas, scene.Width, scene.Height)
	context.Set("fillStyle", css(scene.Background))
	context.Call("fillRect", 0, 0, scene.Width, scene.Height)
	if scene.Bitmap != nil {
		paintBitmap(context, scene.Bitmap)
	}
	paintLayers(context, scene)
	if len(scene.Labels) > 0 {
		paintLabels(context, scene.Labels)
	}
}

func paintBitmap(context js.Value, bitmap *draw.Bitmap) {
	image := js.Global().Get("ImageData").New(bitmap.Columns, bitmap.Rows)
	js.CopyBytesToJS(image.Get("data"), bitmap.Pixels)
	if bitmap.Width == bitmap.Columns && bitmap.Height == bitmap.Rows {
		context.Call("putImageData", image, bitmap.X, bitmap.Y)
		return
	}
	scratch := newCanvas(bitmap.Columns, bitmap.Rows)
	scratch.Call("getContext", "2d").Call("putImageData", image, 0, 0)
	context.Set("imageSmoothingEnabled", false)
	context.Call("drawImage", scratch, bitmap.X, bitmap.Y, bitmap.Width, bitmap.Height)
}

func paintLayers(context js.Value, scene *draw.Scene) {
	var last draw.Layer // a context is told only what differs from the layer before
	var path js.Value
	for i, layer := range scene.Layers {
		if i == 0 || layer.Clipped != last.Clipped {
			context.Call("restore")
			context.Call("save")
			context.Call("scale", 1.0/draw.Subpixels, 1.0/draw.Subpixels)
			if last = (draw.Layer{Clipped: layer.Clipped}); layer.Clipped {
				context.Call("clip", path2D(scene.Clip))
			}
		}
		if !slices.Equal(layer.Path, last.Path) {
			path, last.Path = path2D(layer.Path), layer.Path
		}
		if layer.Width == 0 {
			context.Set("fillStyle", css(layer.Colour))
			context.Call("fill", path)
			continue
		}
		setStroke(context, layer, last)
		context.Call("stroke", path)
		last = layer
	}
	context.Call("restore")
}

// pathData is reused, so that painting leaves the collector little to do.
var pathData []byte

func path2D(path draw.Path) js.Value {
	pathData = path.AppendSVG(pathData[:0])
	return js.Global().Get("Path2D").New(string(pathData))
}

func setStroke(context js.Value, layer, last draw.Layer) {
	if layer.Colour != last.Colour {
		context.Set("strokeStyle", css(layer.Colour))
	}
	if layer.Width != last.Width {
		context.Set("lineWidth", layer.Width)
	}
	if layer.Round != last.Round || last.Width == 0 {
		lineCap, lineJoin := "butt", "bevel"
		if layer.Round {
			lineCap, lineJoin = "round", "round"
		}
		context.Set("lineCap", bridge.Word(lineCap))
		context.Set("lineJoin", bridge.Word(lineJoin))
	}
}

func css(colour draw.Colour) js.Value { return bridge.Word(colour.String()) }

// paintLabels scales one font, which playground.ts has the browser find ahead of time. Each new
// size of font would cost another search.
func paintLabels(context js.Value, labels []draw.Label) {
	const fontSize, font = 100, "bold 100px sans-serif"
	context.Set("font", bridge.Word(font))
	var last draw.Label
	for i, label := range labels {
		scale := label.Size / fontSize
		if label.Size != last.Size {
			context.Call("setTransform", scale, 0, 0, scale, 0, 0)
		}
		if label.Colour != last.Colour {
			context.Set("fillStyle", css(label.Colour))
		}
		if i == 0 || label.FromLeft != last.FromLeft {
			context.Set("textAlign", bridge.Word(alignment(label)))
		}
		context.Call("fillText", bridge.Word(label.Text), label.X/scale, label.Y/scale)
		last = label
	}
	context.Call("resetTransform")
}

func alignment(label draw.Label) string {
	if label.FromLeft {
		return "left"
	}
	return "center"
}
