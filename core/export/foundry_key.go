package export

import (
	"math"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// foundryDrawing is a box of text that only game masters see. A map note would be neater, but a
// scene cannot bring its journal with it, and players can read a note that has none.
type foundryDrawing struct {
	X     int32 `json:"x"`
	Y     int32 `json:"y"`
	Shape struct {
		Type   string `json:"type"`
		Width  int    `json:"width"`
		Height int    `json:"height"`
	} `json:"shape"`
	Text        string  `json:"text"`
	FontSize    int     `json:"fontSize"`
	TextColour  string  `json:"textColor"`
	FillType    int     `json:"fillType"`
	FillColour  string  `json:"fillColor"`
	FillAlpha   float64 `json:"fillAlpha"`
	StrokeWidth int     `json:"strokeWidth"`
	Hidden      bool    `json:"hidden"`
}

// annotate sets each room's entry over the room, in a box no larger than it needs.
func (s *foundryScene) annotate(j job) {
	for _, e := range chapterOf(j.Dungeon, j.Units).entries {
		paragraphs := []string{e.heading() + " (" + e.facts + ")"}
		if e.Aloud != "" {
			paragraphs = append(paragraphs, "“"+e.Aloud+"”")
		}
		if e.secrets() != "" {
			paragraphs = append(paragraphs, e.secrets())
		}
		s.addText(j.Rooms[e.ID-1].Bounds, paragraphs)
	}
}

func (s *foundryScene) addText(room grid.Rect, paragraphs []string) {
	const (
		smallestFont, solidFill = 8, 1     // Foundry's own
		letter, leading         = 0.5, 1.3 // ems
		usualLetters            = 40       // to a line
	)
	d := foundryDrawing{
		Text: strings.Join(paragraphs, "\n"), FontSize: max(s.Grid.Size/7, smallestFont), TextColour: "#ffffff",
		FillType: solidFill, FillColour: "#000000", FillAlpha: 0.8, Hidden: true,
	}
	em, lines := float64(d.FontSize), 1
	for _, paragraph := range paragraphs {
		lines += len(paragraph)/(usualLetters-4) + 1
	}
	d.Shape.Type, d.Shape.Width, d.Shape.Height = "r", int(usualLetters*letter*em), int(math.Ceil(float64(lines)*leading*em))
	d.X = s.pixel(float64(room.X)+float64(room.Width)/2) - int32(d.Shape.Width/2)
	d.Y = s.pixel(float64(room.Y)+float64(room.Height)/2) - int32(d.Shape.Height/2)
	s.Drawings = append(s.Drawings, d)
}
