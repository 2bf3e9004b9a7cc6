// Package playback paints any replay at any moment, for the viewer and for clips.
package playback

import (
	"sort"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/placing"
	"blockfall/internal/ui/scenery"
	"blockfall/render"
)

// Settled is so far ahead that every effect is over.
const Settled = 2 * board.EffectsMemory

// Audience is whom a replay is painted for.
type Audience uint8

// The audiences.
const (
	// Player is shown the keys and the next move, and is called You.
	Player Audience = iota
	// Friends are shown only the game.
	Friends
	// Strangers are shown no player's name either.
	Strangers
)

// Painter paints a replay. All that it shows follows from one number, the time.
type Painter struct {
	Audience Audience
	Ranks    rank.Table // to measure the game against

	kit      *board.Kit
	timeline *replay.Timeline
	level    *journey.Level // that it is a try at, if any
	moment   replay.Moment
	solo     board.Solo
	match    board.Match
	puzzle   placing.Watched
	earlier  map[game.Millis]*replay.Moment // just before the latest locks
}

// New returns a painter, which has yet to Seek.
func New(kit *board.Kit, t *replay.Timeline, ranks rank.Table) *Painter {
	p := &Painter{Ranks: ranks, kit: kit, timeline: t, earlier: map[game.Millis]*replay.Moment{}}
	p.solo = board.NewSolo(kit, &p.moment.Game, t.Label, ranks)
	p.solo.Watched = &p.moment.Taps
	p.match = board.Match{Kit: kit, State: &p.moment.Match, Label: t.Label, Local: versus.Nobody}
	if c := t.Try.Challenge; c != nil {
		p.level, _ = journey.Find(c.ID)
	}
	return p
}

// Seek goes to a moment. Its effects are shown as they will be some time ahead, and run on past the replay's end.
func (p *Painter) Seek(at, ahead game.Millis) {
	t := p.timeline
	ahead += max(at-t.Time, 0)
	at = min(at, t.Time)
	if t.IsPuzzle() {
		p.puzzle = placing.Watch(t, at, ahead)
		return
	}
	p.moment = t.Falling(at)
	since := at - board.EffectsMemory
	if t.IsMatch() {
		p.match.Forget()
		p.match.RoundsLeftOut = t.RoundNumber(p.moment.Match.Round()) - p.moment.Match.Round() - 1
		p.match.SinceEnd = ahead
		for s, locks := range [...]fall.Events{t.Locks, t.RivalLocks} {
			side := versus.Side(s)
			p.match.Note(side, Between(locks, since, at))
			p.match.Recall(side, func(lock game.Millis) *fall.Game { return p.before(lock).Match.Game(side) })
		}
		return
	}
	// A race needs every line so far.
	if t.Spec.Ranking == mode.ByTime {
		since = -1
	}
	p.solo.Effects.Forget()
	p.solo.Race.Splits = p.solo.Race.Splits[:0]
	p.solo.SinceEnd = ahead
	p.solo.Note(Between(t.Locks, since, at))
	p.solo.Effects.Recall(p.solo.Now(), func(lock game.Millis) *fall.Game { return &p.before(lock).Game })
}

// before returns the moment before a time. Each is asked for in many frames running.
func (p *Painter) before(at game.Millis) *replay.Moment {
	const mostKept = 16
	if p.earlier[at] == nil {
		if len(p.earlier) == mostKept {
			clear(p.earlier)
		}
		p.earlier[at] = new(p.timeline.Falling(at - 1))
	}
	return p.earlier[at]
}

// Between returns the events after one time, up to and including another.
func Between(events fall.Events, after, until game.Millis) fall.Events {
	firstAfter := func(t game.Millis) int {
		return sort.Search(len(events), func(i int) bool { return events[i].Time > t })
	}
	return events[firstAfter(after):firstAfter(until)]
}

// Game returns the falling-block game at this moment. In a match, it is the first player's.
func (p *Painter) Game() *fall.Game { return &p.moment.Game }

// Scene returns what stands behind the game, and whether that place is part of it, as a level's is.
func (p *Painter) Scene() (scene scenery.Scene, placed bool) {
	switch t := p.timeline; {
	case t.IsPuzzle():
		scene = scenery.Scene{Place: t.Spec.Mode.Look().Place, Tally: scenery.TallyOfPuzzle(&p.puzzle.Game)}
	case t.IsMatch():
		scene = p.match.Scene()
	default:
		scene = p.solo.Scene()
	}
	if p.level != nil {
		scene.Place = p.level.Place
	}
	return scene, p.level != nil
}

// Draw draws the moment in an area.
func (p *Painter) Draw(c *render.Canvas, area render.Rect) {
	switch t := p.timeline; {
	case t.IsPuzzle():
		p.drawPuzzle(c, area)
	case t.IsMatch():
		p.drawMatch(c, area)
	default:
		p.drawSolo(c, area)
	}
}

func (p *Painter) drawSolo(c *render.Canvas, area render.Rect) {
	// barAfter lets the last clear be seen first.
	const barAfter = 500
	solo := p.solo
	solo.HidesKeys = p.Audience != Player
	at := solo.Places(area)
	solo.Draw(c, at, p.Ranks, false)
	if p.Audience == Player || solo.Game.Phase() != game.Over {
		return
	}
	if !solo.Game.ToppedOut() {
		board.DrawConfetti(c, at.Frame, solo.SinceEnd)
	}
	if solo.SinceEnd >= barAfter {
		solo.DrawEndBar(c, at.Well)
	}
}

func (p *Painter) drawMatch(c *render.Canvas, area render.Rect) {
	match, w := p.match, &p.kit.Words.Versus
	if p.Audience == Strangers {
		match.Label.Spec.Origin.Names = [versus.Sides]string{}
	}
	if p.Audience != Player && match.SideName(c, match.Label, versus.First, "") == w.You {
		match.Names[versus.First] = c.Format(w.Player, 1)
	}
	match.Draw(c, new(match.Places(area)), "", false)
}

func (p *Painter) drawPuzzle(c *render.Canvas, area render.Rect) {
	t, g := p.timeline, &p.puzzle.Game
	best, _ := p.Ranks.Best()
	at := new(placing.PuzzlePlaces(p.kit.Page, area, g.Size(), false))
	p.kit.DrawPuzzleHeading(c, at.Heading, board.PuzzleHeading{
		Label: t.Label, Seed: t.Seed(), Stats: g.Stats(), Best: best.Score, ComboLeft: g.ComboLeft(), Aimless: p.Audience != Player,
	})
	p.puzzle.Draw(c, p.kit, at, p.Audience == Player)
}
