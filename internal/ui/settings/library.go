package settings

import (
	"slices"
	"strings"

	"blockfall/internal/base/playername"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/mode"
)

// Library is the custom games: the ready-made ones, and then the player's.
type Library []Custom

// ReadLibrary returns the ready-made games and those of some files, with what is wrong in each file.
// A game whose name is taken gets a number.
func ReadLibrary(files []tomldoc.File) (Library, []notice.Notice) {
	var all []notice.Notice
	games := Library(ReadyMade())
	for _, file := range files {
		g, notices := ReadCustom(file)
		tell(func(n notice.Notice) { all = append(all, n) }, file.Path, notices)
		if !g.Newer {
			games = append(games, g)
		}
	}
	for i, g := range games {
		if indexOf(games[:i].Names(), g.Name) >= 0 {
			games[i].Name = games.FreeName(g.Name, "")
		}
	}
	return games, all
}

// Find returns the game of a name or else, of the player's, that of a file's name.
func (l Library) Find(name string) (Custom, bool) {
	i := slices.IndexFunc(l, func(g Custom) bool { return strings.EqualFold(name, g.Name) })
	if i < 0 {
		i = slices.IndexFunc(l, func(g Custom) bool { return g.file != "" && strings.EqualFold(name, g.file) })
	}
	if i < 0 {
		return Custom{}, false
	}
	return l[i], true
}

// IsFull reports whether a further game's file would not be read.
func (l Library) IsFull() bool { return len(l)-len(ReadyMade()) >= tomldoc.MostFiles }

// Of returns the game that has a ruleset, if one still has.
func (l Library) Of(r mode.Ruleset) (Custom, bool) {
	i := slices.IndexFunc(l, func(g Custom) bool { return g.Ruleset() == r })
	if i < 0 {
		return Custom{}, false
	}
	return l[i], true
}

// Ruleset returns the rules that a name stands for.
func (l Library) Ruleset(name string) (mode.Ruleset, bool) {
	switch {
	case strings.EqualFold(name, mode.GuidelineName):
		return mode.Ruleset{}, true
	case strings.EqualFold(name, mode.LeagueName):
		return mode.League(), true
	}
	g, found := l.Find(name)
	if !found {
		return mode.Ruleset{}, false
	}
	return g.Ruleset(), true
}

// Names returns every name that Ruleset knows.
func (l Library) Names() []string {
	names := []string{mode.GuidelineName, mode.LeagueName}
	for _, g := range l {
		names = append(names, g.Name)
	}
	return names
}

// FreeName returns a name or, if another game than the one in a file has it, that name with a number.
func (l Library) FreeName(name, path string) string {
	others := slices.DeleteFunc(slices.Clone(l), func(g Custom) bool { return g.Path == path && path != "" }).Names()
	free := name
	for n := 2; ; n++ {
		if indexOf(others, free) < 0 {
			return free
		}
		free = playername.Numbered(name, n)
	}
}

// SaveCustom stores a game, in a new file if it has none, and returns it as it is kept.
func (c *Current) SaveCustom(g Custom) Custom {
	g.Name = c.Games.FreeName(g.Name, g.Path)
	i := slices.IndexFunc(c.Games, func(old Custom) bool { return old.Path == g.Path && g.Path != "" })
	if i < 0 {
		g.Path = c.folder.AddCustom(g.Name, g.template())
		c.Games = append(c.Games, g)
		return g
	}
	before := c.Games[i]
	c.folder.ChangeCustom(g.Path, g.changesSince(before.Choices), g.template())
	c.Games[i] = g
	c.replaceRuleset(before.Ruleset(), func(mode.ID) mode.Ruleset { return g.Ruleset() })
	return g
}

// DeleteCustom removes a game of the player's. Its ranks and replays stay.
func (c *Current) DeleteCustom(g Custom) {
	c.folder.DeleteCustom(g.Path)
	c.Games = slices.DeleteFunc(c.Games, func(other Custom) bool { return other.Path == g.Path })
	c.replaceRuleset(g.Ruleset(), usualRuleset)
}

// replaceRuleset changes the rules of each mode for which some are chosen.
func (c *Current) replaceRuleset(old mode.Ruleset, next func(mode.ID) mode.Ruleset) {
	for id, spec := range c.Choices {
		if spec.Ruleset == old {
			c.Choices[id] = spec.Under(next(spec.Mode))
		}
	}
}

// reloadGames reads the custom games again, and gives each mode the rules of the name that is chosen for it.
func (c *Current) reloadGames() {
	var notices []notice.Notice
	c.Games, notices = ReadLibrary(c.folder.ReadCustoms())
	for _, n := range notices {
		c.folder.Tell(n)
	}
	for id, spec := range c.Choices {
		if spec.Ruleset.Name == "" {
			continue
		}
		rules, known := c.Games.Ruleset(spec.Ruleset.Name)
		if !known {
			rules = usualRuleset(spec.Mode)
		}
		c.Choices[id] = spec.Under(rules)
	}
}

// usualRuleset returns the rules that a mode has until the player chooses others.
func usualRuleset(id mode.ID) mode.Ruleset {
	if id.Default().TakesGoal {
		return ReadyMade()[0].Ruleset()
	}
	return mode.Ruleset{}
}

// rulesName is the setting for the rules of a mode. It takes any name, for reloadGames to look up.
func rulesName(id mode.ID, at *mode.Spec) Setting {
	return Setting{
		key:     tomldoc.Key(id.Name() + ".rules"),
		allowed: notice.Allowed{Kind: "rules"},
		restore: func() { *at = at.Under(usualRuleset(id)) },
		write: func() tomldoc.Literal {
			if at.Ruleset.Name == "" {
				return tomldoc.String(mode.GuidelineName)
			}
			return tomldoc.String(at.Ruleset.Name)
		},
		read: func(v tomldoc.Value) bool {
			rules, known := Library(ReadyMade()).Ruleset(v.Text())
			if !known {
				rules = mode.Ruleset{Name: v.Text(), Rules: id.Default().Rules}
			}
			*at = at.Under(rules)
			return true
		},
	}
}

// ChooseCustom has the menu open on a custom game.
func (c *Current) ChooseCustom(g Custom) {
	c.Mode = mode.Custom
	c.Choices[c.Mode] = c.Choices[c.Mode].Under(g.Ruleset())
}
