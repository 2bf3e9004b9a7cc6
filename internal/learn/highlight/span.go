package highlight

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/record/replay"
)

// Span is a stretch of a replay's clock.
type Span struct{ From, To game.Millis }

// Length returns how long it lasts.
func (s Span) Length() game.Millis { return s.To - s.From }

// Holds reports whether a time is in it.
func (s Span) Holds(at game.Millis) bool { return at >= s.From && at <= s.To }

// Within returns the part of it that lies in another.
func (s Span) Within(other Span) Span {
	clamp := func(at game.Millis) game.Millis { return min(max(at, other.From), other.To) }
	return Span{clamp(s.From), clamp(s.To)}
}

// Whole returns all of a replay.
func Whole(t *replay.Timeline) Span { return Span{To: t.Time} }

// Round returns a round of a match: from the end of its countdown, for as long as its boards stand.
func Round(t *replay.Timeline, index int) Span {
	var before game.Millis
	if index > 0 {
		before = t.Rounds[index-1].Ends
	}
	waiting := t.Falling(before)
	return Span{before + waiting.Match.Wait(), decidedAt(t, index) + versus.Aftermath - 1}.Within(Whole(t))
}

// decidedAt returns when a round ended, or where the replay stops in it.
func decidedAt(t *replay.Timeline, index int) game.Millis {
	noted := t.Falling(t.Rounds[index].Ends)
	if wait := noted.Match.Wait(); wait > versus.Countdown {
		return noted.Now() - (versus.Aftermath + versus.Countdown - wait)
	}
	return noted.Now()
}

// Around returns a moment with what led to it and what followed. It keeps to the moment's round.
func Around(t *replay.Timeline, at game.Millis) Span {
	return Span{at - usualLead, at + followUp}.Within(roundAt(t, at))
}

// roundAt returns the round that a time is in, or all of a replay if it is in none.
func roundAt(t *replay.Timeline, at game.Millis) Span {
	for i, r := range t.Rounds {
		if at > r.Ends {
			continue
		}
		if round := Round(t, i); round.Holds(at) {
			return round
		}
		break
	}
	return Whole(t)
}
