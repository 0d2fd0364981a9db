package halls

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/undercroft-maps/undercroft/core/level"
)

// role says what part a room plays in the plan.
type role uint8

const (
	entrance role = iota
	ante
	hall
	crossing
	gallery
	sanctum
	chapel
	chamber
	closet
	bay
	cave
	nook
)

var roleNames = [...]string{"entrance", "ante", "hall", "crossing", "gallery", "sanctum", "chapel", "chamber", "closet", "bay", "cave", "nook"}

// stop is one room of an axis, and how it is reached from the one before.
type stop struct {
	role         role
	turn, locked bool
}

type vocabulary struct {
	forms        [len(roleNames)][]*form
	axes, lesser [][]stop
}

//go:embed vocabulary.txt
var vocabularyText string

// readVocabulary trusts its text, which stored links fix and the catalogue checks.
var readVocabulary = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{}
	for _, line := range strings.Split(vocabularyText, "\n") {
		switch words := strings.Fields(line); {
		case len(words) == 0 || words[0] == "#":
		case words[0] == "axis":
			v.axes = append(v.axes, readAxis(words[1:]))
		case words[0] == "lesser":
			v.lesser = append(v.lesser, readAxis(words[1:]))
		default:
			part, shape := role(slices.Index(roleNames[:], words[0])), level.Shape(slices.Index(level.ShapeNames[:], words[1]))
			for _, size := range words[2:] {
				first, second, _ := strings.Cut(size, "x")
				across, _ := strconv.Atoi(first)
				deep, _ := strconv.Atoi(second)
				v.forms[part] = append(v.forms[part], newForm(part, shape, across, deep))
			}
		}
	}
	return v
})

func readAxis(words []string) (stops []stop) {
	var next stop
	for _, word := range words {
		switch word {
		case "/":
			next.turn = true
		case "|":
			next.locked = true
		default:
			next.role = role(slices.Index(roleNames[:], word))
			stops, next = append(stops, next), stop{}
		}
	}
	return stops
}
