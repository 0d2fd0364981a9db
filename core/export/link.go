package export

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"html"
	"io"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// LinkIn returns the link, with its view, that an exported file holds, or "" if it holds none, as
// a plan, a settings file or a txt export does. A Tiled map may be in its zip or out of it.
func LinkIn(file []byte) string {
	switch {
	case bytes.HasPrefix(file, []byte("\x89PNG")):
		return linkInPNG(file)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return linkInZip(file)
	}
	file, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), file) // what cannot be decoded holds no link
	switch file = bytes.TrimSpace(file); {
	case bytes.HasPrefix(file, []byte("{")):
		return linkInJSON(bytes.NewReader(file))
	case bytes.HasPrefix(bytes.ToLower(file[:min(len(file), 20)]), []byte("<!doctype html")):
		return html.UnescapeString(between(file, `name="undercroft-link" content="?`, `"`))
	case bytes.Contains(file[:min(len(file), 200)], []byte("<map ")):
		return html.UnescapeString(between(file, `<property name="link" value="`, `"`))
	case bytes.HasPrefix(file, []byte("<")):
		_, description, _ := bytes.Cut(file, []byte("<desc"))
		return html.UnescapeString(between(description, ">?", "<"))
	}
	return between(file, "\nLink: `?", "`")
}

func between(text []byte, before, after string) string {
	_, text, _ = bytes.Cut(text, []byte(before))
	text, _, _ = bytes.Cut(text, []byte(after))
	return string(text)
}

func linkInPNG(file []byte) string {
	const signature, lengthBytes, keyword = 8, 4, "tEXtSource\x00?"
	at := bytes.Index(file, []byte(keyword))
	if at < signature+lengthBytes {
		return ""
	}
	chunk := file[at+len("tEXt"):]
	length := min(uint64(binary.BigEndian.Uint32(file[at-lengthBytes:])), uint64(len(chunk)))
	_, link, _ := strings.Cut(string(chunk[:length]), "?")
	return link
}

func linkInZip(file []byte) string {
	const largestMap = 256 << 20
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return ""
	}
	for _, entry := range archive.File {
		if path.Ext(entry.Name) != ".tmj" {
			continue
		}
		text, err := entry.Open()
		if err != nil {
			return ""
		}
		defer text.Close()
		return linkInJSON(io.LimitReader(text, largestMap))
	}
	return ""
}

func linkInJSON(text io.Reader) string {
	var file struct {
		Link       string
		Universal  string `json:"undercroft_link"`
		Flags      foundryFlags
		Properties []property
	}
	if json.NewDecoder(text).Decode(&file) != nil {
		return ""
	}
	for _, p := range file.Properties {
		if p.Name == "link" {
			file.Link, _ = p.Value.(string)
		}
	}
	return strings.TrimPrefix(cmp.Or(file.Link, file.Universal, file.Flags.Undercroft.Link), "?")
}
