package shell

import (
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/theme"
)

// wearRewards applies the skin and the place that the player has chosen, as far as the Journey has given them.
func (s *Shell) wearRewards() {
	chosen, player := s.env.Settings, s.env.Profile
	s.skin = nil
	if chosen.Skin > 0 && chosen.Skin <= theme.SkinsFor(player.JourneyStars()) {
		s.skin = &theme.Skins()[chosen.Skin-1].Skin
	}
	n := &s.needs
	place, isChosen := s.env.ChosenPlace()
	if !isChosen || n.Placed || n.Scene.Backdrop {
		return
	}
	n.Scene.Place = place
	if n.Music.Tune != sound.HomeTune {
		n.Music.Tune = sound.TuneOf(place)
	}
}
