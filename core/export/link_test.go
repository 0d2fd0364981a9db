package export_test

import (
	"archive/zip"
	"bytes"
	"io"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
)

func TestEveryFileGivesBackItsLinkWithItsView(t *testing.T) {
	const seed = "\"><desc>?`&é\\"
	d := dungeonOf(t, core.Seed(seed), core.Size(20, 20))
	for _, format := range export.Formats {
		for _, name := range view.View.Choices {
			if format.Name == "txt" || format.GMOnly && name != view.GM {
				continue
			}
			options, read := export.Options{View: name, Theme: "dark", Cell: 20, Step: 3}, view.Default()
			file := written(t, d, format.Name, options)
			found := export.LinkIn(file)
			read.Take(link.Parse(found))
			if settings, err := link.Open(found); err != nil || settings.Seed != seed || read != format.Heeded(options) || read.View != name || read.Step != view.Finished {
				t.Errorf("the %s view's %s holds %q: %v", name, format.Name, found, err)
			}
			for length := 0; length < len(file); length += 1 + length/8 {
				if part := export.LinkIn(file[:length]); part != found[:min(len(part), len(found))] && format.Name != "svg" {
					t.Errorf("%d bytes of a %s hold the link %q", length, format.Name, part)
				}
			}
		}
	}
}

func TestAFileKeepsItsLinkWhenUnzippedOrSavedAgain(t *testing.T) {
	d := vault(t)
	want, zipped := link.Format(d.Settings.Pairs()), written(t, d, "tiled", view.Default())
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		t.Fatal(err)
	}
	entry, _ := archive.File[0].Open()
	unzipped, _ := io.ReadAll(entry)
	wide := []byte{0xff, 0xfe}
	for _, c := range written(t, d, "json", view.Default()) {
		wide = append(wide, c, 0)
	}
	windows := append([]byte("\ufeff"), bytes.ReplaceAll(written(t, d, "md", view.Default()), []byte("\n"), []byte("\r\n"))...)
	for name, file := range map[string][]byte{"tmj": unzipped, "UTF-16": wide, "CRLF": windows} {
		if got := export.LinkIn(file); got != want {
			t.Errorf("%s gives %q", name, got)
		}
	}
	for _, text := range []string{"", "{}", `{"style":"bsp"}`, "size 20 20\nrooms", "<svg/>", "PK\x03\x04", "\x89PNG"} {
		if got := export.LinkIn([]byte(text)); got != "" {
			t.Errorf("%q holds the link %q", text, got)
		}
	}
}
