package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"blockfall/internal/data/notice"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/settings"
)

// rulesFlag is the value of --rules: a name, or the file of a custom game.
type rulesFlag struct{ flagText }

// modeOr returns the mode that was asked for or else, with other rules, a custom game.
func (f rulesFlag) modeOr(asked flagText) flagText {
	switch {
	case asked != "":
		return asked
	case f.flagText != "":
		return flagText(mode.Custom.Name())
	default:
		return flagText(mode.Classic.Name())
	}
}

// apply returns a game under the flag's rules. A custom game with none is the first ready-made one.
func (f rulesFlag) apply(spec mode.Spec, dir dataDir) (mode.Spec, error) {
	switch {
	case f.flagText == "" && spec.TakesGoal:
		return spec.Under(settings.ReadyMade()[0].Ruleset()), nil
	case f.flagText == "":
		return spec, nil
	case !spec.TakesRules:
		return spec, usagef("--rules does not apply to %s, but to %s", spec.Mode.Name(), strings.Join(modesWithRules(), ", "))
	}
	rules, err := f.ruleset(dir)
	if err != nil {
		return spec, err
	}
	if spec.TakesGoal {
		rules = cmp.Or(rules, mode.Ruleset{Name: mode.GuidelineName, Rules: spec.Rules})
	}
	return spec.Under(rules), nil
}

func modesWithRules() (names []string) {
	for id := range mode.Count {
		if id.Default().TakesRules {
			names = append(names, id.Name())
		}
	}
	return names
}

// ruleset looks for a game of that name first, and then for a file.
func (f rulesFlag) ruleset(dir dataDir) (mode.Ruleset, error) {
	name := string(f.flagText)
	games, notices := savedGames(dir)
	rules, known := games.Ruleset(name)
	g, _ := games.Find(name)
	// A saved game that is wrong is refused, and so is one whose file cannot be read at all.
	wrong := slices.IndexFunc(notices, func(n notice.Notice) bool {
		isPastLimit := n.Trouble == notice.TooManyFiles && !isPath(name)
		return n.File == g.Path || !known && (isPastLimit || strings.EqualFold(filepath.Base(n.File), name+".toml"))
	})
	switch {
	case wrong >= 0:
		return rules, fmt.Errorf("%s: %s", notices[wrong].File, settings.Explain(notices[wrong]))
	case known:
		return rules, nil
	}
	rules, err := readRules(name)
	if errors.Is(err, fs.ErrNotExist) && !isPath(name) {
		return rules, usagef("--rules must be a file or one of %s, not %.40q", strings.Join(games.Names(), ", "), name)
	}
	return rules, inFile(name, err)
}

// isPath reports whether a name can only be meant as a file's.
func isPath(name string) bool { return store.IsCustomName(name) || filepath.Base(name) != name }

func savedGames(dir dataDir) (settings.Library, []notice.Notice) {
	path, err := dir.path()
	if err != nil {
		// With no data folder there are only the ready-made games.
		return settings.ReadLibrary(nil)
	}
	files, unread := store.PeekCustoms(path)
	games, notices := settings.ReadLibrary(files)
	return games, append(unread, notices...)
}

func readRules(path string) (mode.Ruleset, error) {
	file, err := store.ReadFile(path, store.ReadCustom)
	if err != nil {
		return mode.Ruleset{}, err
	}
	g, notices := settings.ReadCustom(file)
	if len(notices) > 0 {
		return mode.Ruleset{}, errors.New(settings.Explain(notices[0]))
	}
	return g.Ruleset(), nil
}
