package mode

import (
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/base/playername"
)

// Preferences are the settings that games begin with, and that playing changes.
type Preferences struct {
	Name     playername.Name // the last one entered
	Mode     ID              // the last one played
	Choices  [Count]Spec
	Handling [versus.Sides]fall.Handling // a lone player has the first
	Kicks    fall.Kicks
}
