// Package draw turns a map into a scene: a few layers of paths, and some labels. The canvas, SVG
// and PNG all paint the same scene, and a scene costs only as much as its window shows.
package draw

// Subpixels is how many units of a Layer's Path and Width make one pixel.
const Subpixels = 8

// Scene is a picture as plain strings, numbers and bytes. Paint the Background, the Bitmap, the
// Layers in order, and then the Labels.
type Scene struct {
	Width, Height int // pixels
	Background    Colour
	// Bitmap stands in for the floor where cells are too small to be worth a path. It may be nil.
	Bitmap *Bitmap
	// Clip is the path outside which a Clipped layer leaves no mark.
	Clip   Path
	Layers []Layer
	Labels []Label
}

// Layer is one path in one colour. It is filled by the non-zero rule when Width is 0, and
// stroked otherwise.
type Layer struct {
	Path   Path
	Colour Colour
	Width  int
	// Round strokes have round caps and joins. The others have butt caps and bevelled joins.
	Round   bool
	Clipped bool
}

// Label is a line of bold sans-serif text, centred on X with its baseline at Y, in pixels.
type Label struct {
	Text       string
	X, Y, Size float64
	Colour     Colour
	// FromLeft starts the text at X, and does not centre it there.
	FromLeft bool
}

// Bitmap is an opaque image that is stretched, without smoothing, over a part of the scene.
type Bitmap struct {
	Columns, Rows       int
	Pixels              []byte // red, green, blue, alpha
	X, Y, Width, Height int    // where it goes, in pixels
}

// Colour is 0xRRGGBBAA, not premultiplied.
type Colour uint32

// Channels returns the red, green, blue and alpha.
func (c Colour) Channels() (r, g, b, a uint8) {
	return uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)
}

// String returns the colour as CSS writes it: #rrggbbaa.
func (c Colour) String() string {
	text := [9]byte{'#'}
	for i := range 8 {
		text[i+1] = "0123456789abcdef"[c>>(28-4*i)&15]
	}
	return string(text[:])
}

// Mix returns the colour that lies a share of the way, from 0 to 1, towards another.
func (c Colour) Mix(towards Colour, share float64) Colour {
	var mixed Colour
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(uint8(c>>shift)), float64(uint8(towards>>shift))
		mixed |= Colour(from+(to-from)*share+0.5) << shift
	}
	return mixed
}

func (c Colour) withAlpha(alpha uint8) Colour { return c&^0xff | Colour(alpha) }
