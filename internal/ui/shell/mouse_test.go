package shell

import (
	"fmt"
	"testing"
	"testing/fstest"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/home"
	"blockfall/render"
)

// playTab is found by its place, since a button has the same text.
var playTab = render.Rect{X: 424, Y: 20, W: 30, H: 26}

// visitor uses the mouse alone, and notes the screens that it comes to.
type visitor struct {
	*rig
	seen map[string]bool
}

// goIn checks that an area lights up under the pointer, and clicks it.
func (v visitor) goIn(name string, area render.Rect) visitor {
	v.t.Helper()
	away := v.do("3000ms").mouse(input.Pointer{X: -10, Y: -10}).picture().Len()
	if v.mouse(input.Pointer{X: area.MidX(), Y: area.MidY()}).picture().Len() <= away {
		v.t.Errorf("%s on %T does not answer hovering", name, v.top().Screen)
	}
	v.clickIn(area).settle()
	v.env.Tasks.Wait()
	v.do("0ms")
	v.seen[fmt.Sprintf("%T", v.top().Screen)] = true
	return v
}

// follow goes to each text in turn.
func (v visitor) follow(texts ...string) visitor {
	v.t.Helper()
	for _, text := range texts {
		v.do("3000ms")
		v.goIn(text, v.areaOf(text))
	}
	return v
}

func (v visitor) pause() visitor {
	v.t.Helper()
	return v.goIn("the pause button", v.pauseButton())
}

func TestTheMouseAloneReachesEveryScreenAndAllThatItClicksLightsUp(t *testing.T) {
	t.Parallel()
	v := visitor{newRig(t), map[string]bool{}}
	v.follow("Settings", "Handling", "Controls", "Two players", "Display", "Advanced", "Back")
	v.follow("Custom", "Make your own", "Pieces", "Speed", "Garbage", "Done", "Classic")
	v.follow("Play").pause().follow("How to play", "T-spins", "Back", "Resume")
	v.until("5000ms", func() bool { return v.game().Phase() == game.Over })
	v.follow("See result", "Details", "Summary", "Review", "Try it again", "Back", "back", "Watch", "Back", "Menu")
	v.follow("Progress", "Replays", "Back")
	v.follow("Train", "Practice", "Play").do("1500ms Space")
	v.follow("Save as a challenge").until("0ms", func() bool { return v.has("Cancel") })
	v.goIn("the next goal", v.areaOf("›")).follow("Cancel", "Library", "Save this board", "Save", "Rename", "Cancel", "Back").pause().follow("Save and leave")
	v.follow("Versus", "Sprout", "Play")
	v.until("5000ms", func() bool { return v.match().Phase() == game.Over })
	v.follow("Result", "Rounds", "Back", "Menu")
	v.follow("Train", "Openers", "Open", "Which one fits?", "Start", "Back", "MKO", "Start", "None", "Back")
	v.follow("Add to repertoire", "Yours", "Start", "Back", "Back")
	v.follow("Perfect clears", "Open", "2nd of a run", "Start", "Hide set-up", "New bag", "Back", "Back")
	v.follow("3", "Start", "Your turn", "Hint", "Back")
	v.follow("Problems", "Open", "Solve", "Give up", "Show the answer", "Back", "Start", "Back", "Back")
	p := pairOf(v.rig, newRig(t))
	v.follow("Versus", "Join", "Open", "Back", "Versus", "Host")
	v.goIn("the Host button", v.areaOf("Host"))
	p.guest.Go(screen.Join{Host: homeAddress})
	p.pass(game.Second)
	v.goIn("Accept", v.areaOf("Accept"))
	p.pass(100)
	v.goIn("the way out", page.Corner()).clickIn(page.Corner())
	v.goIn("the Play tab", playTab).follow("The daily puzzle").goIn("the tray", v.puzzlePlaces().Slots[0]).follow("Pause", "Save and leave")
	v.goIn("the Play tab", playTab).follow("Sprint", "Watch bot", "Back")
	v.goIn("the Play tab", playTab).follow("Today's game").dealt()
	v.follow("1").dealt()
	v.follow("Play", "Back", "Back", "Journey", "Looks", "Plain", "Back", "Orchard", "Harbour", "2", "Play", "Start")
	v.goIn("the pause button", page.Corner()).follow("Save and leave")
	cut := &fstest.MapFile{Data: foreignFiles(t, "solo.ttr")["solo.ttr"].Data[:900]}
	v.withDownloads(fstest.MapFS{"a.ttr": cut, "b.ttr": cut, "mine.ttc": {Data: []byte(plainTTC)}})
	v.follow("Settings", "Handling", "TETR.IO import").still()
	v.follow("mine.ttc", "Cancel", "Back", "Progress", "Insights").still()
	v.follow("Import").still()
	v.follow("Import this folder", "Continue").stalledImport()
	v.seen[fmt.Sprintf("%T", v.top().Screen)] = true
	v.follow("Stop")
	v.Go(screen.Ending{})
	v.do("0ms").clickAt(1, 1)
	v.seen[fmt.Sprintf("%T", v.top().Screen)] = true
	v.follow("Map")
	v.goIn("the quit button", quitIcon).follow("Quit")
	want(t, "quit", v.Quit(), true)
	if len(v.seen) < screenTypes {
		t.Errorf("it reached only %v", v.seen)
	}
}

func TestTheMouseAloneLeavesEveryModeAndGoesFullscreen(t *testing.T) {
	t.Parallel()
	for id := range mode.Count {
		r := playing(t, id)
		if id == mode.Puzzle {
			r.click("Pause")
		} else {
			r.clickIn(r.pauseButton())
		}
		want(t, "fullscreen from a pause in "+id.Name(), r.click("fullscreen").settings().Window.Fullscreen, true)
		if id.Default().Endless {
			r.click("Finish").click("Menu")
		} else {
			r.click("Save and leave")
		}
		current[*home.Screen](r)
		want(t, "fullscreen after the menu's button", r.clickIn(fullscreenIcon).settings().Window.Fullscreen, false)
	}
}

func TestAKeyPutsOutWhatThePointerLit(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("700ms")
	plain := r.picture().Len()
	card := r.areaOf("Ultra")
	want(t, "lit", r.mouse(input.Pointer{X: card.MidX(), Y: card.MidY()}).picture().Len() > plain, true)
	want(t, "marks after a key", r.do("Z").picture().Len(), plain)
}
