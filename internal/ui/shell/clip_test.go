package shell

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/record/mode"
	replayscreen "blockfall/internal/ui/screen/replay"
	"blockfall/internal/ui/screen/result"
	"blockfall/internal/ui/screen/review"
)

// exported returns the names of the clips.
func (r *rig) exported() string {
	entries, _ := os.ReadDir(filepath.Join(r.dir, "exports"))
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}

// lengthOf returns for how long an exported GIF plays.
func (r *rig) lengthOf(name string) (length game.Millis) {
	r.t.Helper()
	file, _ := os.ReadFile(filepath.Join(r.dir, "exports", name))
	all, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		r.t.Fatal(err)
	}
	for _, delay := range all.Delay {
		length += game.Millis(10 * delay)
	}
	return length
}

// shortGame ends a game of Classic in a second or so, and shows its result.
func (r *rig) shortGame() *rig {
	r.start(mode.Classic.Default()).do("1500ms")
	r.until("Space 150ms", func() bool { return r.game().Phase() == game.Over })
	return r.until("1000ms Enter", func() bool { return r.has("Details") }).settle()
}

func TestOneKeySavesTheBestMomentFromAResultItsReviewAndTheViewer(t *testing.T) {
	t.Parallel()
	const name = "classic-20300102-030405"
	r := newRig(t).shortGame()
	want(t, "from the result", r.do("G").exported(), name+".gif")
	r.Resize(image.Pt(2560, 720))
	r.shows(filepath.Join(r.dir, "exports", name+".gif"))
	r.Resize(window)
	current[*result.Solo](r)
	current[*review.Review](r.do("V 0ms").settle().do("padRS"))
	want(t, "from the review", r.exported(), name+"-2.gif "+name+".gif")
	r.do("Escape 9000ms 9000ms").click("Watch")
	// The rig's own steps wait for a receipt.
	for _, key := range []string{"G", "Escape", "Escape"} {
		r.frame.Begin(0)
		r.setKeys(&r.frame, key)
		r.Update(&r.frame)
	}
	r.Close()
	r.store.Flush()
	want(t, "from the viewer, though the game was closed at once", r.lengthOf(name+"-3.gif"), r.lengthOf(name+".gif"))
}

func TestTheToolsForClipsOpenFromAResultAndAReviewAndLeadBack(t *testing.T) {
	t.Parallel()
	r := newRig(t).shortGame()
	current[*replayscreen.Screen](r.do("C").shows("Save GIF", "Pause"))
	current[*result.Solo](r.do("Escape"))
	r.do("V 0ms").settle().do("Right Right 0ms").click("Clip").shows("Save GIF", "Play")
	current[*review.Review](r.do("padB"))
}

func TestAMarkedStretchIsSavedAtItsLengthByKeysOrGamepad(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"C I Space 600ms O Enter", "padLS padLB padStart 600ms padRB padA"} {
		r := newRig(t).drop(sampleReplay(t, "sprint")).do("5 " + script).shows("Clip: 0.6 s")
		want(t, "its length with the last frame's second", r.lengthOf(r.exported()), 1600)
	}
}

func TestAStretchPastTheLimitIsRefusedAndTheMarksStay(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	long, err := os.ReadFile("../../record/replay/testdata/v2/league-long.bfr")
	if err != nil {
		t.Fatal(err)
	}
	r.drop(long).do("C 0 I Space Space 900ms Space O").shows("Clip: 0.9 s")
	r.do("9 O").shows("at most 60 seconds", "Clip: 0.9 s")
}

func TestTheSwitchForNamesShowsAtOnceAndIsKept(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	match, err := os.ReadFile("../../record/replay/testdata/v3/host.bfr")
	if err != nil {
		t.Fatal(err)
	}
	r.drop(match).do("C").hides("Player 2").click("Names: on").shows("Names: off", "Player 1", "Player 2")
	want(t, "a picture", r.click("Save picture").exported(), "versus-20300102-030405.png")
	r.do("Escape").hides("Player 2")
	want(t, "names after a restart", r.reopened().settings().ClipNames, false)
}
