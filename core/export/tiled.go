package export

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/undercroft-maps/undercroft/core/level"
)

const tilesetFile, tiledVersion, tiledBackground = "undercroft-tiles.png", "1.8", "#14121a"

// tiledMap is what both of Tiled's formats hold. Its layers' ids count from 1, tiles first.
type tiledMap struct {
	width, height int
	properties    []property
	grounds       []tileLayer
	objects
}

type tileLayer struct {
	name string
	gids []uint8
}

type property struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Value any    `json:"value"`
}

// deflaters are reused, for each takes a megabyte, which is more than a small map's whole export.
var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.BestSpeed) // only a bad level fails
	return deflater
}}

// writeTiled zips a map with its tileset's picture, which Tiled will not read from within the map.
func writeTiled(w *bufio.Writer, j job) error {
	archive, deflater := zip.NewWriter(w), deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		deflater.Reset(w)
		return deflater, nil
	})
	// A fixed date keeps the bytes the same for the same link.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	m, stem, buffered := j.tiledMap(), j.stem(), bufio.NewWriterSize(nil, 32<<10)
	files := []struct {
		name   string
		method uint16
		write  func(*bufio.Writer)
	}{
		{stem + ".tmj", zip.Deflate, m.writeJSON},
		{stem + ".tmx", zip.Deflate, m.writeXML},
		{tilesetFile, zip.Store, func(w *bufio.Writer) { w.Write(tilesetPNG()) }},
	}
	for i, f := range files {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: f.name, Method: f.method, Modified: date})
		if err != nil {
			return err
		}
		buffered.Reset(file)
		f.write(buffered)
		if err = buffered.Flush(); err != nil {
			return err
		}
		j.progress(i+1, len(files))
	}
	return archive.Close()
}

func (j job) tiledMap() *tiledMap {
	tiles := j.Tiles()
	m := &tiledMap{
		width: tiles.Width, height: tiles.Height, grounds: []tileLayer{{"tiles", tiles.Codes}}, objects: objectsOf(j.Dungeon),
		properties: []property{
			{"link", "string", j.link}, {"seed", "string", j.Settings.Seed}, {"thick", "bool", j.Thick},
			{"level", "int", j.LevelNumber()}, {"origin_x", "int", j.Origin.X}, {"origin_y", "int", j.Origin.Y},
		},
	}
	front := j.Key().Front()
	m.properties = append(m.properties, texts("title", front.Title, "story", front.Story)...)
	if j.Dressed() || j.Blocked != nil {
		m.grounds = append(m.grounds,
			tileLayer{"terrain", spread(j.Map, tiles, j.Terrain, gidOf(level.TerrainNames[1]))},
			tileLayer{"blocked", spread(j.Map, tiles, j.Blocked, gidOf("blocked"))})
	}
	return m
}

// texts returns a property for each name and value, unless the value is empty.
func texts(namesAndValues ...string) (properties []property) {
	for pair := range slices.Chunk(namesAndValues, 2) {
		if pair[1] != "" {
			properties = append(properties, property{pair[0], "string", pair[1]})
		}
	}
	return properties
}

// spread turns a code for each cell into a gid for each tile. Code 1 has the first gid. On a thin
// map an edge or corner without a wall takes the code that the cells round it share.
func spread(m *level.Map, tiles level.Tiles, codes []uint8, first int) []uint8 {
	gids := make([]uint8, len(tiles.Codes))
	for i, code := range codes {
		if code == 0 {
			continue
		}
		at := m.Point(i)
		tile := m.TileOf(at)
		set := func(dx, dy int) {
			if index := (tile.Y+dy)*tiles.Width + tile.X + dx; tiles.Codes[index] != level.WallTile {
				gids[index] = uint8(first-1) + code
			}
		}
		set(0, 0)
		if m.Thick {
			continue
		}
		west, north := at.X > 0 && codes[i-1] == code, at.Y > 0 && codes[i-m.Width] == code
		if west {
			set(-1, 0)
		}
		if north {
			set(0, -1)
		}
		if west && north && codes[i-m.Width-1] == code {
			set(-1, -1)
		}
	}
	return gids
}

// tileProperties are those of the tileset's tile with that name.
func tileProperties(name string) []property {
	return []property{{"solid", "bool", name == "wall" || name == "blocked"}}
}
