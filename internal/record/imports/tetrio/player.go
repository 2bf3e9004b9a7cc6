package tetrio

import (
	"fmt"
	"math"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
)

const framesPerSecond = 60

// player is one game being played from its events.
type player struct {
	*options
	match bool
	steps script.Recorder

	frame    int
	subframe float64
	over     bool // it topped out or reached its goal, so nothing moves any more
	lost     bool

	board game.Grid
	queue script.Queue
	piece piece
	keys  keys

	gravityNow    float64
	multiplierNow float64
	chains        chains
	garbage       garbage
	totals        totals
	shadow        shadow
}

func newPlayer(o *options, match bool) *player {
	bags := shuffler{random: newRandom(o.seed), avoidSZO: o.noSZO}
	p := &player{
		options:       o,
		match:         match,
		queue:         script.Queue{NextBag: bags.nextBag},
		keys:          keys{active: fall.Left},
		gravityNow:    o.gravity.start,
		multiplierNow: o.multiplier.start,
		garbage:       garbage{seen: map[script.Value]bool{}, holes: holes{random: newRandom(o.seed)}},
		totals:        totals{level: o.levels.first},
	}
	if o.levels.rise {
		p.gravityNow = o.levels.gravityAt(o.levels.first)
	}
	return p
}

// play takes a game's events up to its end, and returns what the file says of that end.
func (p *player) play(rec *record, used *usage) (outcome, error) {
	p.spawn(p.queue.Deal())
	end := event{Frame: rec.Frames}
	for e, err := range rec.events(used) {
		if err != nil {
			return outcome{}, err
		}
		if e.Type == "end" {
			end = e
			break
		}
		if err := p.take(e, used); err != nil {
			return outcome{}, err
		}
	}
	if err := p.runTo(end.Frame, used); err != nil {
		return outcome{}, err
	}
	stored := readOutcome(rec, end)
	// The last piece may lock in the rest of this frame. A winner is stopped before that.
	if stored.ending != "winner" {
		p.finishFrame()
	}
	return stored, p.checkLimits(p.steps.Now, used)
}

func (p *player) take(e event, used *usage) error {
	if !slices.Contains([]string{"keydown", "keyup", "ige", "full"}, e.Type) {
		return nil
	}
	if err := p.runTo(e.Frame, used); err != nil {
		return err
	}
	switch e.Type {
	case "ige":
		return p.takeMessage(decodePart[message](e.Data))
	case "full":
		return p.checkSnapshot(e)
	default:
		return p.takeKey(decodePart[keyEvent](e.Data), e.Type == "keydown")
	}
}

// runTo finishes the frames before the one given.
func (p *player) runTo(frame float64, used *usage) error {
	if frame < float64(p.frame) {
		return fmt.Errorf("%w: time runs backwards after frame %d", script.ErrDamaged, p.frame)
	}
	then := millis(frame)
	if err := p.checkLimits(then, used); err != nil {
		return err
	}
	for p.frame < int(frame) {
		if p.over {
			p.frame = int(frame)
			break
		}
		p.finishFrame()
		if err := p.checkLimits(then, used); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) checkLimits(length game.Millis, used *usage) error {
	return script.CheckLimits(used.time+length, used.steps+len(p.steps.Steps))
}

func (p *player) finishFrame() {
	p.passTo(1)
	p.frame++
	p.subframe = 0
	p.gravityNow += p.gravity.gainAt(p.frame)
	p.multiplierNow += p.multiplier.gainAt(p.frame)
}

// passTo lets time pass up to a point in this frame. What happens is timed at that point.
func (p *player) passTo(subframe float64) {
	if p.over {
		return
	}
	span := subframe - p.subframe
	p.subframe = subframe
	p.steps.Now = millis(float64(p.frame) + subframe)
	p.autoShift(span)
	p.fall(span)
}

// millis returns the time of a frame. Any past the limit is just past it.
func millis(frame float64) game.Millis {
	return game.Millis(min(math.Round(frame*1000/framesPerSecond), float64(script.MaxTime+1)))
}

func (p *player) topOut() { p.over, p.lost = true, true }

func (p *player) handOver(ending script.Value) *script.Game {
	lost := p.lost
	if ending != "" {
		lost = ending != "winner" && ending != "clear"
	}
	t := &p.totals
	return &script.Game{
		League: p.nearerLeague(),
		Exact:  p.isExact(),
		Goal:   p.goal,
		Pieces: p.queue.Pieces,
		Steps:  p.steps.Steps,
		Time:   p.steps.Now,
		Lost:   lost,
		Totals: script.Totals{Pieces: t.pieces, Lines: t.lines, Score: t.score, Attack: t.attack},
		Board:  p.board,
	}
}
