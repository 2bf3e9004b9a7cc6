// Package assets holds the files that are built into the program.
package assets

import _ "embed" // for the directives below

// HangulFont is NanumGothicCoding, unmodified as its licence asks.
//
//go:embed fonts/NanumGothicCoding.ttf
var HangulFont []byte

// FallbackFont is Noto Sans, for the Latin, Greek and Cyrillic letters that
// the Go fonts lack.
//
//go:embed fonts/NotoSans-Regular.ttf
var FallbackFont []byte

// English is the message catalogue, in TOML.
//
//go:embed lang/en.toml
var English string
