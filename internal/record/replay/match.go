package replay

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/mode"
)

// terms is what a match adds to the first player's setup.
type terms struct {
	Wins     int             `json:"wins"`
	Handling fall.Handling   `json:"handling"` // the second player's
	Handicap versus.Handicap `json:"handicap,omitzero"`
	Pace     int             `json:"pace,omitzero"`
	Sparring mode.Partner    `json:"sparring,omitzero"`
}

// IsMatch tells a replay of two boards from one of one.
func (l Label) IsMatch() bool { return l.Spec.Kind == mode.MatchKind }

func (r *Replay) matchSetup() versus.Setup {
	handling := [...]fall.Handling{r.setup.Handling, r.terms.Handling}
	return versus.Setup{Rules: r.setup.Rules, Handling: handling, Seed: r.setup.Seed, Wins: r.terms.Wins, Handicap: r.terms.Handicap, Remote: r.Spec.IsRemote()}
}

// MatchRecorder is a match that writes down all that is done to it.
type MatchRecorder struct {
	setup  versus.Setup
	match  versus.Match
	tape   reel
	side   versus.Side // whom the tape's commands are for, until it says otherwise
	rounds Rounds
	host   versus.Side // of a remote match
}

// RecordMatch starts a match.
func RecordMatch(setup versus.Setup) *MatchRecorder {
	return &MatchRecorder{setup: setup, match: versus.New(setup)}
}

// ResumeMatch returns the match at a time, ready to be played and recorded onwards.
func (t *Timeline) ResumeMatch(at game.Millis) *MatchRecorder {
	m := t.Falling(at)
	r := &MatchRecorder{setup: t.matchSetup(), match: m.Match, tape: t.reelTo(m.head), side: m.head.side}
	r.rounds = slices.Clone(t.Rounds[:m.Match.Round()])
	if m.Game.Rules().Scripted || m.Match.IsRemote() {
		r.tape.addCommand(r.match.Now(), fall.TakeOver())
		r.match.TakeOver()
	}
	return r
}

// Match returns the match, for reading.
func (r *MatchRecorder) Match() *versus.Match { return &r.match }

// Rounds returns the rounds so far, the present one too.
func (r *MatchRecorder) Rounds() Rounds {
	return append(slices.Clip(r.rounds[:r.match.Round()]), roundOf(&r.match))
}

// Seed returns the seed of the match's pieces.
func (r *MatchRecorder) Seed() uint64 { return r.setup.Seed }

// SetPaused pauses or resumes the match.
func (r *MatchRecorder) SetPaused(paused bool) { r.match.SetPaused(paused) }

func (r *MatchRecorder) switchSide(s versus.Side) {
	if s != r.side {
		r.tape.add(r.match.Now(), codeOtherSide)
		r.side = s
	}
}

// Advance lets time pass.
func (r *MatchRecorder) Advance(d game.Millis, out *versus.Events) {
	before := r.match.Now()
	for left := min(d, maxTime-before); left > 0; {
		stride := min(left, r.rounds.strideFor(&r.match))
		r.match.Advance(stride, out)
		left -= stride
	}
	if r.match.Now()/checkEvery > before/checkEvery {
		r.tape.add(r.match.Now(), codeCheck, int(matchSum(&r.match)))
	}
}

// Forfeit ends the match against a side.
func (r *MatchRecorder) Forfeit(s versus.Side) {
	if r.match.Phase() != game.Over {
		r.switchSide(s)
		r.tape.add(r.match.Now(), codeForfeit)
		r.match.Forfeit(s)
	}
}

// Full reports whether the match must stop, for its replay to stay within the limits.
func (r *MatchRecorder) Full() bool {
	return full(r.match.Now(), r.match.Totals(versus.First).Pieces+r.match.Totals(versus.Second).Pieces, r.tape)
}

// Replay returns the match so far.
func (r *MatchRecorder) Replay(label Label) *Replay {
	s := r.setup
	played := &Replay{
		Label: label, Result: matchResult(&r.match, versus.First), tape: r.tape.closed(r.match.Now(), matchSum(&r.match)), host: r.host,
		setup: fall.Setup{Rules: s.Rules, Handling: s.Handling[versus.First], Seed: s.Seed},
		terms: terms{Wins: s.Wins, Handicap: s.Handicap, Handling: s.Handling[versus.Second]},
	}
	if s.Remote {
		played.rival = ownResult(&r.match, versus.Second)
	}
	return played
}

// ownResult is matchResult with that side's wins first.
func ownResult(m *versus.Match, side versus.Side) Result {
	r := matchResult(m, side)
	r.Wins = [...]int{r.Wins[side], r.Wins[side.Other()]}
	return r
}

// Seat is one side of a recorded match, which is played as a lone game is.
type Seat struct {
	recorder *MatchRecorder
	side     versus.Side
}

// Seat returns a side.
func (r *MatchRecorder) Seat(s versus.Side) Seat { return Seat{r, s} }

// Game returns the side's game, for reading.
func (s Seat) Game() *fall.Game { return s.recorder.match.Game(s.side) }

// Rival returns the other side's game, for reading.
func (s Seat) Rival() *fall.Game { return s.recorder.match.Game(s.side.Other()) }

// Apply carries out a command, and records it if the match took it.
func (s Seat) Apply(c fall.Command, out *fall.Events) {
	r := s.recorder
	if r.match.Live(s.side) {
		r.switchSide(s.side)
		r.tape.addCommand(r.match.Now(), c)
		r.match.Apply(s.side, c, out)
	}
}

// matchResult describes one player.
func matchResult(m *versus.Match, side versus.Side) Result {
	s := m.Totals(side)
	r := Result{Ending: Unfinished, Time: m.Now(), Score: s.Score, Lines: s.Lines, Pieces: s.Pieces, Attack: s.Attack, Wins: m.Wins()}
	if m.Phase() == game.Over {
		r.Ending = ToppedOut
		if m.Winner() == side {
			r.Ending = Finished
		}
	}
	return r
}

func matchSum(m *versus.Match) uint32 {
	wins := m.Wins()
	first, second := fallingSum(m.Game(versus.First)), fallingSum(m.Game(versus.Second))
	if m.IsRemote() {
		// Each computer has its own player first, so the sum must not depend on the order.
		return checksum(game.Grid{}, int(first), wins[versus.First]) + checksum(game.Grid{}, int(second), wins[versus.Second])
	}
	return checksum(game.Grid{}, int(first), int(second), wins[versus.First], wins[versus.Second])
}

func (r *Replay) checkTerms() error {
	second := fall.SetHandling(r.terms.Handling)
	err := second.Check()
	mostWins := mode.MostWins
	if r.Spec.IsImported() {
		mostWins = script.MaxRounds + 1
	}
	switch {
	case err != nil:
		return fmt.Errorf("%w: %w", ErrTooLarge, err)
	case r.terms.Pace < 0 || r.terms.Pace > mode.FastestPace:
		return fmt.Errorf("%w: its pace is %d, but must be from 0 to %d", ErrTooLarge, r.terms.Pace, mode.FastestPace)
	case r.Spec.Opponent == mode.Sparring && r.Spec.SparringWith(r.terms.Sparring).Sparring != r.terms.Sparring:
		return fmt.Errorf("%w: its sparring partner is %+v", ErrTooLarge, r.terms.Sparring)
	case !r.terms.Handicap.IsInRange():
		return fmt.Errorf("%w: its handicap is %v", ErrTooLarge, r.terms.Handicap)
	case r.terms.Wins < 1 || r.terms.Wins > mostWins:
		return fmt.Errorf("%w: it is first to %d, but must be from 1 to %d", ErrTooLarge, r.terms.Wins, mostWins)
	case r.setup != fall.Setup{Rules: r.setup.Rules, Handling: r.setup.Handling, Seed: r.setup.Seed}:
		return errOtherMode()
	default:
		return nil
	}
}
