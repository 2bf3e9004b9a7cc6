package shell

import (
	"fmt"
	"strings"
	"testing"

	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen/home"
	"blockfall/internal/ui/settings"
)

// settingsRig opens the Handling page, on the row of the repeat delay.
func settingsRig(t *testing.T) *rig { t.Helper(); return newRig(t).click("Settings").do("Tab Down") }

func (r *rig) bound(a input.Action, d input.Device) string {
	s := r.reopened().settings()
	return fmt.Sprint(s.Bindings.Controls(a, d))
}

func TestHandlingIsTypedSteppedAndDragged(t *testing.T) {
	t.Parallel()
	r := settingsRig(t).shows("167 ms|10.0 frames").do("8 3").shows("83 ms|5.0 frames")
	r.do("Down 9 9 9").shows("999 is not allowed", "33 ms").do("Enter").shows("999 is not allowed")
	r.do("0 Left Down 4 0 Right").shows("Instant")
	track := r.meterUnder("Hard-drop guard")
	r.mouse(input.Pointer{X: track.MidX(), Y: track.MidY(), Pressed: true, Held: true}).shows("150 ms")
	r.mouse(input.Pointer{X: 5000, Y: 120, Held: true}).mouse(input.Pointer{Released: true})
	r.click("SRS").click("Display").do("Up Up Up Left Up Up Left")

	got := r.reopened().settings()
	want(t, "handling", got.Handling[0], fall.Handling{DAS: 83, SoftDrop: fall.InstantDrop, DropGuard: 300})
	want(t, "kicks, ghost, grid, vsync", fmt.Sprint(got.Kicks == fall.SRSPlus, got.Ghost, got.Grid, got.Vsync), "true false true false")
	want(t, "after one press of reset", r.click("Reset this page").settings() == got, true)
	reset := settings.Defaults()
	reset.OnJourney = false
	want(t, "after two", r.click("Press again to reset").click("Handling").click("Reset this page").do("Enter").settings() == reset, true)
}

func TestTheSmallBoardPlaysWithTheNewHandling(t *testing.T) {
	t.Parallel()
	r := settingsRig(t).do("5 0 Down 0").click("Try it").shows("Esc|stop").do("+Left 50ms")
	want(t, "it has begun to repeat", len(r.cues) > 0, true)
	want(t, "it is at the wall already", len(r.hears("-Left Left")), 0)
	r.do("-Left Escape").shows("Try it", "50 ms").do("Escape")
	current[*home.Screen](r)
}

func TestAClickBesideTheSmallBoardStopsItAndCounts(t *testing.T) {
	t.Parallel()
	r := settingsRig(t).click("Try it").click("Display").shows("Vsync").hides("Esc|stop")
	r.click("Try it").click("Reset this page").shows("Press again to reset")
}

func TestSettingsFromPauseApplyToTheGameInProgress(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Marathon).do("Space P Down Down Enter Tab Down 9 9 Escape").shows("PAUSED").do("P")
	want(t, "DAS", r.game().Handling().DAS, 99)
	want(t, "pieces", r.game().Stats().Pieces, 1)
	puzzleRig(t).do("P").click("Settings").click("Back").shows("PAUSED")
}

func TestAClashIsShownAndResolved(t *testing.T) {
	t.Parallel()
	r := settingsRig(t).do("Tab Right Enter").shows("Press a key for “Move left”")
	want(t, "takes every key", r.Needs().EveryKey, true)
	r.do("Space").shows("Space was “Hard drop”, and is now “Move left”. “Hard drop” has none left.")
	want(t, "left", r.bound(input.MoveLeft, input.Keyboard), "[Left Space]")
	want(t, "hard drop", r.bound(input.HardDrop, input.Keyboard), "[]")

	r.do("Enter Escape Right Right Enter W Enter padY Left Left Left Backspace")
	want(t, "left's buttons", r.bound(input.MoveLeft, input.Gamepad), "[Y StickLeft]")
	want(t, "left's keys", r.bound(input.MoveLeft, input.Keyboard), "[Space]")
	r.do("Escape Right Right Enter").shows("Space →|move").do("P").click("Settings").click("Controls").click("Reset this page").do("Enter")
	want(t, "defaults", r.reopened().settings().Bindings, input.DefaultBindings())
}

func TestEitherSideBindsAWholeModifier(t *testing.T) {
	t.Parallel()
	r := settingsRig(t).do("Tab Enter ControlRight")
	want(t, "left", r.bound(input.MoveLeft, input.Keyboard), "[Control]")
}

func TestNoBindingLocksThePlayerOut(t *testing.T) {
	t.Parallel()
	// Pause and restart take the keys that the menus need.
	r := settingsRig(t).do("Tab " + strings.Repeat("Down ", int(input.Pause)) + "Enter Down Down Enter Enter Escape Right Right Enter")
	r.do("Space Down").shows("PAUSED").do("Down Down Enter").shows("Controls").do("Escape Escape").hides("PAUSED")
	want(t, "pieces", r.game().Stats().Pieces, 1)
	want(t, "pieces after the new restart key", r.do("Enter").game().Stats().Pieces, 0)
	r.do("Escape").shows("PAUSED")
}

func TestATypedNumberCanBeCorrectedAndAFractionIsRounded(t *testing.T) {
	t.Parallel()
	settingsRig(t).do("1 2 0 Backspace 5").shows("125 ms").do("Down 1 6 Period 7").shows("|17 ms").do("Down 7 Period 5").shows("|8×", "Only whole numbers")
}

func TestTheSecondPlayerHasTheirOwnKeysAndHandling(t *testing.T) {
	t.Parallel()
	r := settingsRig(t).click("You").do("Up Up Up Up 5 0").shows("Player 2", "50 ms").click("Two players").do("Down Enter Left")
	r.shows("← was “2: Move left”, and is now “1: Move left”. “2: Move left” has none left.")
	got := r.reopened().settings()
	want(t, "DAS", fmt.Sprint(got.Handling[0].DAS, got.Handling[1].DAS), "167 50")
	want(t, "keys", fmt.Sprint(got.Seats[0].Controls(input.MoveLeft, input.Keyboard), got.Seats[1].Controls(input.MoveLeft, input.Keyboard)), "[Left] []")
	want(t, "a lone player's keys", got.Bindings, input.DefaultBindings())
}
