package export

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/draw"
)

// crop drops the subpaths that leave no mark on a scene. A scene draws some cells past its edges,
// and on a battle map's sheet those are many of them.
func crop(scene *draw.Scene) {
	for i, layer := range scene.Layers {
		var kept strings.Builder
		for subpath := range strings.SplitSeq(layer.Path[1:], "M") {
			if reaches(subpath, -layer.Width, scene.Width*draw.Subpixels+layer.Width, scene.Height*draw.Subpixels+layer.Width) {
				kept.WriteByte('M')
				kept.WriteString(subpath)
			}
		}
		scene.Layers[i].Path = kept.String()
	}
	scene.Layers = slices.DeleteFunc(scene.Layers, func(layer draw.Layer) bool { return layer.Path == "" })
}

// reaches reports whether the box round a subpath meets the one from start, start to right, bottom.
func reaches(subpath string, start, right, bottom int) bool {
	x, y, leastX, leastY, mostX, mostY := 0, 0, math.MaxInt, math.MaxInt, math.MinInt, math.MinInt
	for step := range strings.SplitSeq(strings.TrimSuffix(subpath, "z"), "l") {
		across, down, _ := strings.Cut(step, " ")
		dx, _ := strconv.Atoi(across) // a scene has only whole numbers
		dy, _ := strconv.Atoi(down)
		x, y = x+dx, y+dy
		leastX, leastY, mostX, mostY = min(leastX, x), min(leastY, y), max(mostX, x), max(mostY, y)
		if mostX >= start && mostY >= start && leastX <= right && leastY <= bottom {
			return true
		}
	}
	return false
}
