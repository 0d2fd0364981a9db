package style

import "github.com/undercroft-maps/undercroft/core/motif"

// All lists the styles in the order that they are offered.
var All = []*Style{
	place(builtHalls, "crypt"),
	place(quest, motif.None),
	place(rooms, motif.None),
	place(bsp, motif.None),
	place(cavern, motif.None),
	place(mixed, motif.None),
	place(castle, motif.None),
	place(village, motif.None),
	place(cellular, motif.None),
	place(maze, motif.None),
	place(growth, motif.None),
	place(polyomino, motif.None),
}
