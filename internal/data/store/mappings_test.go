package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/internal/data/notice"
)

func TestMappingsAreReadHoweverTheyWereSavedAndWithinALimit(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct {
		saved, want string
		trouble     notice.Trouble
	}{
		"Notepad's":    {"\xef\xbb\xbfa\r\nb\r\n", "a\nb\n", ""},
		"UTF-16":       {"\xff\xfea\x00\r\x00\n\x00b\x00", "a\nb", ""},
		"an empty one": {"", "", ""},
		"a large one":  {strings.Repeat("#", mostMappingBytes+1), "", notice.Unreadable},
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, MappingsFile), []byte(tt.saved), 0o600); err != nil {
			t.Fatal(err)
		}
		s := Open(dir)
		got := s.ReadMappings()
		if n, _ := s.NextNotice(); got != tt.want || n.Trouble != tt.trouble {
			t.Errorf("%s: got %.20q and %+v", name, got, n)
		}
		s.Close()
	}
}
