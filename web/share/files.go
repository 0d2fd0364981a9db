package share

import (
	"cmp"
	"io"
	"mime"
	"net/http"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// file is one map in one format, within the limits.
type file struct {
	subject
	format  *export.Format
	options export.Options
	// fitted is the size of a PNG that has the map centred in it, or zero for any other file.
	fitted size
	// poster is set for the PNG that stands in for the live map.
	poster bool
	// more holds the pairs that its canonical link has beyond the map's.
	more []param.Pair
}

// served names its formats one by one, which keeps the others out of the Worker.
var served = map[string]*export.Format{"png": export.PNG, "svg": export.SVG, "json": export.JSON, "txt": export.Text}

func readFile(s subject, formatName string) (f file, err error) {
	f.subject, f.format = s, served[formatName]
	// A bad view has become the players'. Any other bad option is refused.
	for _, spec := range view.FileSpecs() {
		if err = new(view.Settings).Apply(s.given(spec.Name)); err != nil && spec != view.View {
			return f, err
		}
	}
	f.options = f.format.Heeded(s.look)
	f.more = f.options.Changes()
	err = f.checkSize()
	return f, err
}

func (f *file) checkSize() error {
	var err error
	switch f.format {
	case export.SVG:
		err = f.checkLimits(MaxSVGCells)
	case export.JSON:
		err = cmp.Or(f.checkLimits(MaxCells), f.checkStack())
	case export.PNG:
		err = cmp.Or(f.checkLimits(MaxCells), f.sizePicture())
	default:
		err = f.checkLimits(MaxCells)
	}
	return cmp.Or(err, f.format.Check(f.options, f.width, f.height), f.format.CheckLevel(f.options, f.levels))
}

// checkStack counts the cells once for each level, for a file that holds them all.
func (f *file) checkStack() error {
	if cells := f.levels * f.width * f.height; cells > MaxCells {
		return tooLarge("this file holds %d levels of up to %d x %d, which is %d cells, and the limit here is %d",
			f.levels, f.width, f.height, cells, MaxCells)
	}
	return nil
}

// sizePicture settles a PNG's size: the whole map at `cell` pixels to a cell, or else `size`.
func (f *file) sizePicture() (err error) {
	given := f.given(sizeName)
	if f.options.Cell > 0 {
		if given != nil {
			return &param.Error{Param: sizeName, Message: "give a picture either size or cell, not both"}
		}
		width, height := f.options.PictureSize(f.width, f.height)
		whole := draw.Whole(width, height, f.options.Cell)
		return size{whole.Width, whole.Height}.checkLimits()
	}
	if given != nil && param.Fold(given[0].Value) == posterSize.Value {
		f.poster, f.more = true, append(f.more, posterSize)
		return nil
	}
	if f.fitted = previewSize; given != nil {
		f.fitted, err = parseSize(given[0].Value)
	}
	if err != nil {
		return err
	}
	if f.fitted != previewSize {
		f.more = append(f.more, f.fitted.pair())
	}
	return f.fitted.checkLimits()
}

func (f file) address(site string) string {
	return site + "/map." + f.format.Name + "?" + f.query(f.more...)
}

func (f file) prepare(header http.Header) (body, error) {
	dungeon, err := f.settings.Generate()
	if err == nil {
		err = f.checkMade(dungeon)
	}
	if err != nil {
		return nil, err
	}
	header.Set("Content-Type", f.format.MIME)
	header.Set("Content-Disposition", mime.FormatMediaType("inline", map[string]string{"filename": f.format.FileName(dungeon, f.options)}))
	header.Set("Content-Security-Policy", "default-src 'none'") // an SVG opened by itself is a document
	return func(w io.Writer) error {
		switch {
		case f.poster:
			return export.WritePoster(w, dungeon, f.options)
		case f.fitted != size{}:
			return export.WritePreview(w, dungeon, f.options, f.fitted.width, f.fitted.height)
		}
		return f.format.Write(w, dungeon, f.options, nil)
	}, nil
}

// checkMade checks what is known only once the map is made: the frame round its levels, and its corridors.
func (f file) checkMade(dungeon *core.Dungeon) (err error) {
	if f.width, f.height, err = f.format.Size(dungeon, f.options); err == nil {
		err = f.checkSize()
	}
	if err != nil || f.format != export.JSON {
		return err
	}
	points := 0
	for _, level := range dungeon.Levels {
		for _, corridor := range level.Corridors {
			points += len(corridor.Steps) + 1
		}
	}
	if points > MaxPoints {
		return tooLarge("this map's corridors have %d points, and the limit here is %d", points, MaxPoints)
	}
	return nil
}

// mapFile answers /map.png and its siblings.
func mapFile(site, formatName, query string) (answer, error) {
	s, err := readSubject(query)
	if err != nil {
		return answer{}, err
	}
	f, err := readFile(s, formatName)
	if err != nil {
		return answer{}, err
	}
	if !s.seeded() {
		return answer{redirect: f.address(site), cacheControl: keepNot}, nil
	}
	if formatName == "json" { // it repeats what the link held that was ignored
		for _, note := range s.settings.Notes {
			f.more = append(f.more, param.Pair{Name: "note", Value: note})
		}
	}
	return answer{canonical: f.address(site), cacheControl: keepMap, prepare: f.prepare}, nil
}
