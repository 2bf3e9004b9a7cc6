package home

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/ai/opener"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/clearrun"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// trainerCards returns the cards that come before Practice.
func (m *Screen) trainerCards() []card {
	w, player := m.env.Words, m.env.Profile
	learnt := 0
	for _, o := range opener.All() {
		if player.Tally(profile.OpenerKey(o)).Learnt {
			learnt++
		}
	}
	drills := w.Today.NoneDue
	if due := player.DrillsDue(); due > 0 {
		drills = fmt.Sprintf(w.Plural(w.Learn.Due, due), words.Number(due))
	}
	problems := w.Problems.Short
	if skill := player.Problems().Overall; skill.Tries > 0 {
		problems = fmt.Sprintf(w.Problems.Rated, words.Number(skill.Points()))
	}
	return []card{
		{
			title: w.Problems.Title, short: problems, about: w.Problems.About, hue: game.T, route: screen.Problems{},
			look: mode.Look{Place: mode.Caves, Stack: "LL...SS... L...SSJJ.. XX.XXXXX..", Piece: "...T...... ..TTT....."},
		},
		{
			title: w.Learn.Openers, short: fmt.Sprintf(w.Learn.Learnt, learnt, len(opener.All())), about: w.Learn.OpenersAbout, hue: game.T,
			look: mode.Look{Place: mode.Orchard, Stack: "L..ZZ.S... L...ZZSS.. LL.IIIIS..", Piece: "...JJJ.... .....J...."}, route: screen.Openers{},
		},
		{
			title: w.Learn.Clears, short: m.clearsSolved(), about: w.Learn.ClearsAbout, hue: game.O,
			look: mode.Look{Place: mode.Glacier, Stack: "LLL..JJJ.. LSS..ZZJ..", Piece: "...OO..... ...OO....."}, route: screen.Clears{},
		},
		{
			title: w.Drills.Title, short: drills, about: w.Menu.DrillsAbout, hue: game.I, route: screen.Drills{},
			look: mode.Look{Place: mode.Caves, Stack: "XX....XX.. XXX..XXX.. XXX..XXX..", Piece: "...OO..... ...OO....."},
		},
	}
}

func (m *Screen) clearsSolved() string {
	var tries, wins int
	for _, kind := range trainer.Clears() {
		t := m.env.Profile.Tally(profile.ClearKey(kind))
		tries, wins = tries+t.Tries, wins+t.Wins
	}
	for number := range clearrun.Cycle + 1 {
		t := m.env.Profile.Tally(profile.RunKey(number))
		tries, wins = tries+t.Tries, wins+t.Wins
	}
	if tries == 0 {
		return m.env.Words.Learn.ClearsShort
	}
	return fmt.Sprintf(m.env.Words.Learn.SolvedShare, 100*wins/tries)
}

// otherLearnCards returns the cards that come after Practice.
func (m *Screen) otherLearnCards() []card {
	w := &m.env.Words.Menu
	cards := []card{{
		title: w.Guide, short: w.GuideShort, about: w.GuideAbout, hue: game.S, route: screen.Guide{Mode: m.env.Settings.Mode},
		look: mode.Look{Place: mode.Observatory, Stack: "LL...OOJ.. SSL.IOOJ..", Piece: "..TTT..... ...T......"},
	}}
	if saved, ok := m.env.Store.Saved(store.TakenOverSlot); ok {
		cards = append(cards, card{
			title: w.TakenOver, short: w.Continue, about: w.TakenOverAbout, hue: game.T, look: saved.Spec.Mode.Look(), route: screen.Resume{Save: saved},
		})
	}
	return cards
}
