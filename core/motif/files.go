package motif

import "embed"

// In a WebAssembly binary, scripts/site replaces this file with the list that it makes.

//go:embed motifs/*.txt
var folder embed.FS

var files = func() (list []file) {
	entries, _ := folder.ReadDir("motifs") // the compiler has seen that it is there
	for _, entry := range entries {
		text, _ := folder.ReadFile("motifs/" + entry.Name())
		list = append(list, file{entry.Name(), string(text)})
	}
	return list
}()
