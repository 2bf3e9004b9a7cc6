package main

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/render"
)

// classicMirror follows a game that was started with --seed 7.
func classicMirror(s session) *mirror {
	m := &mirror{session: s, game: fall.New(mode.Classic.Default().Setup(7, fall.DefaultHandling(), fall.SRS)), floor: 660, keys: defaultKeys()}
	m.awaitStart()
	return m
}

func TestClassicFromTheMenuToARankAfterARestart(t *testing.T) {
	t.Parallel()
	desktop, dir := xdesktop.NewDesktop(t, "1280x800"), t.TempDir()
	s := open(t, desktop, dir, "--seed", "7")
	s.awaitSize(image.Pt(960, 720))
	s.awaitMenu()
	emptyMenu := s.Look()
	s.Do("key Return")
	m := classicMirror(s)
	for m.game.Level() == 0 {
		m.tap(stacker.Plan(m.game)...)
	}

	s.Do("key p")
	s.Await("PAUSED", s.paused)
	s.Do("key F11")
	s.awaitSize(image.Pt(1280, 800))
	s.Do("key p")
	m.awaitSame()
	m.tap(stacker.Plan(m.game)...)
	for m.game.Phase() != game.Over {
		m.tap(fall.HardDrop)
	}
	s.awaitBronze(render.Rect{X: 330, Y: 60, W: 300, H: 600})
	s.openNameField()
	s.Run("xdotool", "type", "--delay", "60", "Prf")
	s.Do("key alt+Return")
	s.awaitSize(image.Pt(960, 720))
	s.awaitLit("the name field, since Alt+Enter is no Enter", saveNameButton)
	s.Do("key Return")
	s.awaitResult()
	s.Close()

	// Gravity in the window shortens some drops, which score 2 a row.
	want := m.game.Stats()
	got := ranksIn(t, dir)
	if len(got) != 1 || got[0].Name != "Prf" || got[0].Lines != want.Lines || got[0].Score > want.Score || got[0].Score < 100*want.Lines {
		t.Fatalf("got %+v, want Prf with %d lines and about %d points", got, want.Lines, want.Score)
	}
	s = open(t, desktop, dir)
	s.awaitMenu()
	s.Await("the rank in the menu", func() bool {
		firstScore := render.NewView(emptyMenu.Size).ToPixels(render.Rect{X: 540, Y: 466, W: 24, H: 26})
		return s.Look().Has(s.theme.Gold, firstScore) && !emptyMenu.Has(s.theme.Gold, firstScore)
	})
}

// click presses the middle of an area with the real mouse.
func (s session) click(area render.Rect) {
	s.t.Helper()
	s.pointAt(area.MidX(), area.MidY())
	s.Do("click 1")
}

func TestTheMouseAlonePlaysPausesLeavesAndQuits(t *testing.T) {
	t.Parallel()
	var (
		pauseIcon   = render.Rect{X: 904, Y: 28, W: 40, H: 32}
		leaveButton = render.Rect{X: 82, Y: 432, W: 208, H: 38}
		quitIcon    = render.Rect{X: 900, Y: 30, W: 36, H: 32}
	)
	s := open(t, xdesktop.NewDesktop(t, "1280x800"), t.TempDir(), "--seed", "7")
	s.awaitCard(mode.Classic)
	s.click(cardOf(mode.Marathon))
	s.awaitCard(mode.Marathon)
	s.click(playButton)
	setup := mode.Marathon.Default().Setup(7, fall.DefaultHandling(), fall.SRS)
	m := &mirror{session: s, game: fall.New(setup), floor: 684}
	m.awaitStart()

	s.click(pauseIcon)
	s.Await("PAUSED", s.paused)
	s.click(leaveButton)
	s.awaitCard(mode.Marathon)

	s.click(quitIcon)
	s.awaitLit("the question", quitButton)
	s.click(quitButton)
	s.Await("the window to go", func() bool { return s.Command("xdotool", "getwindowname", s.ID).Run() != nil })
	// With no window left, this only checks for a clean exit.
	s.Close()
}

func TestLosingFocusPausesAndLeavesNoKeyStuck(t *testing.T) {
	t.Parallel()
	desktop := xdesktop.NewDesktop(t, smallScreen)
	s := open(t, desktop, t.TempDir(), "--mode", "classic", "--seed", "7")
	m := classicMirror(s)
	s.Do("keydown Left")
	stacker.Tap(&m.game, nil, fall.Left, fall.Left, fall.Left, fall.Left)
	m.awaitSame()

	other := open(t, desktop, t.TempDir())
	s.Do("keyup Left")
	other.Close()
	s.Await("PAUSED, repainted after being covered", s.paused)
	s.Do("key p")
	m.awaitSame()
	m.tap(fall.HardDrop, fall.HardDrop)
}

func TestTheWindowComesBackAsItWas(t *testing.T) {
	t.Parallel()
	desktop, dir := xdesktop.NewDesktop(t, "1280x800"), t.TempDir()
	screen := image.Pt(1280, 800)
	s := open(t, desktop, dir)
	s.awaitListening()
	hints := s.Run("xprop", "-id", s.ID, "_NET_WM_ICON", "_NET_WM_NAME")
	if !strings.Contains(hints, "Icon (32 x 32)") || !strings.Contains(hints, `"Blockfall`) {
		t.Errorf("no icon or title in %.300s", hints)
	}
	s.Do("windowsize " + s.ID + " 700 500")
	s.awaitSize(image.Pt(700, 500))
	place := s.Bounds()
	for range 5 {
		s.Do("key F11")
		s.awaitSize(screen)
		s.Do("key F11")
		s.awaitSize(place.Size())
	}
	s.Await("the old place", func() bool { return s.Bounds() == place })
	s.Do("key F11")
	s.awaitSize(screen)
	s.Close()

	s = open(t, desktop, dir, "--windowed")
	s.awaitSize(place.Size())
	s.Close()
	s = open(t, desktop, dir)
	s.awaitSize(screen)
}

func TestTheWindowFitsASmallScreen(t *testing.T) {
	t.Parallel()
	s := open(t, xdesktop.NewDesktop(t, "1024x600"), t.TempDir())
	s.awaitMenu()
	if b := s.Bounds(); !b.In(image.Rect(0, 0, 1024, 600)) || b.Dy() < 480 {
		t.Errorf("the window is at %v", b)
	}
}

func TestAScaledDisplayGetsEveryPixel(t *testing.T) {
	t.Parallel()
	desktop := xdesktop.NewDesktop(t, "2560x1600")
	desktop.Run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
	s := open(t, desktop, t.TempDir())
	s.awaitSize(image.Pt(1920, 1440))
	s.awaitMenu()
	// An enlarged picture would blur this edge, or move it.
	edge := pixelAt(image.Pt(1920, 1440), 604, 500)
	p := s.Look()
	sky := p.At(edge.Sub(image.Pt(6, 0)))
	for i, want := range []render.Color{sky, s.theme.Line, s.theme.Line, s.theme.Panel} {
		at := edge.Add(image.Pt(i-1, 0))
		if p.At(at) != want {
			t.Errorf("the panel's edge is not sharp: got %v at %v, want %v", p.At(at), at, want)
		}
	}
}

func TestHelpShowsTheLettersOfTheLayout(t *testing.T) {
	t.Parallel()
	desktop := xdesktop.NewDesktop(t, "1280x800")
	look := func() xdesktop.Picture {
		s := open(t, desktop, t.TempDir(), "--mode", "classic", "--seed", "7")
		classicMirror(s)
		// If a slow first picture has paused the game already, the first Escape goes on with it.
		var pressed time.Time
		s.Await("PAUSED", func() bool {
			if time.Since(pressed) > 5*time.Second {
				s.Do("key Escape sleep 0.2")
				pressed = time.Now()
			}
			return s.paused()
		})
		defer s.Close()
		return s.Look()
	}
	qwerty := look()
	desktop.Run("setxkbmap", "fr")
	azerty := look()
	rotateBack := image.Rect(658, 280, 684, 304)
	if sameIn(rotateBack, qwerty, azerty) {
		t.Error("the key that is W on an AZERTY keyboard still reads Z")
	}
}

func TestDamagedFilesStillLetTheGameStart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"ranks.json", "settings.toml"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("\x00\x01garbage"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := open(t, xdesktop.NewDesktop(t, smallScreen), dir)
	s.awaitMenu()
	s.awaitNotice()
	s.Close()
	if aside, _ := filepath.Glob(filepath.Join(dir, "*.damaged")); len(aside) != 2 {
		t.Errorf("kept aside: %v", aside)
	}
}

func TestNoGLGetsAdvice(t *testing.T) {
	t.Parallel()
	cmd := xdesktop.NewDesktop(t, "1280x800", "-extension", "GLX").Command(binary(), "--data-dir", t.TempDir())
	cmd.Env = append(cmd.Env, "__EGL_VENDOR_LIBRARY_FILENAMES=none.json")
	if got := outcomeOf(t, cmd); got.status != exitFailure || !strings.Contains(got.complaint, "OpenGL is missing") {
		t.Errorf("got %+v", got)
	}
}

func TestAKeyReleasedDuringAltTabIsNotStuck(t *testing.T) {
	t.Parallel()
	s := open(t, xdesktop.NewDesktop(t, "1280x800"), t.TempDir(), "--mode", "classic", "--seed", "7")
	m := classicMirror(s)
	s.AltTab()
	s.Await("PAUSED", s.paused)
	s.Do("sleep 0.2 key Return")
	m.awaitSame()
	s.awaitSize(image.Pt(960, 720))
}

func TestF11UndoesTheWindowManagersFullscreen(t *testing.T) {
	t.Parallel()
	s := open(t, xdesktop.NewDesktop(t, "1280x800"), t.TempDir())
	s.awaitListening()
	for _, change := range []string{"add", "remove"} {
		s.Run("wmctrl", "-i", "-r", s.ID, "-b", change+",fullscreen")
		from, to := image.Pt(1280, 800), image.Pt(960, 720)
		if change == "remove" {
			from, to = to, from
		}
		s.awaitSize(from)
		s.Do("key F11")
		s.awaitSize(to)
		if change == "add" {
			s.Do("key F11")
			s.awaitSize(from)
		}
	}
}

func TestAnInputMethodComposesTheNameAndLeavesThePlayKeys(t *testing.T) {
	t.Parallel()
	desktop, dir := xdesktop.NewDesktop(t, smallScreen), t.TempDir()
	desktop.StartKoreanInput()
	s := open(t, desktop, dir, "--mode", "classic", "--seed", "7")
	m := classicMirror(s)
	for m.game.Phase() != game.Over {
		m.tap(fall.HardDrop)
	}
	s.openNameField()
	// On a Korean keyboard, these keys spell 한글.
	s.Do("key --delay 150 shift+space g k s r m f")
	// The first Enter may only end the composition.
	s.Await("the result", func() bool {
		s.Do("key Return sleep 1")
		return !s.over()
	})
	s.awaitResult()
	s.Do("key Return")
	classicMirror(s).tap(fall.TurnCCW, fall.Left, fall.HardDrop)
	s.Close()
	if got := ranksIn(t, dir); len(got) != 1 || got[0].Name != "한글" {
		t.Errorf("got %+v", got)
	}
}
