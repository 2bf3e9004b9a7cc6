package main

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/xdesktop"
)

// dropKeys takes keys out of the desktop's keymap, by their X11 names.
func dropKeys(t *testing.T, desktop *xdesktop.Desktop, names ...string) {
	t.Helper()
	keymap := desktop.Run("sh", "-c", `xkbcomp -xkb "$DISPLAY" -`)
	for _, name := range names {
		symbols := regexp.MustCompile(`(?s)key +<` + name + `> \{.*?\};`)
		code := regexp.MustCompile(`(?m)^ *(alias .*)?<` + name + `>( = \d+)?;$`)
		keymap = symbols.ReplaceAllString(keymap, "")
		keymap = code.ReplaceAllString(keymap, "")
	}
	path := filepath.Join(t.TempDir(), "keymap.xkb")
	err := os.WriteFile(path, []byte(keymap), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	desktop.Run("sh", "-c", `xkbcomp -w 0 "$0" "$DISPLAY"`, path)
}

// lookAtPractice starts Practice from the command line, and waits for its Redo button.
func lookAtPractice(t *testing.T, desktop *xdesktop.Desktop, dir string, redo area) session {
	t.Helper()
	s := open(t, desktop, dir, "--mode", "practice", "--seed", "7")
	s.awaitSize(firstSize)
	s.Await("the Redo button", func() bool { return s.hasFace(s.theme.Line, redo) })
	return s
}

func sameIn(r image.Rectangle, a, b xdesktop.Picture) bool {
	for i := range r.Dx() * r.Dy() {
		at := r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))
		if a.At(at) != b.At(at) {
			return false
		}
	}
	return true
}

func TestPracticeFromTheCommandLineNamesTheKeysOfAGermanLayout(t *testing.T) {
	t.Parallel()
	practice := modelPlaying(t, mode.Practice.Default())
	redo := practice.button(practice.words.Practice.Redo)
	redoKey := redo(firstSize)
	// The picture to match is that of a US keyboard with Redo bound to Z.
	us := xdesktop.NewDesktop(t, laptopScreen)
	s := lookAtPractice(t, us, t.TempDir(), redo)
	saysY := s.Look()
	s.Close()
	dir := t.TempDir()
	err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte("[keys]\nredo = [\"Z\"]\nturn_ccw = [\"Q\"]\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	s = lookAtPractice(t, us, dir, redo)
	saysZ := s.Look()
	s.Close()
	if sameIn(redoKey, saysY, saysZ) {
		t.Fatal("the key's name is not where this test looks")
	}

	for name, missing := range map[string][]string{
		"whole":                    nil,
		"without LSGT":             {"LSGT"},
		"without other characters": {"TLDE", "BKSL", "AC11", "AB07"},
	} {
		t.Run(name, func(t *testing.T) {
			german := xdesktop.NewDesktop(t, laptopScreen)
			german.Run("setxkbmap", "de")
			dropKeys(t, german, missing...)
			s := lookAtPractice(t, german, t.TempDir(), redo)
			s.Await("Z on the Redo button", func() bool { return sameIn(redoKey, s.Look(), saysZ) })
			s.Close()
		})
	}
}

func TestAWindowThatStartsFullscreenGetsItsIconLater(t *testing.T) {
	t.Parallel()
	s := open(t, xdesktop.NewDesktop(t, laptopScreen), t.TempDir(), "--fullscreen")
	s.awaitSize(fullSize)
	s.awaitListening()
	s.Do("key F11")
	s.Await("the icon", func() bool {
		return strings.Contains(s.Run("xprop", "-id", s.ID, "_NET_WM_ICON"), "Icon (128 x 128)")
	})
}

func TestTheStartFolderIsNotedBeforeEbitengineCanLeaveIt(t *testing.T) {
	t.Setenv("GODEBUG", "inittrace=1")
	trace := headless(t, "--version").complaint
	ours := strings.Index(trace, "init blockfall/internal/desktop/startdir ")
	theirs := strings.Index(trace, "init github.com/hajimehoshi/ebiten/v2/internal/glfw ")
	if ours < 0 || theirs < ours {
		t.Errorf("the packages start in this order:\n%s", trace)
	}
}

func TestAFatalErrorGetsABoxOnlyAfterAClick(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux's box can be stood in for")
	}
	tools := t.TempDir()
	err := os.WriteFile(filepath.Join(tools, "xmessage"), []byte("#!/bin/sh\necho \"$@\" >\"$0.shown\"\n"), 0o700)
	if err != nil {
		t.Fatal(err)
	}
	boxWith := func(variable string) string {
		cmd := exec.Command(binary(), "missing.bfr")
		cmd.Env = []string{"PATH=" + tools, variable}
		got := outcomeOf(t, cmd)
		if got.status != exitFailure || !strings.Contains(got.complaint, "missing.bfr") {
			t.Errorf("got %+v", got)
		}
		shown, _ := os.ReadFile(filepath.Join(tools, "xmessage.shown"))
		return string(shown)
	}
	shown := boxWith("TERM=dumb")
	if shown != "" {
		t.Errorf("a script was shown %q", shown)
	}
	entry, err := os.ReadFile("../dist/blockfall.desktop")
	if err != nil {
		t.Fatal(err)
	}
	shown = boxWith(regexp.MustCompile(`BLOCKFALL_\S+`).FindString(string(entry)))
	if !strings.Contains(shown, "missing.bfr") {
		t.Errorf("the menu entry was shown %q", shown)
	}
}
