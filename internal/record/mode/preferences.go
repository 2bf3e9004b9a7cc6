package mode

import (
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/base/playername"
)

// Preferences are the settings that games begin with, and that playing changes.
type Preferences struct {
	Name      playername.Name // the last one entered
	Mode      ID              // the last one played
	OnJourney bool            // the Journey has been played since, or nothing has
	Choices   [Count]Spec
	Handling  [versus.Sides]fall.Handling // a lone player has the first
	Kicks     fall.Kicks
}

// Reopen makes a mode the one that home opens on.
func (p *Preferences) Reopen(id ID) { p.Mode, p.OnJourney = id, false }
