package startdir

import (
	"os"
	"testing"
)

func TestRelativePathsWorkAgainAfterAMove(t *testing.T) {
	t.Chdir(t.TempDir())
	Restore()
	_, err := os.Stat("startdir.go")
	if err != nil {
		t.Error(err)
	}
}
