package style

// All lists the styles in the order that they are offered.
var All = []*Style{
	&builtHalls,
	&quest,
	&rooms,
	&bsp,
	&cavern,
	&mixed,
	&castle,
	&village,
	&cellular,
	&maze,
	&growth,
	&polyomino,
}
