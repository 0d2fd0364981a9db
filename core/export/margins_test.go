package export_test

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/view"
)

func TestMarginsHoldWhatTheViewMaySee(t *testing.T) {
	d := dungeonOf(t, core.Style("halls"), core.Seed("1"))
	options := export.Options{Theme: "cells", Units: "metres", Margins: view.Title | view.Scale | view.Legend}
	for _, options.View = range []string{view.GM, view.Player} {
		svg := string(written(t, d, "svg", options))
		for text, want := range map[string]bool{d.Key().Front().Title: true, "squares of 1.5 m": true, "Boss": options.View == view.GM} {
			if got := strings.Contains(strings.ReplaceAll(svg, "&#39;", "'"), text+"</text>"); got != want {
				t.Errorf("the %s view holds %q: %v", options.View, text, got)
			}
		}
	}
}

func TestMarginsEnlargeAPictureAndCountTowardsItsLimit(t *testing.T) {
	d := dungeonOf(t, core.Seed("1"), core.Size(40, 30))
	config, err := png.DecodeConfig(bytes.NewReader(written(t, d, "png", export.Options{Cell: 10, Margins: view.Title | view.Compass})))
	if err != nil || config.Width != 440 || config.Height != 410 {
		t.Errorf("the picture is %d x %d: %v", config.Width, config.Height, err)
	}
	format, _ := export.Named("png")
	if format.Check(export.Options{Cell: 30}, 2048, 20) != nil || format.Check(export.Options{Cell: 30, Margins: view.Legend}, 2048, 20) == nil {
		t.Error("only the picture with a legend is too large")
	}
}

func TestAPictureOfAStackNamesItsLevel(t *testing.T) {
	d := dungeonOf(t, core.Seed("1"), core.Size(40, 30), core.Int("levels", 2))
	if svg := written(t, d, "svg", export.Options{Theme: "cells", Level: 2, Margins: view.Title}); !bytes.Contains(svg, []byte(", Level 2</text>")) {
		t.Error("the title does not say which level this is")
	}
}
