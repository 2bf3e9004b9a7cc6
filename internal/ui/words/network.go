package words

import (
	"fmt"

	"blockfall/game/versus"
)

// HandicapText says whose attack a handicap cuts, and to how much. The player is its first side.
func (w *Words) HandicapText(h versus.Handicap) string {
	switch {
	case h[versus.First] > 0:
		return fmt.Sprintf(w.Network.YouSend, 100-h[versus.First])
	case h[versus.Second] > 0:
		return fmt.Sprintf(w.Network.TheySend, 100-h[versus.Second])
	default:
		return w.Network.NoHandicap
	}
}
