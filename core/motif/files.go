package motif

import _ "embed"

// Each is a string of its own, since an embed.FS would add 20 KB to the page's download.
var (
	//go:embed motifs/crypt.txt
	cryptFile string
	//go:embed motifs/hamlet.txt
	hamletFile string
	//go:embed motifs/keep.txt
	keepFile string
	//go:embed motifs/lair.txt
	lairFile string
	//go:embed motifs/mine.txt
	mineFile string
	//go:embed motifs/prison.txt
	prisonFile string
	//go:embed motifs/sewer.txt
	sewerFile string
	//go:embed motifs/temple.txt
	templeFile string
)

var files = []file{
	{"crypt", cryptFile},
	{"hamlet", hamletFile},
	{"keep", keepFile},
	{"lair", lairFile},
	{"mine", mineFile},
	{"prison", prisonFile},
	{"sewer", sewerFile},
	{"temple", templeFile},
}
