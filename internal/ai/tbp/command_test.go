package tbp

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// install copies this test's program to a path.
func install(t *testing.T, path string) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(self)
	if err != nil {
		t.Fatal(err)
	}
	err = os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		t.Fatal(err)
	}
	err = os.WriteFile(path, program, 0o700)
	if err != nil {
		t.Fatal(err)
	}
}

func TestAProgramInTheCurrentFolderRuns(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, command := range map[string]string{
		"mybot.exe":          "mybot.exe",
		"other.exe":          "other.exe -test.short",
		"my bot.exe":         "my bot.exe",
		"O'Brien/bot.exe":    "O'Brien/bot.exe",
		"O'Brien/my bot.exe": `"O'Brien/my bot.exe" -test.short`,
	} {
		install(t, path)
		cmd, err := commandFor(command)
		if err != nil {
			t.Errorf("%s: %v", command, err)
			continue
		}
		cmd.Args = append(cmd.Args, "-test.run=^$")
		err = cmd.Run()
		if err != nil {
			t.Errorf("%s: %v", command, err)
		}
	}
}

func TestThePathComesBeforeTheCurrentFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	installed := filepath.Join(t.TempDir(), "bot.exe")
	install(t, installed)
	install(t, "bot.exe")
	t.Setenv("PATH", filepath.Dir(installed))
	// Without this, Windows itself looks in the current folder first.
	t.Setenv("NoDefaultCurrentDirectoryInExePath", "1")
	cmd, err := commandFor("bot.exe --fast")
	if err != nil || cmd.Path != installed {
		t.Errorf("got %v and %v", cmd, err)
	}
}

func TestAPathThatNeedsQuotesSaysHow(t *testing.T) {
	for _, command := range []string{
		"O'Brien/bot.exe --fast",
		"O'Brien/bot.exe --book O'Brien/book",
		"my bots/bot.exe --fast",
	} {
		_, err := commandFor(command)
		if err == nil || !strings.Contains(err.Error(), howToQuote) {
			t.Errorf("%s: got %v", command, err)
		}
	}
}

func TestWindowsKeepsItsBackslashes(t *testing.T) {
	got, err := split(`"C:\Users\O'Brien\my bot.exe" --book D:\book`, "windows")
	want := []string{`C:\Users\O'Brien\my bot.exe`, "--book", `D:\book`}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v", got, err)
	}
}
