package script

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"
)

// Decode reads JSON, and leaves at zero each field whose type is not the one expected. The
// games use one name for several things, and change the types of fields between versions.
func Decode[T any](text []byte) (T, error) {
	var decoded T
	err := json.Unmarshal(text, &decoded)
	if IsWrongType(err) {
		return decoded, nil
	}
	return decoded, err
}

// IsWrongType reports whether an error is only that a field of sound JSON had another type.
func IsWrongType(err error) bool {
	_, is := errors.AsType[*json.UnmarshalTypeError](err)
	return is
}

// Value is a JSON value of whatever type, as text: a string without its quotes, and anything
// else as it is written. It is empty if it is null or missing.
type Value string

// UnmarshalJSON takes every value.
func (v *Value) UnmarshalJSON(text []byte) error {
	if text[0] == '"' || text[0] == 'n' {
		return json.Unmarshal(text, (*string)(v))
	}
	*v = Value(text)
	return nil
}

// Number returns the value as a finite number, if it is one. False is 0, and true is 1.
func (v Value) Number() (n float64, ok bool) {
	switch v {
	case "false":
		return 0, true
	case "true":
		return 1, true
	}
	n, err := strconv.ParseFloat(string(v), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, false
	}
	return n, true
}

// IsOn reports whether the value is anything but empty, false or 0.
func (v Value) IsOn() bool {
	n, isNumber := v.Number()
	return v != "" && (!isNumber || n != 0)
}
