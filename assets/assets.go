// Package assets holds the files that are built into the program.
package assets

import "embed"

// HangulFont is NanumGothicCoding, unmodified as its licence asks.
//
//go:embed fonts/NanumGothicCoding.ttf
var HangulFont []byte

// FallbackFont is Noto Sans, for the Latin, Greek and Cyrillic letters that
// the Go fonts lack.
//
//go:embed fonts/NotoSans-Regular.ttf
var FallbackFont []byte

// Languages holds lang/CODE.toml, the message catalogue in each language.
//
//go:embed lang
var Languages embed.FS

// Themes holds themes/NAME.toml.
//
//go:embed themes
var Themes embed.FS

// Music holds music/NAME.score: the tunes, and the cues.
//
//go:embed music
var Music embed.FS

// Palettes is the piece colours for colour-blind players, in TOML.
//
//go:embed palettes.toml
var Palettes []byte

// Places holds places/NAME.toml, the colours and sprites of each place.
//
//go:embed places
var Places embed.FS

// Skins is the skins for cells, in TOML.
//
//go:embed skins.toml
var Skins []byte
