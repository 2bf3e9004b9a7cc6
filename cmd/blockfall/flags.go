package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"blockfall/game/versus"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/notice"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

// flagText is a flag's value as it was typed, or empty if the flag was not given.
type flagText string

// Decode takes the next word, even one like -1, unless that is another flag.
func (f *flagText) Decode(ctx *kong.DecodeContext) error {
	next := ctx.Scan.Pop()
	isFlag := next.Type == kong.UntypedToken && strings.HasPrefix(next.String(), "--")
	if next.IsEOL() || next.String() == "" || isFlag {
		return errors.New("a value must follow")
	}
	*f = flagText(next.String())
	return nil
}

func (f flagText) number(least, most int) (int, error) {
	n, err := strconv.Atoi(string(f))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("must be from %d to %d, not %.40q", least, most, f)
	}
	return n, nil
}

// flagTypes are what a flag's type tag may name. Kong's own numbers have no range, and take no word such as -1.
func flagTypes() []kong.Option {
	between := func(name string, least, most int) kong.Option {
		return flagType(name, func(f flagText) (int, error) { return f.number(least, most) })
	}
	return []kong.Option{
		flagType("seed", flagText.seed),
		flagType("language", flagText.language),
		flagType("seconds", flagText.seconds),
		flagType("rank", flagText.rank),
		between("strength", 1, int(rival.Machine)),
		between("pieces", 1, maxBotPieces),
		between("games", 1, maxDuelGames),
		between("rows", 1, perfectclear.MostRows),
		between("wins", 1, mode.MostWins),
		between("round", 1, mostRounds),
		between("player", 1, int(versus.Sides)),
		between("port", 0, math.MaxUint16),
	}
}

// flagType has kong parse a flag, and name it in any error.
func flagType[T any](name string, parse func(flagText) (T, error)) kong.Option {
	return kong.NamedMapper(name, kong.MapperFunc(func(ctx *kong.DecodeContext, field reflect.Value) error {
		var text flagText
		if err := text.Decode(ctx); err != nil {
			return err
		}
		value, err := parse(text)
		reflect.Indirect(field).Set(reflect.ValueOf(value))
		return err
	}))
}

func (f flagText) seed() (uint64, error) {
	seed, err := strconv.ParseUint(string(f), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("must be a whole number from 0 to %d, not %.40q", uint64(math.MaxUint64), f)
	}
	return seed, nil
}

// seedOrRandom returns the value of --seed, or a random one if there is none.
func seedOrRandom(given *uint64) uint64 { return *cmp.Or(given, new(mode.RandomSeed())) }

// checkWritable finds a wrong --out before the work that would be lost to it.
func (f flagText) checkWritable() error {
	if f == "" {
		return nil
	}
	info, err := os.Stat(string(f))
	if err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", f)
	}
	// A pipe or a device is written into, whatever folder it is in.
	if err == nil && !info.Mode().IsRegular() {
		return nil
	}
	trial, err := os.CreateTemp(filepath.Dir(string(f)), ".blockfall")
	if err != nil {
		return cannotWrite(string(f), err)
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

type dataDir struct{ flagText }

func (d dataDir) path() (string, error) {
	if d.flagText != "" {
		return kong.ExpandPath(string(d.flagText)), nil
	}
	return store.DefaultDir()
}

func (f flagText) language() (words.Language, error) {
	l, ok := words.ParseLanguage(string(f))
	if !ok {
		return l, fmt.Errorf("must be one of %s, not %.40q", strings.Join(words.Names(words.BuiltIn()), ", "), f)
	}
	return l, nil
}

// languages returns the shelf of the data folder, which has to hold the language that --lang asks for.
func (d dataDir) languages(asked words.Language) (words.Shelf, error) {
	var shelf words.Shelf
	if path, err := d.path(); err == nil {
		shelf = settings.ShelfOf(store.PeekLanguages(path), func(notice.Notice) {})
	}
	if _, found := shelf.Find(asked); !found && asked != words.System {
		return shelf, usagef("--lang: must be one of %s, not %q", strings.Join(words.Names(shelf.Languages()), ", "), asked)
	}
	return shelf, nil
}

// specFromFlags looks up the values of --mode and --variant.
func specFromFlags(name, variant flagText) (mode.Spec, error) {
	id, ok := mode.Named(string(name))
	if !ok {
		return mode.Spec{}, usagef("--mode must be one of %s, not %q", strings.Join(mode.Names(), ", "), name)
	}
	if variant == "" {
		return id.Default(), nil
	}
	spec, ok := mode.Lookup(id.Name(), string(variant))
	if !ok {
		return spec, usagef("--variant must be one of %s for %s, not %q", strings.Join(id.VariantNames(), ", "), id.Name(), variant)
	}
	return spec, nil
}

// spec returns the game that --mode, --variant, --level and --rules ask for.
func (f rulesFlag) spec(name, variant, level flagText, dir dataDir) (mode.Spec, error) {
	spec, err := specFromFlags(f.modeOr(name), variant)
	switch {
	case err != nil:
		return spec, err
	case level == "":
		return f.apply(spec, dir)
	case spec.TopLevel == 0:
		return spec, usagef("--level does not apply to %s", spec.Mode.Name())
	}
	start, err := level.number(spec.Range(mode.LevelOption))
	if err != nil {
		return spec, usagef("--level for %s %w", spec.Mode.Name(), err)
	}
	return f.apply(spec.With(mode.LevelOption, start), dir)
}
