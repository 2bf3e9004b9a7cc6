package shell

import (
	"os/exec"
	"testing"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/data/profile"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/settings"
)

func versusMenu(t *testing.T) *rig { t.Helper(); return newRig(t).choose(mode.Versus) }

func (r *rig) match() *versus.Match { r.t.Helper(); return r.session().Match.Match() }

// loseRound hard drops by a key until the round is decided.
func (r *rig) loseRound(key string) *rig {
	r.t.Helper()
	for r.match().Phase() == game.Playing && r.match().Wait() == 0 {
		r.do(key + " 1ms")
	}
	return r
}

func TestAMatchAgainstTheBotCountsOnceAndSuggestsTheNext(t *testing.T) {
	t.Parallel()
	r := versusMenu(t).do("Up Up Up").shows("Plays like rank D+", "FIRST TO").do("Enter 1500ms").shows("You|", "Biscuit · D+", "ATTACK / MIN")
	r.until("100ms", func() bool { return r.match().Game(versus.Second).Stats().Pieces > 0 })
	r.loseRound("Space").shows("WINNER").do("2000ms").shows("Round 2").do("Space 1400ms")
	want(t, "pieces after Space in the countdown", r.match().Game(versus.First).Stats().Pieces, 0)
	r.loseRound("Space").shows(gameOver).do("Enter").shows(gameOver).do("500ms Down Enter").shows("You lose", "0–2", "Your rating is")
	want(t, "record", r.reopened().env.Profile.Record(against(3)), profile.Record{Losses: 1})
	r.reopened().shows("0–1")

	r.click("Watch").do("5").shows("Biscuit").do("T 1500ms 100ms")
	for r.match().Phase() != game.Over {
		r.loseRound("Space").do("3300ms")
	}
	want(t, "record after a take-over", r.env.Profile.Record(against(3)), profile.Record{Losses: 1})
	r.do("500ms Escape").shows("TAKEN OVER").hides("Your rating")
}

func TestTwoPeopleHaveTheirOwnKeysAndAMatchResumes(t *testing.T) {
	t.Parallel()
	r := versusMenu(t).do("Right Space Left").shows("A friend").do("Enter 1500ms A&Right W&ShiftRight Space 5ms").shows("Player 1", "L Shift", "R Shift")
	one, two := r.match().Game(versus.First), r.match().Game(versus.Second)
	held, _ := two.Held()
	if one.Stats().Pieces != 1 || two.Stats().Pieces != 0 || held == game.Empty || one.Stats().Presses != 2 || two.Stats().Presses != 2 {
		t.Fatalf("got %+v and %+v", one.Stats(), two.Stats())
	}
	before := *r.do("R P").shows("PAUSED").match()
	r = r.reopened().shows("Continue").do("Enter").shows("PAUSED")
	want(t, "resumed", *r.match() == before, true)
	r.do("Enter 1500ms").loseRound("Up").do("500ms Escape").shows("Player 1 wins", "1–0", "are about Player 1")
}

func TestAProgramIsOnlyEverTheOneThatThePlayerNamed(t *testing.T) {
	t.Parallel()
	r := versusMenu(t).do("Left Enter").shows("No program is named")
	r.change(func(s *settings.Settings) { s.Program = "no-such-bot" })
	r.do("Enter").shows("Cannot play “no-such-bot”", "not found")

	// Go's own binary is there on any machine that runs this test, and is no bot.
	r.env.Program = "go version"
	r.do("Enter").until("500ms", func() bool { return r.top().session == nil }).shows("it has ended (exit status 0)")
	want(t, "mode", r.settings().Mode, mode.Versus)
}

func TestAProgramThatFailsInPlayForfeitsWithItsLastWords(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("this stand-in is a shell script")
	}
	r := versusMenu(t)
	r.env.Program = `sh -c 'echo {\"type\":\"info\"}; read rules; echo {\"type\":\"ready\"}; read start; echo sorry >&2'`
	r.click("A program").do("Enter").until("1ms", func() bool { return r.match().Phase() == game.Over })
	r.do("500ms").shows("FORFEIT").click("Result").shows("You win", "forfeits", "It ended", "sorry")
}

func TestAWatchedMatchIsTakenOverWithHints(t *testing.T) {
	t.Parallel()
	r := versusMenu(t).do("B 1500ms").shows("by the bot")
	r.until("100ms", func() bool { return r.match().Totals(versus.First).Pieces > 1 }).do("T 1500ms").shows("taken over", "H|hint")
	r.hinted()
}

func TestCtrlTakesNoKeyFromAMatch(t *testing.T) {
	t.Parallel()
	held, _ := versusMenu(t).do("Enter 1500ms +Control C").match().Game(versus.First).Held()
	want(t, "held", held != game.Empty, true)
}

func against(strength int) mode.Spec { return mode.Versus.Default().Against(mode.Bot, strength) }
