package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	ownSettings = "version = 2\n\n# Mine.\n[handling]\ndas = 120 # tuned\narr = 0\n\n[sound]\nmusic = 5\n"
	exportedTTC = `{"handling":{"das":5.7,"arr":0},"controls":{"style":"custom","custom":{"moveLeft":["KEYJ","LANG1"]}}}`
)

// importSettings runs the command on a data folder of its own, and returns the settings file afterwards.
func importSettings(t *testing.T, stored, exported string, flags ...string) (outcome, string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"settings.toml": {Data: []byte(stored)}, "config.ttc": {Data: []byte(exported)}}); err != nil {
		t.Fatal(err)
	}
	got := headless(t, append([]string{"settings", "import", filepath.Join(dir, "config.ttc"), "--data-dir", dir}, flags...)...)
	after, err := os.ReadFile(filepath.Join(dir, "settings.toml"))
	if err != nil {
		t.Fatal(err)
	}
	return got, string(after)
}

func TestSettingsImportChangesOnlyWhatItPrints(t *testing.T) {
	t.Parallel()
	got, after := importSettings(t, ownSettings, exportedTTC, "--json")
	printed := `{"changes":[{"setting":"handling.das","from":120,"to":95},{"setting":"keys.left","from":["Left"],"to":["J"]}],` +
		`"notes":["“Move left”: LANG1 is not a key that can be bound, so it is left out."]}` + "\n"
	if got != (outcome{out: printed}) {
		t.Errorf("got %+v", got)
	}
	if want := strings.Replace(ownSettings, "120", "95", 1) + "\n[keys]\nleft = [\"J\"]\n"; after != want {
		t.Errorf("the file is\n%s\nwant\n%s", after, want)
	}
	if again, _ := importSettings(t, after, exportedTTC); !strings.HasPrefix(again.out, "Nothing changed.\n") {
		t.Errorf("a second time: %+v", again)
	}
}

func TestSettingsImportThatFailsSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	for cause, tt := range map[string]struct{ stored, exported string }{
		"handling.das must be a number": {ownSettings, `{"handling":{"arr":3,"das":[]}}`},
		"from a newer version":          {"version = 99\n", exportedTTC},
	} {
		got, after := importSettings(t, tt.stored, tt.exported, "--json")
		refused := strings.HasPrefix(got.out, `{"changes":[],"notes":[],"error":`) && strings.Contains(got.complaint, cause)
		if got.status != exitFailure || !refused || after != tt.stored {
			t.Errorf("%s: got %+v and the file %q", cause, got, after)
		}
	}
	if got := headless(t, "settings", "import"); got.status != exitUsage {
		t.Errorf("with no file: %+v", got)
	}
}
