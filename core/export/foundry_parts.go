package export

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/level"
)

type foundryWall struct {
	Ends  [4]int32 `json:"c"`
	Door  uint8    `json:"door"`
	State uint8    `json:"ds"`
	// Sight and Light are nil where the wall stops them.
	Sight *uint8 `json:"sight,omitempty"`
	Light *uint8 `json:"light,omitempty"`
}

// Foundry's WALL_SENSE_TYPES. Sight passes one limited wall but not two, so a column is seen, and
// hides what is behind it.
var senseNone, senseLimited uint8 = 0, 10

// foundryDoors holds Foundry's codes for each kind of door.
var foundryDoors = [...]foundryWall{level.Plain: {Door: 1}, level.Secret: {Door: 2}, level.Locked: {Door: 1, State: 2}}

type foundryLight struct {
	X      int32 `json:"x"`
	Y      int32 `json:"y"`
	Config struct {
		// Dim and Bright are in the grid's units.
		Dim       float64 `json:"dim"`
		Bright    float64 `json:"bright"`
		Colour    string  `json:"color"`
		Alpha     float64 `json:"alpha"`
		Animation struct {
			Type      string `json:"type"`
			Speed     int    `json:"speed"`
			Intensity int    `json:"intensity"`
		} `json:"animation"`
	} `json:"config"`
}

func (s *foundryScene) pixel(cells float64) int32 {
	return int32(math.Round((cells + draw.Margin) * float64(s.Grid.Size)))
}

func (s *foundryScene) furnish(from stage) {
	for _, line := range from.Walls {
		s.addWalls(foundryWall{}, line...)
	}
	for _, ring := range from.columns {
		s.addWalls(foundryWall{Sight: &senseLimited, Light: &senseLimited}, ring...)
	}
	for _, leaf := range from.Doors {
		door := foundryDoors[leaf.Kind]
		if leaf.Look == level.Portcullis || leaf.Look == level.Bars {
			door.Sight, door.Light = &senseNone, &senseNone
		}
		s.addWalls(door, leaf.From, leaf.To)
	}
	s.Lights = make([]foundryLight, len(from.lights))
	for i, l := range from.lights {
		s.Lights[i].X, s.Lights[i].Y = s.pixel(l.at.X), s.pixel(l.at.Y)
		flame, reach := &s.Lights[i].Config, float64(l.reach)*s.Grid.Distance
		flame.Dim, flame.Bright, flame.Colour, flame.Alpha = reach, reach/2, "#"+flameColour, 0.2
		flame.Animation.Type, flame.Animation.Speed, flame.Animation.Intensity = "torch", 2, 2
	}
}

func (s *foundryScene) addWalls(wall foundryWall, line ...draw.Vec) {
	for i, to := range line[1:] {
		wall.Ends = [4]int32{s.pixel(line[i].X), s.pixel(line[i].Y), s.pixel(to.X), s.pixel(to.Y)}
		if [2]int32(wall.Ends[:2]) != [2]int32(wall.Ends[2:]) {
			s.Walls = append(s.Walls, wall)
		}
	}
}
