package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/xdesktop"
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

func TestAGameSurvivesACloseAndAKillAndItsReplayIsTakenOver(t *testing.T) {
	t.Parallel()
	desktop, dir := xdesktop.NewDesktop(t, smallScreen), t.TempDir()
	save := filepath.Join(dir, "saves", "classic-standard.bfr")
	m := classicMirror(open(t, desktop, dir, "--mode", "classic", "--seed", "7"))
	resume := func() {
		m.session = open(t, desktop, dir)
		m.awaitMenu()
		m.Do("key Return")
		m.Await("PAUSED", m.paused)
		m.Do("key p")
		m.awaitSame()
	}
	// A key in the first frame would belong to the replay's start, which is taken over below.
	topRow := render.Rect{X: 330, Y: 75, W: 300, H: 1}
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
	pauseButton := render.Rect{X: 117, Y: 642, W: 80, H: 38}
	s.awaitLit("the viewer", pauseButton)
	playing := s.Look()
	label := render.NewView(playing.Size).ToPixels(pauseButton)
	// Only one command acts in a frame, so each key waits for the one before to show.
	s.Do("key space")
	s.Await("the replay to stand", func() bool { return !sameIn(label, playing, s.Look()) })
	s.Do("key 0")
	s.Await("the start of the timeline", func() bool { return s.sees(s.theme.Text, render.Rect{X: 157, Y: 614, W: 1, H: 1}) })
	s.Do("key t")
	classicMirror(s)
}

func TestAFumenGoesRoundTheRealClipboard(t *testing.T) {
	t.Parallel()
	desktop := xdesktop.NewDesktop(t, smallScreen)
	s := open(t, desktop, t.TempDir(), "--seed", "7", "see v115@bhA8SeAgH")
	setup := mode.Practice.Default().Setup(7, fall.DefaultHandling(), fall.SRS)
	setup.Board.Set(game.Point{}, game.Garbage)
	m := &mirror{session: s, game: fall.New(setup), floor: 684, keys: defaultKeys()}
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
