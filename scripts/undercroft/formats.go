package main

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

// formats holds the exports, and two that give the way to make the map and not the map itself.
var formats = append(slices.Clip(export.Formats),
	&export.Format{Name: "plan", Extension: "plan", GMOnly: true},
	&export.Format{Name: "link", Extension: "txt"},
)

func writeMap(w io.Writer, d *core.Dungeon, format *export.Format, look export.Options, progress func(done, total int)) (err error) {
	switch format.Name {
	case "plan":
		_, err = io.WriteString(w, link.PlanFile(d.Settings, d.PlanText()))
	case "link":
		_, err = fmt.Fprintf(w, "?%s\n", link.Format(append(d.SettingsFor(look.View).Pairs(), look.Changes()...)))
	default:
		err = format.Write(w, d, look, progress)
	}
	return err
}

func formatNames() (names []string) {
	for _, format := range formats {
		names = append(names, format.Name)
	}
	return names
}

// pickFormat goes by the name or, with none, by the ending of the output file.
func pickFormat(name, output string) (*export.Format, error) {
	if ending := strings.ToLower(filepath.Ext(output)); name == "" && ending != "" && !isFolder(output) {
		for _, format := range formats {
			if "."+format.Extension == ending {
				return format, nil
			}
		}
		return nil, fmt.Errorf("no format ends in %s; add --format and one of %s", ending, strings.Join(formatNames(), ", "))
	}
	choice := param.Spec{Name: "format", Type: param.Choice, Choices: formatNames()}
	value, err := choice.Parse(cmp.Or(name, "txt"))
	if err != nil {
		return nil, err
	}
	return formats[slices.Index(choice.Choices, value.Text)], nil
}

func isBinary(format *export.Format) bool {
	return format.Extension == "png" || format.Extension == "zip"
}
