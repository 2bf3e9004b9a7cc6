package shell

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// featDelay is how long play has to be over before a feat is told, so that the result has its moment first.
// The profile is looked at no more often than that.
const featDelay = game.Second

// featWatch is what the shell knows of whether a feat may have been earned.
type featWatch struct {
	playedOn  screen.Screen // until it has left the top
	stirred   bool          // since the last look
	calm      game.Millis
	sinceLook game.Millis
}

// watchFeats has the feats brought up to date after play, and tells of new ones once the banner is free.
func (s *Shell) watchFeats(in *input.Frame) {
	book, w := s.env.Feats, &s.feats
	if w.playedOn != nil && w.playedOn != s.top().Screen {
		w.playedOn = nil
		book.ExpectGames()
	}
	book.Poll()
	if s.needs.Live || s.top().session != nil {
		*w = featWatch{playedOn: s.top().Screen, stirred: true}
		return
	}
	w.stirred = w.stirred || in.Stirred()
	w.calm += in.Elapsed
	if w.stirred {
		w.sinceLook += in.Elapsed
	}
	if w.sinceLook >= featDelay {
		w.stirred, w.sinceLook = false, 0
		book.Look()
	}
	if w.calm < featDelay || s.banner.text != "" || s.banner.awaited.Text != "" || s.env.Message != "" {
		return
	}
	var earned []words.Topic
	for _, f := range book.News() {
		earned = append(earned, s.env.Words.Trophies.Feat(string(f.ID), f.Target))
	}
	if len(earned) > 0 {
		s.env.Say(s.env.Words.Trophies.News(earned))
	}
}
