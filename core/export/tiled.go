package export

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"encoding/json"
	"io"
	"time"

	"github.com/undercroft-maps/undercroft/core/level"
)

const tilesetFile = "undercroft-tiles.png"

type fields = map[string]any

// writeTiled zips a map with its tileset's picture, which Tiled will not read from within the map.
func writeTiled(w *bufio.Writer, j job) error {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestSpeed)
	})
	// A fixed date keeps the bytes the same for the same link.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

	file, err := archive.CreateHeader(&zip.FileHeader{Name: j.stem() + ".tmj", Method: zip.Deflate, Modified: date})
	if err != nil {
		return err
	}
	if err = writeTiledMap(bufio.NewWriterSize(file, 32<<10), j); err != nil {
		return err
	}
	if file, err = archive.CreateHeader(&zip.FileHeader{Name: tilesetFile, Modified: date}); err != nil {
		return err
	}
	if _, err = file.Write(tilesetPNG()); err != nil {
		return err
	}
	return archive.Close()
}

func writeTiledMap(w *bufio.Writer, j job) error {
	tiles := j.Tiles()
	objects, count := objectLayers(j.Map)
	head, err := json.Marshal(fields{
		"type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
		"width": tiles.Width, "height": tiles.Height, "tilewidth": tileSize, "tileheight": tileSize,
		"backgroundcolor": "#14121a", "nextlayerid": len(objects) + 2, "nextobjectid": count + 1,
		"tilesets":   []fields{tileset()},
		"properties": []property{{"link", "string", j.link}, {"seed", "string", j.Settings.Seed}},
	})
	if err != nil {
		return err
	}
	ground := layer(1, "tiles", "tilelayer")
	ground["width"], ground["height"] = tiles.Width, tiles.Height
	groundHead, err := json.Marshal(ground)
	if err != nil {
		return err
	}

	// Both objects are left open, so that the tiles can be streamed into them.
	w.Write(head[:len(head)-1])
	w.WriteString(",\n" + `"layers":[`)
	w.Write(groundHead[:len(groundHead)-1])
	w.WriteString(`,"data":[`)
	writeRows(w, tiles.Codes, tiles.Width, "", "")
	w.WriteString("]}\n")
	for i, group := range objects {
		j.progress(i+1, len(objects))
		w.WriteString(",")
		if err := json.NewEncoder(w).Encode(group); err != nil {
			return err
		}
	}
	w.WriteString("]}\n")
	return w.Flush()
}

func layer(id int, name, kind string) fields {
	return fields{"id": id, "name": name, "type": kind, "x": 0, "y": 0, "visible": true, "opacity": 1}
}

// tileset is embedded in the map, for Phaser reads no other kind. A tile's gid is its level.Tile.
func tileset() fields {
	var tiles []fields
	for id, name := range tileNames {
		solid := property{"solid", "bool", id+1 == int(level.WallTile)}
		tiles = append(tiles, fields{"id": id, "type": name, "properties": []property{solid}})
	}
	return fields{
		"firstgid": 1, "name": "undercroft", "image": tilesetFile, "margin": 0, "spacing": 0,
		"imagewidth": tileSize * len(tileNames), "imageheight": tileSize, "tilewidth": tileSize, "tileheight": tileSize,
		"columns": len(tileNames), "tilecount": len(tileNames), "tiles": tiles,
	}
}
