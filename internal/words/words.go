// Package words is the message catalogue: all the text that players see. Each
// field is a key of the files in assets/lang, so the compiler checks its uses.
package words

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"blockfall/assets"
)

// Words is the catalogue in one language. A text with % verbs is a format for
// fmt.Sprintf.
type Words struct {
	// Modes is keyed by mode name.
	Modes map[string]Mode

	Menu struct {
		Play, Continue, NewGame, Quit, StartLevel, Variant string
	}
	Ranks struct {
		Title, Empty string
	}
	Play struct {
		Paused, Resume, Restart, Leave, SaveAndLeave, HoldToRestart string
		GameOver, Continue, NamePrompt, SaveName                    string
	}
	Puzzle struct {
		Undo, Hint, Pause, Cancel, NotRanked, NotRankedWhy string
		Warning, UndoAnyway, HintAnyway, GoOnAnyway        string
		WayOut, LastMove, TwoBack, ThreeBack, GoOn         string
	}
	Result struct {
		NewBest, Rank, Again, Menu, Pace, PaceBest, PacePeak, NoPace string
	}
	// Figures are the labels over numbers.
	Figures struct {
		Next, Score, Level, Lines, Time, Pieces, PiecesPerSecond, VsBest string
		Best, Streak                                                     string
	}
	// Hints say what a key does.
	Hints struct {
		Move, Rotate, RotateBack, SoftDrop, HardDrop, Pause, Resume, Restart string
		Choose, Select, Level, Play, Fullscreen, Save, Continue, Menu        string
		Variant, NewGame, Pick, Place, PutBack, Undo, Hint, Cancel, KeepName string
	}
	Notices struct {
		SetAside, Damaged, Newer, Unreadable, Unsaved, WrongValue, UnknownKey string
	}
}

// Mode is the text for one mode.
type Mode struct {
	Title, About string
	// Variants is keyed by variant name, for a mode with more than one.
	Variants map[string]Variant
}

// Variant is the text for one variant of a mode.
type Variant struct {
	Title, About string
}

// English returns the English catalogue.
func English() (*Words, error) {
	var w Words
	if err := toml.NewDecoder(strings.NewReader(assets.English)).DisallowUnknownFields().Decode(&w); err != nil {
		return nil, fmt.Errorf("read the message catalogue: %w", err)
	}
	return &w, nil
}
