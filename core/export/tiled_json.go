package export

import (
	"bufio"
	"bytes"
	"encoding/json"
)

type fields = map[string]any

// writeJSON writes a .tmj file.
func (m *tiledMap) writeJSON(w *bufio.Writer) {
	// open leaves an object unclosed, so that more can be streamed into it.
	open := func(object fields, more string) {
		text, _ := json.Marshal(object) // it holds only numbers, words and flags
		w.Write(text[:len(text)-1])
		w.WriteString(more)
	}
	id := 0
	layer := func(name, kind string) fields {
		if id++; id > 1 {
			w.WriteString(",\n")
		}
		return fields{"id": id, "name": name, "type": kind, "x": 0, "y": 0, "visible": true, "opacity": 1}
	}
	open(fields{
		"type": "map", "version": tiledVersion, "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
		"width": m.width, "height": m.height, "tilewidth": tileSize, "tileheight": tileSize, "backgroundcolor": tiledBackground,
		"nextlayerid": len(m.grounds) + len(m.groups) + 1, "nextobjectid": m.count + 1,
		"tilesets": []fields{tileset()}, "properties": m.properties,
	}, ",\n"+`"layers":[`)
	for _, ground := range m.grounds {
		head := layer(ground.name, "tilelayer")
		head["width"], head["height"] = m.width, m.height
		open(head, `,"data":[`)
		writeRows(w, ground.gids, m.width, "", "")
		w.WriteString("]}")
	}
	for _, group := range m.groups {
		head := layer(group.name, "objectgroup")
		head["draworder"] = "index"
		writeWithObjects(w, head, group.objects)
	}
	w.WriteString("]}\n")
}

// writeWithObjects writes a layer an object at a time, so that it is never held as text.
func writeWithObjects(w *bufio.Writer, layer fields, objects []object) {
	layer["objects"] = []object{}
	text, _ := json.Marshal(layer) // neither it nor an object holds more than numbers, words and flags
	inside := bytes.Index(text, []byte("[]")) + 1
	w.Write(text[:inside])
	for i := range objects {
		if i > 0 {
			w.WriteByte(',')
		}
		one, _ := json.Marshal(&objects[i])
		w.Write(one)
	}
	w.Write(text[inside:])
}

// tileset is embedded in the map, for Phaser reads no other kind. A tile's gid is its level.Tile.
func tileset() fields {
	var tiles []fields
	for id, name := range tileNames {
		tiles = append(tiles, fields{"id": id, "type": name, "properties": tileProperties(name)})
	}
	return fields{
		"firstgid": 1, "name": "undercroft", "image": tilesetFile, "margin": 0, "spacing": 0,
		"imagewidth": tileSize * len(tileNames), "imageheight": tileSize, "tilewidth": tileSize, "tileheight": tileSize,
		"columns": len(tileNames), "tilecount": len(tileNames), "tiles": tiles,
	}
}
