//go:build js

// Package paint puts scenes on canvases, on the main thread or in a worker.
package paint

import (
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
	canvas := offscreen(scene.Width, scene.Height)
	Scene(canvas, scene)
	return canvas.Call("transferToImageBitmap")
}

func offscreen(width, height int) js.Value {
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
	scratch := offscreen(bitmap.Columns, bitmap.Rows)
	image := js.Global().Get("ImageData").New(bitmap.Columns, bitmap.Rows)
	js.CopyBytesToJS(image.Get("data"), bitmap.Pixels)
	scratch.Call("getContext", "2d").Call("putImageData", image, 0, 0)
	context.Set("imageSmoothingEnabled", false)
	context.Call("drawImage", scratch, bitmap.X, bitmap.Y, bitmap.Width, bitmap.Height)
}

func paintLayers(context js.Value, scene *draw.Scene) {
	path2D := js.Global().Get("Path2D")
	var data string
	var path js.Value
	var b brush
	begin := func() {
		context.Call("save")
		context.Call("scale", 1.0/draw.Subpixels, 1.0/draw.Subpixels)
		b = brush{context: context}
	}
	begin()
	clipped := false
	for i := range scene.Layers {
		layer := &scene.Layers[i]
		if layer.Clipped != clipped {
			context.Call("restore")
			begin()
			if clipped = layer.Clipped; clipped {
				context.Call("clip", path2D.New(scene.Clip))
			}
		}
		if i == 0 || layer.Path != data {
			data, path = layer.Path, path2D.New(layer.Path)
		}
		b.paint(layer, path)
	}
	context.Call("restore")
}

// brush paints layers, and tells its context only how a stroke differs from the last.
type brush struct {
	context js.Value
	stroke  draw.Layer
}

func (b *brush) paint(layer *draw.Layer, path js.Value) {
	context, last := b.context, b.stroke
	if layer.Width == 0 {
		context.Set("fillStyle", css(layer.Colour))
		context.Call("fill", path)
		return
	}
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
	context.Call("stroke", path)
	b.stroke = *layer
}

func css(colour draw.Colour) js.Value { return bridge.Word(colour.String()) }

// paintLabels scales one font, which playground.ts has the browser find ahead of time. Each new
// size of font would cost another search.
func paintLabels(context js.Value, labels []draw.Label) {
	const fontSize, font = 100, "bold 100px sans-serif"
	context.Set("font", bridge.Word(font))
	context.Set("textAlign", bridge.Word("center"))
	var last draw.Label
	for _, label := range labels {
		scale := label.Size / fontSize
		if label.Size != last.Size {
			context.Call("setTransform", scale, 0, 0, scale, 0, 0)
		}
		if label.Colour != last.Colour {
			context.Set("fillStyle", css(label.Colour))
		}
		if label.FromLeft != last.FromLeft {
			context.Set("textAlign", bridge.Word(map[bool]string{false: "center", true: "left"}[label.FromLeft]))
		}
		context.Call("fillText", bridge.Word(label.Text), label.X/scale, label.Y/scale)
		last = label
	}
	context.Call("resetTransform")
}
