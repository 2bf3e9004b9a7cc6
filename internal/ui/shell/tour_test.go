package shell

import (
	"net/netip"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/data/session"
	"blockfall/internal/match/router"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
)

// screenTypes is how many kinds of screen there are.
const screenTypes = 35

// tour goes through every screen, and calls look on each. It uses no text to find
// its way, so it works in any language.
func tour(r *rig, look func()) {
	see := func(script string) {
		r.do(script + " 130ms")
		look()
	}
	r.change(func(s *settings.Settings) { s.OnJourney = true })
	r.Go(screen.Home{})
	see("")
	r.change(func(s *settings.Settings) { s.OnJourney = false })
	for _, spec := range mode.All() {
		r.change(func(s *settings.Settings) { s.Mode, s.Choices[spec.Mode] = spec.Mode, spec })
		r.Go(screen.Home{})
		see("")
	}
	r.ratedAs(17).change(func(s *settings.Settings) { s.Mode, s.Choices[mode.Versus] = mode.Versus, against(16) })
	r.Go(screen.Home{})
	for _, script := range []string{"", "T", "Up", "Right", "Right", "Right", "Right"} {
		see(script)
	}
	r.Go(screen.Progress{})
	r.settle()
	see("")
	r.change(func(s *settings.Settings) { s.Mode = mode.Classic })
	r.Go(screen.Home{})
	for _, script := range []string{"Space", "Down", "Tab", "Tab", "Right", "Tab Tab", "Escape"} {
		see(script)
	}
	for _, route := range []screen.Route{screen.Progress{}, screen.Insights{}, screen.Drills{}} {
		r.Go(route)
		r.settle()
		see("")
	}
	r.Go(screen.Home{})
	r.do("F1")
	for range r.env.Words.Guide {
		see("Down")
	}
	r.Go(screen.Settings{})
	for range 6 {
		for !r.isLit(r.env.Words.Settings.Back) {
			see("Down")
		}
		see("Right Enter")
		see("Left Tab")
	}
	tourHands(r, see)
	tourGames(r, see)
	tourCoach(r, see)
	tourRules(r, see)
	tourTime(r, see)
	tourRounds(r, see)
	tourInsights(r, see)
	tourLearn(r, see)
	tourClearRun(r, see)
	tourProblems(r, see)
	tourProfile(r, see)
	tourNetwork(r, see)
	tourJourney(r, see)
	tourOwn(r, see)
}

// tourNetwork visits both sides of the lobby, a match with its hold and its end, and every trouble.
func tourNetwork(r *rig, see func(string)) {
	p := pairOf(r, rigIn(r.t, r.t.TempDir()))
	p.guest.change(func(s *settings.Settings) { s.Name = "WWWWWWWWWWWW" })
	r.Go(screen.Host{Spec: mode.Remote().With(mode.WinsOption, 1)})
	see("")
	see("Tab")
	see("Escape N")
	for _, p.RouterErr = range []error{router.ErrNoRouter, router.ErrRefused, router.ErrCarrier, router.ErrOnlyForever} {
		see("")
	}
	p.Outside, p.RouterErr = netip.MustParseAddrPort("[2001:db8::7]:50123"), nil
	see("Right")
	p.guest.Go(screen.Join{Host: homeAddress})
	p.pass(game.Second)
	see("")
	r.do("Enter")
	p.pass(300)
	see("")
	p.pass(3 * game.Second).guest.do("4")
	p.pass(100)
	see("1")
	see("250ms 250ms 250ms 250ms 250ms 250ms")
	see("Escape")
	p.loseRound(r)
	see("")
	see("Down Enter")
	see("Escape R")
	p.guest.Go(screen.Host{Spec: mode.Remote()})
	see("")
	r.Go(screen.Host{Spec: mode.Remote()})
	see("")
	r.Go(screen.Join{})
	see("")
	see("Enter")
	r.Go(screen.Join{Host: homeAddress})
	p.pass(game.Second)
	see("")
	for key, trouble := range r.env.Words.NetworkTroubles {
		if key != "other" && key != "left" {
			r.Go(screen.Message{Title: trouble.Title, Text: trouble.About + " " + r.env.Words.Network.Kept, Choices: []screen.Choice{{Label: "OK", Route: screen.Home{}}}})
			see("")
		}
	}
}

// tourTime visits a race that lost its time to keys and hesitation, and what Progress makes of that.
func tourTime(r *rig, see func(string)) {
	r.change(func(s *settings.Settings) { s.Handling[0].DAS = fall.MaxDAS })
	r.slowSprint()
	see("")
	r.click(r.env.Words.Result.Details)
	see("")
	see("V 0ms")
	for range 6 {
		see("Down")
	}
	r.Go(screen.Progress{})
	r.settle()
	for _, script := range []string{"", "Right", "Right"} {
		see(script)
	}
	r.onInsights()
	see("Tab")
}

// tourRounds visits the review of a match, for each player and each round.
func tourRounds(r *rig, see func(string)) {
	r.friendsMatch()
	see("")
	r.do("V 0ms")
	for _, script := range []string{"", "PageDown", "PageDown", "Tab", "PageDown", "PageDown", "Space", "Space", "B"} {
		see(script)
	}
	see("Tab 0ms PageUp PageDown")
	r.until("PageDown", func() bool { return r.has("|" + r.env.Words.Rounds.Survive + "|") })
	see("Enter")
	r.until("Space", func() bool { return r.has(r.env.Words.Rounds.NotYet) })
	see("")
}

// tourRules visits custom games, League and imports.
func tourRules(r *rig, see func(string)) {
	for _, g := range settings.ReadyMade() {
		r.change(func(*settings.Settings) { r.env.Settings.ChooseCustom(g) })
		r.Go(screen.Home{})
		see("")
		r.do("Enter")
		see("1500ms Space 400ms")
	}
	r.Go(screen.EditGame{Game: settings.ReadyMade()[0]})
	for range 4 {
		for !r.isLit(r.env.Words.Menu.Play) {
			see("Down Right Left")
		}
		see("Tab")
	}
	see("Down Right Escape")
	for _, id := range []mode.ID{mode.Zen, mode.Practice, mode.Versus} {
		spec := id.Default().Under(mode.League()).With(mode.PaceOption, 5)
		r.change(func(s *settings.Settings) { s.Mode, s.Choices[id] = id, spec })
		r.Go(screen.Home{})
		see("")
		r.start(spec)
		see("1500ms")
	}
	r.dropFiles(foreignFiles(r.t, "match.ttrm"))
	see("")
	see("Enter 5")
	see("C B N")
	see("N Escape Tab")
	r.dropFiles(foreignFiles(r.t, "solo.ttr", "sprint.txt"))
	r.settle()
	see("")
	see("Enter 5")
	see("Tab")
}

func tourGames(r *rig, see func(string)) {
	r.start(against(20)).do("1500ms" + strings.Repeat(" Space 200ms", 7))
	see("P")
	r.do("P 1500ms").decide(versus.Second, versus.Second)
	see("600ms")
	for id := range mode.Count {
		r.start(id.Default())
		see("1500ms Space 400ms 1 Enter")
		see("P")
		r.Go(screen.Home{})
		see("")
	}
	for _, name := range sampleNames(r.t) {
		r.drop(sampleReplay(r.t, name))
		see("Space 5 Right 1ms")
		see("C")
	}
	r.Go(screen.Play{Start: session.Start{Spec: mode.Marathon.Default(), Origin: session.ByBot}, Strength: 1})
	see("")
	r.start(mode.Practice.Default())
	see("E")
	r.start(mode.Zen.Default().With(mode.VariantOption, 1))
	see("Up Up Up Left Left Left Left Space")
	r.start(mode.Puzzle.Default())
	see("H")
	r.start(mode.Puzzle.Default())
	r.losePuzzle()
	for _, script := range []string{"", "1000ms 1000ms", "Escape", "Escape"} {
		see(script)
	}
	for _, spec := range []mode.Spec{against(1), against(1).Against(mode.Friend, 0)} {
		r.start(spec.With(mode.WinsOption, 1))
		see("1500ms")
		r.loseRound("Space W")
		see("600ms 2000ms")
		see("Escape")
	}
}
