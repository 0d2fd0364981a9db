package export

import (
	"bufio"
	"cmp"
	"fmt"
	"hash/crc32"
	"html"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
)

// MaxSVGCells is the largest map, by area, that is written as SVG. Viewers stall on more.
const MaxSVGCells = 512 * 512

func svgLimits(_ Options, width, height int) error {
	return refuseOver(MaxSVGCells, "svg", width, height)
}

func writeSVG(w *bufio.Writer, j job) error {
	// An SVG can be enlarged, so a small one is drawn at a size that has every detail.
	const usualCell, detailedCell = 32, 24
	cell := cmp.Or(j.Cell, usualCell)
	p := j.toScale(max(cell, detailedCell))
	writeSVGFile(w, p, p.Drawing.Scene(p.Options, p.Window), j.toScale(cell).Window, j.stem())
	return nil
}

// writeSVGFile writes a picture's scene, to be shown at the size of a window.
func writeSVGFile(w *bufio.Writer, p raster.Picture, scene *draw.Scene, size draw.Window, title string) {
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" role="img">`+"\n",
		size.Width, size.Height, scene.Width, scene.Height)
	fmt.Fprintf(w, "<title>%s</title>\n<desc>%s</desc>\n", html.EscapeString(title), html.EscapeString(p.Source))
	writeSVGBackground(w, scene)
	writeSVGMarks(w, scene, p.Progress)
	w.WriteString("</svg>\n")
}

func writeSVGBackground(w *bufio.Writer, scene *draw.Scene) {
	fmt.Fprintf(w, `<rect width="%d" height="%d" %s/>`+"\n", scene.Width, scene.Height, svgPaint("fill", scene.Background))
}

func writeSVGMarks(w *bufio.Writer, scene *draw.Scene, progress func(done, total int)) {
	writeSVGLayers(w, scene, progress)
	fmt.Fprintln(w, `<g font-family="sans-serif" font-weight="bold" text-anchor="middle">`)
	for _, label := range scene.Labels {
		style := svgPaint("fill", label.Colour)
		if label.FromLeft {
			style += ` text-anchor="start"`
		}
		fmt.Fprintf(w, `<text x="%g" y="%g" font-size="%g" %s>%s</text>`+"\n",
			label.X, label.Y, label.Size, style, html.EscapeString(label.Text))
	}
	w.WriteString("</g>\n")
}

func writeSVGLayers(w *bufio.Writer, scene *draw.Scene, progress func(done, total int)) {
	data := scene.Clip.AppendSVG(nil)
	// Maps set inline in one page must not share an id.
	clip := fmt.Sprintf("floor-%08x", crc32.ChecksumIEEE(data))
	fmt.Fprintf(w, `<g transform="scale(%g)" fill="none" stroke-linejoin="bevel">`+"\n", 1.0/draw.Subpixels)
	if slices.ContainsFunc(scene.Layers, func(layer draw.Layer) bool { return layer.Clipped }) {
		fmt.Fprintf(w, `<clipPath id="%s"><path d="%s"/></clipPath>`+"\n", clip, data)
	}
	for i, layer := range scene.Layers {
		style := svgPaint("fill", layer.Colour)
		if layer.Width > 0 {
			style = fmt.Sprintf(`%s stroke-width="%d"`, svgPaint("stroke", layer.Colour), layer.Width)
		}
		if layer.Round {
			style += ` stroke-linecap="round" stroke-linejoin="round"`
		}
		if layer.Clipped {
			style += ` clip-path="url(#` + clip + `)"`
		}
		data = layer.Path.AppendSVG(data[:0])
		w.WriteString("<path " + style + ` d="`)
		w.Write(data) // fmt would copy it first
		w.WriteString(`"/>` + "\n")
		progress(i+1, len(scene.Layers))
	}
	fmt.Fprintln(w, "</g>")
}

// svgPaint gives the opacity apart, since many editors cannot read it in a colour.
func svgPaint(property string, colour draw.Colour) string {
	paint := fmt.Sprintf(`%s="%.7s"`, property, colour)
	if _, _, _, alpha := colour.Channels(); alpha != 0xff {
		paint += fmt.Sprintf(` %s-opacity="%.3f"`, property, float64(alpha)/0xff)
	}
	return paint
}
