module github.com/undercroft-maps/undercroft/scripts/bench/native

go 1.26.0

replace github.com/undercroft-maps/undercroft => ../../..

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/undercroft-maps/undercroft v0.0.0-00010101000000-000000000000
)

require (
	golang.org/x/image v0.48.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)
