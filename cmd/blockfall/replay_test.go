package main

import (
	"encoding/json"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/render"
)

const samples = "../../internal/record/replay/testdata/v1/"

func TestVerify(t *testing.T) {
	t.Parallel()
	want := verdict{OK: true, Mode: "marathon", Seed: 11, Score: 197062, Lines: 131, Pieces: 364, Attack: 27, Time: 86246, ToppedOut: true}
	if got := verified(t, samples+"marathon.bfr"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := headless(t, "verify", "--data-dir", t.TempDir(), samples+"sprint.bfr"); !strings.Contains(got.out, "OK: sprint 40, finished") {
		t.Errorf("got %+v", got)
	}
	if got := verified(t, samples+"results.json"); got.OK || !strings.Contains(got.Error, "not a Blockfall replay") {
		t.Errorf("got %+v", got)
	}
}

func TestABadFileOrFumenGetsOneLineAndStatusOne(t *testing.T) {
	t.Parallel()
	for args, cause := range map[string]string{
		"verify main.go": "main.go: it is not a Blockfall replay", "fumen export .": "a folder",
		"main.go": "not a Blockfall replay", "nothing.bfr": "nothing.bfr: ",
		"v115@vhAAg": "cut short", "https://tinyurl.com/x": "shortened link", "fumen decode v110@7eAA4G": "(it is v110)",
	} {
		got := headless(t, strings.Fields(args)...)
		if got.status != exitFailure || strings.Count(got.complaint, "\n") != 1 || !strings.Contains(got.complaint, cause) {
			t.Errorf("%s: got %+v, want a line with %q", args, got, cause)
		}
	}
}

func TestAnExportDecodesToAPageAPiece(t *testing.T) {
	t.Parallel()
	decode := exec.Command(binary(), "fumen", "decode", "-", "--json")
	decode.Stdin = strings.NewReader(headless(t, "fumen", "export", samples+"dig.bfr").out)
	var got struct{ Pages []struct{ Board []string } }
	if err := json.Unmarshal([]byte(outcomeOf(t, decode).out), &got); err != nil || len(got.Pages) != 182 || len(got.Pages[0].Board) != 10 {
		t.Errorf("got %d pages and %v", len(got.Pages), err)
	}
	if got := headless(t, "fumen", "decode", "--json", "v115@vhAAgH").out; got != `{"pages":[{"board":[],"comment":""}]}`+"\n" {
		t.Errorf("got %s", got)
	}
}

// viewerControls returns the viewer's Pause button, and the middle of its knob at the start of a replay.
func viewerControls(s session, file string) (pause, knob area) {
	s.t.Helper()
	played, err := openReplay(file)
	if err != nil {
		s.t.Fatal(err)
	}
	viewer := modelAt(s.t, screen.View{Timeline: played})
	return viewer.button(viewer.words.Viewer.Pause), viewer.find("knob", func() image.Rectangle {
		for shape := range viewer.canvas.Shapes(s.theme.Text) {
			if shape.Min.X > viewer.line(viewer.words.Viewer.Pause).Ground.Max.X && shape.Dy() > shape.Dx() {
				return pixel(middleOf(shape).X, middleOf(shape).Y)
			}
		}
		return image.Rectangle{}
	})
}

func TestAGameSurvivesACloseAndAKillAndItsReplayIsTakenOver(t *testing.T) {
	t.Parallel()
	desktop, dir := xdesktop.NewDesktop(t, smallScreen), t.TempDir()
	save := filepath.Join(dir, "saves", "classic-standard.bfr")
	m := classicMirror(open(t, desktop, dir, "--mode", "classic", "--seed", "7"))
	resume := func() {
		m.session = open(t, desktop, dir)
		m.awaitCard(mode.Classic)
		m.Do("key Return")
		m.Await("PAUSED", m.paused)
		m.Do("key p")
		m.awaitSame()
	}
	// A key in the first frame would belong to the replay's start, which is taken over below.
	topRow := inField(&m.game, func(f board.Field) render.Rect { return layout.Inset(layout.Top(f.Well, f.Cell()), 0, f.Cell()/3) })
	m.Await("the piece to fall a row", func() bool {
		m.resumeIfStalled()
		return !m.sees(m.theme.Blocks[game.T], topRow) && !m.paused()
	})
	m.tap(fall.Left, fall.HardDrop, fall.TurnCW)
	m.Close()
	resume()
	m.tap(fall.Right, fall.HardDrop)
	m.Await("a save with no pause", func() bool { return verified(t, save).Pieces == 2 })
	m.Kill()
	resume()
	for m.game.Phase() != game.Over {
		m.tap(fall.HardDrop)
	}
	m.Await("GAME OVER", m.over)
	m.Close()

	replays, _ := filepath.Glob(filepath.Join(dir, "replays", "*.bfr"))
	if _, err := os.Stat(save); len(replays) != 1 || err == nil {
		t.Fatalf("replays %v; the save: %v", replays, err)
	}
	v := verified(t, replays[0])
	rank := ranksIn(t, dir)[0]
	if !v.ToppedOut || v.Pieces != m.game.Stats().Pieces || v.Score != rank.Score || v.Time != rank.Time {
		t.Errorf("the replay is %+v, and the rank %+v", v, rank)
	}

	s := open(t, desktop, dir, replays[0])
	pauseButton, knobAtStart := viewerControls(s, replays[0])
	s.awaitLit("the viewer", pauseButton)
	playing := s.Look()
	label := pauseButton(playing.Size)
	// Only one command acts in a frame, so each key waits for the one before to show.
	s.Do("key space")
	s.Await("the replay to stand", func() bool { return !sameIn(label, playing, s.Look()) })
	s.Do("key 0")
	s.Await("the start of the timeline", func() bool { return s.sees(s.theme.Text, knobAtStart) })
	s.Do("key t")
	classicMirror(s)
}

func TestAFumenGoesRoundTheRealClipboard(t *testing.T) {
	t.Parallel()
	desktop := xdesktop.NewDesktop(t, smallScreen)
	s := open(t, desktop, t.TempDir(), "--seed", "7", "see v115@bhA8SeAgH")
	setup := seventh(mode.Practice)
	setup.Board.Set(game.Point{}, game.Garbage)
	m := newMirror(s, setup)
	m.well = modelPlaying(t, mode.Practice.Default()).well(0)
	m.awaitStart()
	m.tap(fall.Hold, fall.HardDrop)
	s.Do("key ctrl+c")
	s.Await("a fumen on the clipboard", func() bool {
		out, _ := s.Command("xclip", "-o", "-selection", "clipboard").Output()
		return strings.HasPrefix(string(out), "v115@")
	})
	s.Close()

	m.session = open(t, desktop, t.TempDir())
	m.awaitMenu()
	m.Do("key ctrl+v")
	m.awaitStart()
	m.tap(fall.Hold, fall.HardDrop, fall.HardDrop)
}
