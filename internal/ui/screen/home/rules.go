package home

import (
	"fmt"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// rulesOption steps through sets of rules. Unlike a mode's own options, they depend on the player's files.
const rulesOption mode.Option = "rules"

// rulesets returns the rules on offer for a game. Those of a saved game stay on offer after their file has changed or gone.
func (m *Screen) rulesets(spec mode.Spec) (all []mode.Ruleset) {
	if !spec.TakesGoal {
		all = append(all, mode.Ruleset{}, mode.League())
	}
	for _, g := range m.env.Settings.Games {
		// A file may have been copied.
		if !slices.Contains(all, g.Ruleset()) {
			all = append(all, g.Ruleset())
		}
	}
	for _, saved := range m.env.Store.SavedRulesets(spec.Mode) {
		sameRules := func(r mode.Ruleset) bool { return r.Rules == saved.Rules && r.Goal == saved.Goal }
		if !slices.ContainsFunc(all, sameRules) {
			all = append(all, saved)
		}
	}
	return all
}

// editRows returns the buttons that lead from a custom game to its rules.
func (m *Screen) editRows() []row {
	k, w := m.card(), &m.env.Words.Custom
	if !k.spec.TakesGoal {
		return nil
	}
	g, found := m.env.Settings.Games.Of(k.spec.Ruleset)
	if !found {
		g.Choices = settings.ChoicesOf(k.spec.Ruleset)
	}
	editButtons := render.Rect(stepperIn(m.optionArea(len(m.options()))))
	if g.Path == "" {
		return []row{{area: editButtons, button: true, link: screen.Choice{Label: w.Make, Route: screen.EditGame{Game: g}}}}
	}
	places := layout.Row(editButtons, 6, 2)
	return []row{
		{area: places.Next(), button: true, link: screen.Choice{Label: w.Edit, Route: screen.EditGame{Game: g}}},
		{area: places.Next(), button: true, link: screen.Choice{Label: w.Copy, Route: screen.EditGame{Game: g, AsCopy: true}}},
	}
}

// aboutRules says what a custom game is: in our words if it is ready-made, and else by its goal and garbage.
func (m *Screen) aboutRules(r mode.Ruleset) string {
	if g, found := m.env.Settings.Games.Of(r); found && g.Path == "" {
		return m.env.Words.Rulesets[r.Name].About
	}
	w, garbage := &m.env.Words.Custom, r.Rules.Garbage
	said := []string{goalText(r.Goal, m.env.Words)}
	switch {
	case garbage.FourWide:
		said = append(said, w.FourWide)
	case garbage.Every > 0:
		said = append(said, w.Waves)
	case garbage.Backfire > 0:
		said = append(said, w.Backfire)
	}
	return strings.Join(said, " ")
}

func goalText(goal fall.Goal, all *words.Words) string {
	w := &all.Custom
	counted := func(sentence string, n int) string { return fmt.Sprintf(all.Plural(sentence, n), words.Number(n)) }
	switch {
	case goal.Lines > 0:
		return counted(w.GoalLines, goal.Lines)
	case goal.Time > 0:
		return counted(w.GoalTime, int(goal.Time/game.Second))
	case goal.Attack > 0:
		return counted(w.GoalAttack, goal.Attack)
	case goal.Dug > 0:
		return counted(w.GoalDug, goal.Dug)
	default:
		return w.NoGoal
	}
}
