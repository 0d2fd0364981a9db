package export

import (
	"bufio"
	"encoding/xml"
	"fmt"
)

// writeXML writes a .tmx file.
func (m *tiledMap) writeXML(w *bufio.Writer) {
	fmt.Fprintf(w, xml.Header+`<map version="%s" orientation="orthogonal" renderorder="right-down" infinite="0" width="%d" height="%d" `+
		`tilewidth="%d" tileheight="%[4]d" backgroundcolor="%s" nextlayerid="%d" nextobjectid="%d">`+"\n",
		tiledVersion, m.width, m.height, tileSize, tiledBackground, len(m.grounds)+len(m.groups)+1, m.count+1)
	writeProperties(w, m.properties)
	fmt.Fprintf(w, "\n"+`<tileset firstgid="1" name="undercroft" tilewidth="%d" tileheight="%[1]d" tilecount="%d" columns="%[2]d">`+"\n", tileSize, len(tileNames))
	fmt.Fprintf(w, `<image source="%s" width="%d" height="%d"/>`+"\n", tilesetFile, tileSize*len(tileNames), tileSize)
	for id, name := range tileNames {
		fmt.Fprintf(w, `<tile id="%d" type="%s">`, id, name)
		writeProperties(w, tileProperties(name))
		w.WriteString("</tile>\n")
	}
	w.WriteString("</tileset>\n")
	for i, ground := range m.grounds {
		fmt.Fprintf(w, `<layer id="%d" name="%s" width="%d" height="%d"><data encoding="csv">`, i+1, ground.name, m.width, m.height)
		writeRows(w, ground.gids, m.width, "", "")
		w.WriteString("\n</data></layer>\n")
	}
	for i, group := range m.groups {
		fmt.Fprintf(w, `<objectgroup id="%d" name="%s" draworder="index">`+"\n", len(m.grounds)+i+1, group.name)
		for _, o := range group.objects {
			fmt.Fprintf(w, `<object id="%d" name="%s" type="%s" x="%d" y="%d" width="%d" height="%d"`, o.ID, o.Name, o.Type, o.X, o.Y, o.Width, o.Height)
			if o.GID != 0 {
				fmt.Fprintf(w, ` gid="%d"`, o.GID)
			}
			w.WriteString(">")
			writeProperties(w, o.Properties)
			w.WriteString("</object>\n")
		}
		w.WriteString("</objectgroup>\n")
	}
	w.WriteString("</map>\n")
}

// writeProperties escapes their values, which are the only text of the user's in the file.
func writeProperties(w *bufio.Writer, properties []property) {
	if len(properties) == 0 {
		return
	}
	w.WriteString("<properties>")
	var value []byte
	for _, p := range properties {
		w.WriteString(`<property name="` + p.Name)
		if p.Type != "string" {
			w.WriteString(`" type="` + p.Type)
		}
		w.WriteString(`" value="`)
		value = fmt.Append(value[:0], p.Value)
		_ = xml.EscapeText(w, value) // w keeps its first error
		w.WriteString(`"/>`)
	}
	w.WriteString("</properties>")
}
