package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
)

// entry is a link, the digest of its map and, for some, the map as text. In a file it is the link
// after a ?, the digest on the next line, then any rows of text, each after a |.
type entry struct{ link, digest, text string }

func (e entry) String() string {
	var rows strings.Builder
	for row := range strings.Lines(e.text) {
		rows.WriteString("|" + row)
	}
	return "?" + e.link + "\n" + e.digest + "\n" + rows.String() + "\n"
}

func readEntries(path string) (entries []entry, err error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for block := range strings.SplitSeq(strings.TrimSpace(string(content)), "\n\n") {
		lines := strings.Split(block, "\n")
		if len(lines) < 2 {
			return nil, errors.Join(err, fmt.Errorf("%s: an entry has no digest: %s", path, block))
		}
		e := entry{link: strings.TrimPrefix(lines[0], "?"), digest: lines[1]}
		for _, row := range lines[2:] {
			e.text += row[1:] + "\n"
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// record makes a link's map, and returns its entry under the link that this release writes.
func record(query string, withText bool) (entry, error) {
	settings, err := link.Open(query)
	if err != nil {
		return entry{}, err
	}
	d, err := settings.Generate()
	if err != nil {
		return entry{}, err
	}
	e := entry{link: link.Format(settings.Pairs()), digest: digest(d)}
	if withText {
		for row := range strings.Lines(string(d.Tiles().Text())) {
			e.text += strings.TrimRight(row, " \n") + "\n"
		}
	}
	return e, nil
}

// digest hashes everything that a link promises, each value followed by a comma.
// web/test/support/catalogue-digest.js does the same.
func digest(d *core.Dungeon) string {
	var text []byte
	add := func(values ...any) {
		for _, value := range values {
			text = append(fmt.Append(text, value), ',')
		}
	}
	add(d.Width, d.Height)
	for i := range d.Cells {
		add(d.Cells[i], d.Walls[i], d.Room[i])
	}
	for _, room := range d.Rooms {
		add(room.Shape, room.Region)
	}
	for _, corridor := range d.Corridors {
		add(corridor.Rooms[0], corridor.Rooms[1], corridor.Sealed)
		for _, p := range corridor.Points() {
			add(p.X, p.Y)
		}
	}
	for _, door := range d.Doors {
		add(door.A.X, door.A.Y, door.B.X, door.B.Y, door.Kind, door.Key)
	}
	for _, portal := range d.Portals {
		add(portal.A.X, portal.A.Y, portal.B.X, portal.B.Y)
	}
	for _, p := range d.Exits {
		add(p.X, p.Y)
	}
	for _, item := range d.Items {
		add(item.Kind, item.At.X, item.At.Y, item.Key)
	}
	return fmt.Sprintf("%x", sha256.Sum256(text))
}
