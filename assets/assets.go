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

// The Japanese and Chinese fonts are parts of Noto Sans CJK, which fonts/subset.py cuts.
var (
	//go:embed fonts/NotoSansJP-Regular.otf
	JapaneseFont []byte
	//go:embed fonts/NotoSansJP-Bold.otf
	JapaneseBoldFont []byte
	//go:embed fonts/NotoSansSC-Regular.otf
	SimplifiedFont []byte
	//go:embed fonts/NotoSansSC-Bold.otf
	SimplifiedBoldFont []byte
	//go:embed fonts/NotoSansTC-Regular.otf
	TraditionalFont []byte
	//go:embed fonts/NotoSansTC-Bold.otf
	TraditionalBoldFont []byte
)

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
