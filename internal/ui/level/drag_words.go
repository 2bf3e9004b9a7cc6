package level

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/words"
)

func dragBrief(w *words.Words, c *challenge.Challenge) Brief {
	l := &c.Drag.Level
	goal := askOf(w, l, l.Goal)
	// A limit needs no words if it is all of the pieces, or the goal itself.
	if usesAll := l.IsFixed() && l.Limit() == len(l.Pieces); !usesAll && l.Goal[place.Pieces] != l.Limit() {
		goal = fmt.Sprintf(w.Plural(w.Drag.Within, l.Limit()), goal, words.Number(l.Limit()))
	}
	brief := Brief{Goal: fmt.Sprintf(w.Drag.Sentence, capital(goal))}
	for i, star := range l.Stars {
		brief.Stars[i] = capital(askOf(w, l, star))
	}
	return brief
}

func capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// askOf spells the terms of a goal or a star.
func askOf(w *words.Words, l *place.Level, goal place.Goal) (all string) {
	for t := range place.TermCount {
		if goal[t] > 0 && all == "" {
			all = termOf(w, l, t, goal[t])
		} else if goal[t] > 0 {
			all = fmt.Sprintf(w.Drag.And, all, termOf(w, l, t, goal[t]))
		}
	}
	return all
}

func termOf(w *words.Words, l *place.Level, t place.Term, figure int) string {
	switch name := t.String(); {
	case t.IsSwitch(), figure > 1 && figure == l.Holds(t), t == place.Pieces && l.IsFixed() && figure == len(l.Pieces):
		return w.Drag.TermsOfAll[name]
	default:
		return w.Counted(w.Drag.Terms[name], figure)
	}
}

func dragStanding(w *words.Words, g *place.Game, help challenge.Help) Standing {
	s := Standing{Over: g.Phase() == game.Over, Stars: challenge.StarsAfter(help, g.Stars()), Hinted: help != challenge.Unaided}
	for i, want := range g.Wants(0)[:min(len(g.Wants(0)), len(s.Goal))] {
		// A streak that is going counts up and falls back, until it has been long enough.
		got := g.Going(want.Term)
		if s.Over || g.Got(want.Term) >= want.Figure {
			got = min(g.Got(want.Term), want.Figure)
		}
		s.Goal[i] = Counter{Label: w.Drag.Counters[want.String()], Got: got, Want: want.Figure, Gems: want.Term == place.Gems}
	}
	for i := range s.Feats {
		for _, want := range g.Wants(i + 1) {
			if want.Term != place.Spare && want.Term != place.AtOnce {
				s.Feats[i] = Counter{Got: min(g.Got(want.Term), want.Figure), Want: want.Figure}
			}
		}
	}
	s.Left = Counter{Label: w.Drag.MovesLeft, Got: g.Got(place.Spare), Want: g.Level().Limit()}
	if g.Level().IsFixed() {
		s.Left.Label = w.Drag.PiecesLeft
	}
	switch {
	case !s.Over || s.Stars == challenge.MostStars:
	case s.Stars == 0:
		s.Remark = whyLost(w, g) + " " + howNear(w, g, 0)
	case g.Stars() > s.Stars:
		s.Remark = w.Drag.HintCosts
	default:
		s.Remark = fmt.Sprintf(w.Drag.NextStar, askOf(w, g.Level(), g.Level().Stars[s.Stars-1])) + " " + howNear(w, g, s.Stars)
	}
	s.Remark = strings.TrimSpace(s.Remark)
	return s
}

func whyLost(w *words.Words, g *place.Game) string {
	switch {
	case g.Got(place.Spare) > 0:
		return w.Drag.NoRoom
	case g.WasOneMoveShort():
		return w.Drag.OneShort
	case g.Tray() == [place.Slots]place.Piece{}:
		return w.Drag.NoPieces
	default:
		return w.Drag.NoMoves
	}
}

// howNear gives the figures of the first term of a star that was missed.
func howNear(w *words.Words, g *place.Game, star int) string {
	wants := g.Wants(star)
	want := wants[slices.IndexFunc(wants, func(want place.Want) bool { return g.Got(want.Term) < want.Figure })]
	label, got, all := w.Drag.Counters[want.String()], g.Got(want.Term), want.Figure
	if want.Term == place.Empty {
		return fmt.Sprintf(w.Drag.BlocksLeft, words.Number(g.Blocks()))
	}
	return fmt.Sprintf(w.Drag.Reached, label, words.Number(got), words.Number(all))
}
