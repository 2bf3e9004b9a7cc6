// Package ttc reads the handling and the keys from the settings that TETR.IO exports.
package ttc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"strings"

	"blockfall/internal/record/imports/script"
)

// Extension ends the name of such a file.
const Extension = ".ttc"

// The limits of a file, which are far above real use.
const (
	maxFileBytes = 1 << 20
	maxAmount    = 100_000
	mostKeys     = 32 // for one action
)

// The kinds of error.
var (
	ErrForeign = errors.New("it is not a settings file from TETR.IO")
	ErrDamaged = errors.New("it is damaged")
)

// InstantSoftDrop is the factor that stands for an instant soft drop.
const InstantSoftDrop = 41

// Style is a layout of keys.
type Style string

// The styles that are known. A file may have another, or none.
const (
	Guideline Style = "guideline"
	Custom    Style = "custom"
)

// Action is TETR.IO's name for something that keys do.
type Action string

// The actions that are read.
const (
	MoveLeft  Action = "moveLeft"
	MoveRight Action = "moveRight"
	SoftDrop  Action = "softDrop"
	HardDrop  Action = "hardDrop"
	RotateCW  Action = "rotateCW"
	RotateCCW Action = "rotateCCW"
	Rotate180 Action = "rotate180"
	Hold      Action = "hold"
	Exit      Action = "exit"
	Retry     Action = "retry"
)

// File is what concerns us of a player's settings. What the file does not give is nil.
type File struct {
	DAS, ARR, DASCut *float64 // in frames
	SoftDrop         *float64 // times the gravity

	Cancel, SoftDropFirst, SafeLock *bool

	Style Style
	// Keys are those of the Custom style. Each is a browser's KeyboardEvent.code in capitals, such as KEYJ.
	Keys map[Action][]string
}

// IsName reports whether a file's name says that it is one of these.
func IsName(name string) bool { return strings.EqualFold(path.Ext(name), Extension) }

// Read reads an open file, and no more of it than the limit.
func Read(file fs.File) (*File, error) {
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%w: it is a folder", ErrForeign)
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	return Decode(data)
}

// Decode reads a file's contents.
func Decode(data []byte) (*File, error) {
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%w: it is larger than %d MB", ErrForeign, maxFileBytes>>20)
	}
	top, err := topObject(data)
	if err != nil {
		return nil, err
	}
	handling, controls := top.object("handling"), top.object("controls")
	f := &File{
		DAS: handling.number("das"), ARR: handling.number("arr"), DASCut: handling.number("dcd"), SoftDrop: handling.number("sdf"),
		Cancel: handling.flag("cancel"), SoftDropFirst: handling.flag("may20g"), SafeLock: handling.flag("safelock"),
	}
	if style := field[string](controls, "style", "a word"); style != nil {
		f.Style = Style(strings.ToLower(strings.TrimSpace(*style)))
	}
	if f.Style == "" && controls.object("custom").fields != nil {
		f.Style = Custom
	}
	// A player who has gone back to another style still has custom keys in the file.
	if f.Style == Custom {
		f.Keys = controls.object("custom").keys()
	}
	switch {
	case *top.err != nil:
		return nil, *top.err
	case f.isEmpty():
		return nil, fmt.Errorf("%w: it has neither handling nor controls", ErrForeign)
	default:
		return f, nil
	}
}

func (f *File) isEmpty() bool {
	hasNumber := f.DAS != nil || f.ARR != nil || f.DASCut != nil || f.SoftDrop != nil
	hasSwitch := f.Cancel != nil || f.SoftDropFirst != nil || f.SafeLock != nil
	return !hasNumber && !hasSwitch && f.Style == ""
}

// object is a JSON object of the file. All of one file share the first error in any of their fields.
type object struct {
	path   string
	fields map[string]json.RawMessage
	err    *error
}

func topObject(data []byte) (object, error) {
	text, err := script.Text(data)
	if err != nil {
		return object{}, fmt.Errorf("%w: it is empty", ErrForeign)
	}
	if !bytes.HasPrefix(text, []byte("{")) {
		return object{}, fmt.Errorf("%w: it holds no JSON object", ErrForeign)
	}
	top := object{err: new(error)}
	if err := json.Unmarshal(text, &top.fields); err != nil {
		return object{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return top, nil
}

func (o object) refuse(name, wanted string) {
	if *o.err == nil {
		*o.err = fmt.Errorf("%w: %s%s must be %s", ErrDamaged, o.path, name, wanted)
	}
}

// field returns nil for one that is missing, null or wrong.
func field[T any](o object, name, wanted string) (value *T) {
	raw, given := o.fields[name]
	if given && json.Unmarshal(raw, &value) != nil {
		o.refuse(name, wanted)
		return nil
	}
	return value
}

func (o object) object(name string) object {
	inner := object{path: o.path + name + ".", err: o.err}
	if fields := field[map[string]json.RawMessage](o, name, "an object"); fields != nil {
		inner.fields = *fields
	}
	return inner
}

func (o object) flag(name string) *bool { return field[bool](o, name, "true or false") }

// number also takes one in quotes.
func (o object) number(name string) *float64 {
	text := field[json.Number](o, name, "a number")
	if text == nil {
		return nil
	}
	n, err := text.Float64()
	if err != nil || math.Abs(n) > maxAmount {
		o.refuse(name, fmt.Sprint("a number within ", maxAmount, " of 0"))
	}
	return &n
}

// keys returns each action's keys, without the empty slots.
func (o object) keys() map[Action][]string {
	all := map[Action][]string{}
	for _, a := range []Action{MoveLeft, MoveRight, SoftDrop, HardDrop, RotateCW, RotateCCW, Rotate180, Hold, Exit, Retry} {
		slots := field[[]string](o, string(a), "a list of keys")
		if slots == nil {
			continue
		}
		for _, slot := range *slots {
			if code := strings.TrimSpace(slot); code != "" {
				all[a] = append(all[a], strings.ToUpper(code))
			}
		}
		if len(all[a]) > mostKeys {
			o.refuse(string(a), fmt.Sprint("a list of at most ", mostKeys, " keys"))
		}
	}
	return all
}
