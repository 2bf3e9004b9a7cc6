package main

import (
	"bytes"
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const clipSamples = "../../internal/record/replay/testdata/"

func clipped(t *testing.T, sample, name string, flags ...string) (made clipJSON, file []byte) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	got := headless(t, append([]string{"clip", sample, "--out", path, "--json"}, flags...)...)
	if err := json.Unmarshal([]byte(got.out), &made); err != nil || got.status != 0 {
		t.Fatalf("%v: %+v", flags, got)
	}
	file, _ = os.ReadFile(path)
	if _, format, err := image.DecodeConfig(bytes.NewReader(file)); err != nil || !strings.EqualFold("."+format, filepath.Ext(name)) || made.Bytes != len(file) {
		t.Fatalf("%s is a %s of %d bytes: %v", name, format, len(file), err)
	}
	return made, file
}

func TestClipDrawsWhatIsAskedForWithNoDisplay(t *testing.T) {
	t.Parallel()
	match := clipSamples + "v2/imported-match.bfr"
	if made, _ := clipped(t, match, "a.GIF", "--round", "2", "--from", "0.5", "--to", "1"); made.From != 500 || made.To != 1000 {
		t.Errorf("a stretch: %+v", made)
	}
	if made, _ := clipped(t, clipSamples+"v1/sprint.bfr", "a.png"); made.Highlight != "finish" || made.From != made.To {
		t.Errorf("the best moment: %+v", made)
	}
	_, first := clipped(t, match, "a.png", "--from", "1")
	_, second := clipped(t, match, "a.png", "--from", "1", "--round", "2")
	_, nameless := clipped(t, match, "a.png", "--from", "1", "--no-names")
	if bytes.Equal(first, second) || bytes.Equal(first, nameless) {
		t.Error("--round or --no-names changes nothing")
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte("[clips]\nnames = false\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, bySetting := clipped(t, match, "a.png", "--from", "1", "--data-dir", dir)
	if entries, _ := os.ReadDir(dir); !bytes.Equal(bySetting, nameless) || len(entries) != 1 {
		t.Errorf("the setting is not followed, or the folder has changed: %v", entries)
	}
}

func TestClipSaysWhatIsWrongAndWritesNothing(t *testing.T) {
	t.Parallel()
	dir, long := t.TempDir(), clipSamples+"v2/league-long.bfr"
	for _, c := range []struct {
		file, out, flags, says string
		status                 int
	}{
		{long, "a.jpg", "", ".gif or .png", exitUsage},
		{long, "a.gif", "--from -1", "number of seconds", exitUsage},
		{long, "a.gif", "--to NaN", "number of seconds", exitUsage},
		{long, "a.gif", "--from 2 --to 2", "later than", exitUsage},
		{long, "a.gif", "--from 0 --to 60.001", "at most 60 seconds", exitUsage},
		{long, "a.png", "--from 80000", "past the end", exitUsage},
		{clipSamples + "v3/host.bfr", "a.gif", "--round 9", "no round 9", exitUsage},
		{clipSamples + "v1/sprint.bfr", "a.gif", "--round 2", "no match", exitUsage},
		{"clip.go", "a.gif", "", "not a Blockfall replay", exitFailure},
		{long, "missing/a.gif", "", "cannot write", exitFailure},
	} {
		got := headless(t, append([]string{"clip", c.file, "--out", filepath.Join(dir, c.out)}, strings.Fields(c.flags)...)...)
		if entries, _ := os.ReadDir(dir); got.status != c.status || !strings.Contains(got.complaint, c.says) || len(entries) > 0 {
			t.Errorf("%s %s: %+v, and it left %v", c.out, c.flags, got, entries)
		}
	}
}
