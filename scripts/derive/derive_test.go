package derive

import (
	"bytes"
	"flag"
	"os"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the docs that follow from core/field")

func TestTheDocsFollowTheDeclarations(t *testing.T) {
	for name, want := range map[string][]byte{"docs/map.md": Reference(), "docs/map.schema.json": Schema()} {
		if *update {
			if err := os.WriteFile("../../"+name, want, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		got, err := os.ReadFile("../../" + name)
		if err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
			t.Errorf("%s is stale; run: go test ./scripts/derive -update", name)
		}
	}
}
