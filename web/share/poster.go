package share

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"net/http"

	"github.com/undercroft-maps/undercroft/core/param"
)

// posterSize asks for the picture that stands in for the live map.
var posterSize = param.Pair{Name: sizeName, Value: "poster"}

// Poster returns the PNG that /map.png gives for a link with size=poster, and the colour round it.
func Poster(link string) (png []byte, ground string, err error) {
	s, err := readSubject(link)
	if err != nil {
		return nil, "", err
	}
	f, err := s.picture(posterSize)
	if err != nil {
		return nil, "", err
	}
	write, err := f.prepare(http.Header{})
	if err != nil {
		return nil, "", err
	}
	var file bytes.Buffer
	err = write(&file)
	return file.Bytes(), s.ground(), err
}

// picture returns the map's PNG of that size, with no more than the link's view shows.
func (s subject) picture(pixels param.Pair) (file, error) {
	if s.look.Walk {
		return file{}, errors.New("a picture would give away a map that is to be walked in the dark")
	}
	s.look = s.unfogged()
	s.look.Level = min(s.look.Level, s.levels) // as on the page
	s.pairs, s.look.Cell = []param.Pair{pixels}, 0
	return readFile(s, "png")
}

func (s subject) ground() string { return s.look.Drawing().Theme.Rock.String() }

// posterTag has the browser fetch the map's poster, if it has one. The playground shows it while it loads.
func (s subject) posterTag() string {
	f, err := s.picture(posterSize)
	if err != nil {
		return ""
	}
	return fmt.Sprintf(`<link rel="preload" as="image" href="%s" data-ground="%s">`+"\n", html.EscapeString(f.address("")), s.ground())
}
