package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/words"
)

// flagText is a flag's value as it was typed, or empty if the flag was not
// given. Commands read it themselves, so that they can say what is allowed.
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

func (f flagText) number(flag string, least, most int) (int, error) {
	n, err := strconv.Atoi(string(f))
	if err != nil || n < least || n > most {
		return 0, usagef("%s must be from %d to %d, not %.40q", flag, least, most, f)
	}
	return n, nil
}

// seed returns the value of --seed, or a random one if there is none.
func (f flagText) seed() (uint64, error) {
	if f == "" {
		return mode.RandomSeed(), nil
	}
	seed, err := strconv.ParseUint(string(f), 10, 64)
	if err != nil {
		return 0, usagef("--seed must be a whole number from 0 to %d, not %.40q", uint64(math.MaxUint64), f)
	}
	return seed, nil
}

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
		return fmt.Errorf("cannot write %s: %w", f, withoutPath(err))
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

// language returns the value of --lang, or words.System if there is none.
func (f flagText) language() (words.Language, error) {
	l, ok := words.ParseLanguage(string(f))
	if !ok && f != "" {
		return l, usagef("--lang must be one of %s, %s, not %.40q", words.English, words.Korean, f)
	}
	return l, nil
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

// specWithLevel is specFromFlags with the value of --level as well.
func specWithLevel(name, variant, level flagText) (mode.Spec, error) {
	spec, err := specFromFlags(name, variant)
	if err != nil || level == "" {
		return spec, err
	}
	if spec.TopLevel == 0 {
		return spec, usagef("--level does not apply to %s", spec.Mode.Name())
	}
	least, most := spec.Range(mode.LevelOption)
	start, err := level.number("--level for "+spec.Mode.Name(), least, most)
	return spec.With(mode.LevelOption, start), err
}
