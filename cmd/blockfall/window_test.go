package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

func TestClassicFromTheMenuToARankAfterARestart(t *testing.T) {
	t.Parallel()
	desktop, dir := xdesktop.NewDesktop(t, laptopScreen), t.TempDir()
	s := open(t, desktop, dir, "--seed", "7")
	s.awaitSize(firstSize)
	s.awaitListening()
	emptyMenu := s.Look()
	s.Do("key Return")
	m := classicMirror(s)
	for m.game.Level() == 0 {
		m.tap(stacker.Plan(m.game)...)
	}

	s.Do("key p")
	s.Await("PAUSED", s.paused)
	s.Do("key F11")
	s.awaitSize(fullSize)
	s.Do("key p")
	m.awaitSame()
	m.tap(stacker.Plan(m.game)...)
	for m.game.Phase() != game.Over {
		m.tap(fall.HardDrop)
	}
	s.awaitBronze(endBarOf(&m.game))
	saveName := s.openNameField()
	s.Run("xdotool", "type", "--delay", "60", "Prf")
	s.Do("key alt+Return")
	s.awaitSize(firstSize)
	s.awaitLit("the name field, since Alt+Enter is no Enter", saveName)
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
	s.awaitCard(mode.Classic)
	firstScore := modelIn(t, dir).text(words.Number(got[0].Score))
	s.Await("the rank in the menu", func() bool {
		return s.sees(s.theme.Gold, firstScore) && !emptyMenu.Has(s.theme.Gold, firstScore(emptyMenu.Size))
	})
}

func TestTheMouseAlonePlaysPausesLeavesAndQuits(t *testing.T) {
	t.Parallel()
	s := open(t, xdesktop.NewDesktop(t, laptopScreen), t.TempDir(), "--seed", "7")
	s.awaitMenu()
	s.click(modelIn(t, t.TempDir()).card(mode.Marathon))
	menu := s.awaitCard(mode.Marathon)
	s.click(menu.button(menu.words.Menu.Play))
	mirrorOf(s, mode.Marathon)

	s.click(onPage(layout.Page.Corner))
	s.Await("PAUSED", s.paused)
	s.click(menu.press("Enter", "P").button(menu.words.Play.SaveAndLeave))
	s.awaitCard(mode.Marathon)

	s.click(onPage(func(page layout.Page) render.Rect { return layout.Right(page.Within(page.Header()), layout.Roomy) }))
	quitButton := modelAt(t, screen.AskToQuit{}).button(menu.words.Menu.Quit)
	s.awaitLit("the question", quitButton)
	if !s.mayBeOnQuit(quitDialogs(t)) {
		t.Error("the test of random input would not know this question")
	}
	s.click(quitButton)
	s.Await("the window to go", func() bool { return s.Command("xdotool", "getwindowname", s.ID).Run() != nil })
	// With no window left, this only checks for a clean exit.
	s.Close()
}

func TestATallWindowHasAWideWellAndAPauseButton(t *testing.T) {
	t.Parallel()
	tall := image.Pt(540, 960)
	s := open(t, xdesktop.NewDesktop(t, "1366x1024"), t.TempDir(), "--mode", "marathon", "--seed", "7")
	m := mirrorOf(s, mode.Marathon)
	// Until a key counts, Ebitengine may still be setting the first size.
	m.tap(fall.Left)
	s.Do(fmt.Sprintf("windowmove %s 0 0 windowsize %[1]s %d %d", s.ID, tall.X, tall.Y))
	s.Await("a tall window", func() bool { return s.Look().Size == tall })
	m.awaitStart()
	m.tap(fall.HardDrop)

	// The middle of a row of cells, since the lines between them have another colour.
	p, well := s.Look(), m.well(tall)
	y := middleOf(well).Y + well.Dx()/game.Width/2
	var inWell []int
	for x := range tall.X {
		if p.At(image.Pt(x, y)) == s.theme.Well {
			inWell = append(inWell, x)
		}
	}
	if len(inWell) == 0 || 10*(slices.Max(inWell)-slices.Min(inWell)) < 6*tall.X {
		t.Errorf("the well is less than 60 %% of the width: it has the columns %v", inWell)
	}
	if s.paused() {
		t.Fatal("the game paused before the click")
	}
	s.click(onPage(layout.Page.Corner))
	s.Await("PAUSED", s.paused)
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
	desktop, dir := xdesktop.NewDesktop(t, laptopScreen), t.TempDir()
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
		s.awaitSize(fullSize)
		s.Do("key F11")
		s.awaitSize(place.Size())
	}
	s.Await("the old place", func() bool { return s.Bounds() == place })
	s.Do("key F11")
	s.awaitSize(fullSize)
	s.Close()

	s = open(t, desktop, dir, "--windowed")
	s.awaitSize(place.Size())
	s.Close()
	s = open(t, desktop, dir)
	s.awaitSize(fullSize)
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
	desktop := xdesktop.NewDesktop(t, "2732x1536")
	desktop.Run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
	s := open(t, desktop, withSettings(t, "player.mode = 'classic'"))
	s.awaitSize(firstSize.Mul(2))
	menu := s.awaitCard(mode.Classic)
	// An enlarged picture would blur this edge, or move it.
	card := s.where(menu.card(mode.Ultra))
	edge := image.Pt(card.Min.X, card.Max.Y-layout.Tight)
	p := s.Look()
	behind := menu.canvas.ColorAt(edge.Sub(image.Pt(1, 0)))
	for i, want := range []render.Color{behind, s.theme.Line, s.theme.Line, s.theme.Panel} {
		at := edge.Add(image.Pt(i-1, 0))
		if p.At(at) != want {
			t.Errorf("the panel's edge is not sharp: got %v at %v, want %v", p.At(at), at, want)
		}
	}
}

func TestHelpShowsTheLettersOfTheLayout(t *testing.T) {
	t.Parallel()
	desktop := xdesktop.NewDesktop(t, laptopScreen)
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
	rotateBack := modelPlaying(t, mode.Classic.Default()).press("P").button("Z")(qwerty.Size)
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
	cmd := xdesktop.NewDesktop(t, laptopScreen, "-extension", "GLX").Command(binary(), "--data-dir", t.TempDir())
	cmd.Env = append(cmd.Env, "__EGL_VENDOR_LIBRARY_FILENAMES=none.json")
	if got := outcomeOf(t, cmd); got.status != exitFailure || !strings.Contains(got.complaint, "OpenGL is missing") {
		t.Errorf("got %+v", got)
	}
}

func TestAKeyReleasedDuringAltTabIsNotStuck(t *testing.T) {
	t.Parallel()
	s := open(t, xdesktop.NewDesktop(t, laptopScreen), t.TempDir(), "--mode", "classic", "--seed", "7")
	m := classicMirror(s)
	s.AltTab()
	s.Await("PAUSED", s.paused)
	s.Do("sleep 0.2 key Return")
	m.awaitSame()
	s.awaitSize(firstSize)
}

func TestF11UndoesTheWindowManagersFullscreen(t *testing.T) {
	t.Parallel()
	s := open(t, xdesktop.NewDesktop(t, laptopScreen), t.TempDir())
	s.awaitListening()
	for _, change := range []string{"add", "remove"} {
		s.Run("wmctrl", "-i", "-r", s.ID, "-b", change+",fullscreen")
		from, to := fullSize, firstSize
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
