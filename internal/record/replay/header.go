package replay

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/game/versus"
	"blockfall/internal/base/playername"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
)

type header struct {
	ID       ID                  `json:"id"`
	Mode     string              `json:"mode"`
	Variant  string              `json:"variant"`
	Began    time.Time           `json:"began"`
	Unranked Unranked            `json:"unranked,omitempty"`
	Seed     uint64              `json:"seed,string"` // other programs round so large a number
	Falling  *challenge.Position `json:"falling,omitempty"`
	Puzzle   *place.Rules        `json:"puzzle,omitempty"`
	Match    *terms              `json:"match,omitempty"`
	Result   Result              `json:"result"`

	// Version 2 adds these.
	Ruleset    mode.Ruleset `json:"ruleset,omitzero"`
	Origin     mode.Origin  `json:"origin,omitzero"`
	Rounds     []int        `json:"rounds,omitempty"`
	RoundTimes []RoundTimes `json:"round_times_ms,omitempty"`

	// Version 3 adds this.
	Remote *remote `json:"apart,omitempty"`

	// Version 4 adds this.
	Try Try `json:"try,omitzero"`
}

func (r *Replay) header() header {
	s := &r.setup
	h := header{
		ID: r.ID, Mode: r.Spec.Mode.Name(), Variant: r.Spec.Variant,
		Began: r.Began.UTC().Truncate(time.Second), Unranked: r.Unranked, Seed: s.Seed, Result: r.Result,
		Ruleset: r.Spec.Ruleset, Origin: r.Spec.Origin, Rounds: r.roundNumbers, RoundTimes: r.roundTimes, Try: r.Try,
	}
	if r.IsPuzzle() {
		h.Puzzle = &r.puzzle
	} else {
		h.Falling = new(challenge.PositionOf(s))
	}
	if r.IsMatch() {
		h.Match = new(r.terms)
		h.Match.Pace = r.Spec.Pace
	}
	if r.Rival != 0 {
		h.Origin.Names[versus.First] = strconv.Itoa(r.Rival)
	}
	if r.Spec.Opponent == mode.Sparring {
		h.Match.Sparring = r.Spec.Sparring
	}
	return h
}

// spec returns the game that the header names. Any name in it is cleaned, since it is shown.
func (h *header) spec() (spec mode.Spec, known bool) {
	if h.Origin.Source != "" && h.Falling != nil && h.Mode == mode.Imported.Name() {
		from := h.Origin
		from.Source = playername.Caption(from.Source)
		for side, name := range from.Names {
			from.Names[side] = playername.Caption(name)
		}
		spec, known = mode.ImportedSpec(h.Variant, from, h.Falling.Rules, h.Falling.Goal)
		return spec, known && spec.IsImported()
	}
	if h.Try.IsDrag() {
		return h.Try.Spec(fall.Rules{}), h.Mode == mode.Challenge.Name()
	}
	if h.Mode == mode.Challenge.Name() && h.Falling != nil {
		return h.Try.Spec(h.Falling.Rules), !h.Falling.Rules.Scripted
	}
	spec, known = mode.Lookup(h.Mode, h.Variant)
	if h.Ruleset == (mode.Ruleset{}) {
		return spec, known
	}
	if !known || !spec.TakesRules {
		return spec, false
	}
	rules := h.Ruleset
	rules.Name = playername.Caption(rules.Name)
	return spec.Under(rules), true
}

// rival returns the number of the rival whom the header of a bot's match names as its first player, or 0.
func (h *header) rival() int {
	if h.Unranked != ByBot || h.Match == nil {
		return 0
	}
	against, known := mode.Lookup(mode.Versus.Name(), h.Origin.Names[versus.First])
	if !known || h.Origin.Names[versus.First] == "" {
		return 0
	}
	return against.Strength
}

func errOtherMode() error { return fmt.Errorf("%w: its rules are not those of its mode", ErrAltered) }

// safeID matches an ID that is safe to use as a file's name.
var safeID = regexp.MustCompile(`^[0-9][0-9a-z-]{0,63}$`)

func (h *header) replay() (*Replay, error) {
	spec, known := h.spec()
	label := Label{ID: h.ID, Spec: spec, Began: h.Began, Unranked: h.Unranked, Try: h.Try, Rival: h.rival()}
	r := &Replay{Label: label, Result: h.Result, setup: fall.Setup{Seed: h.Seed}, roundNumbers: h.Rounds, roundTimes: h.RoundTimes}
	partsFitMode := r.IsPuzzle() == (h.Puzzle != nil) && r.IsPuzzle() != (h.Falling != nil) && r.IsMatch() == (h.Match != nil)
	negative := min(int(r.Time), r.Score, r.Lines, r.Pieces) < 0
	knownEnding := slices.Contains([]Ending{Unfinished, Finished, ToppedOut}, r.Ending)
	switch {
	case !known:
		return nil, fmt.Errorf("%w: its mode is %.40q", ErrNewer, h.Mode+" "+h.Variant)
	case !slices.Contains([]Unranked{"", Assisted, TakenOver, ByBot, Imported, Tried}, r.Unranked):
		return nil, fmt.Errorf("%w: it is marked %.40q", ErrNewer, r.Unranked)
	case r.Time > maxTime:
		return nil, fmt.Errorf("%w: it is longer than %d hours", ErrTooLarge, maxTime/game.Minute/60)
	case r.Pieces > maxPieces:
		return nil, fmt.Errorf("%w: it has more than %d pieces", ErrTooLarge, maxPieces)
	case !safeID.MatchString(string(h.ID)) || !partsFitMode || negative || !knownEnding:
		return nil, fmt.Errorf("%w: its header makes no sense", ErrAltered)
	case r.IsPuzzle() && *h.Puzzle != spec.Puzzle:
		return nil, errOtherMode()
	case r.IsPuzzle() && h.Try.Challenge != nil && (!h.Try.IsDrag() || r.Unranked != Tried || h.Seed != h.Try.Challenge.Drag.Seed):
		return nil, fmt.Errorf("%w: it does not start where its challenge does", ErrAltered)
	case r.IsPuzzle():
		r.puzzle = *h.Puzzle
		return r, nil
	}
	setup, err := h.Falling.Setup(h.Seed)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrTooLarge, err)
	}
	r.setup = setup
	if c := h.Try.Challenge; c != nil && (r.Unranked != Tried || c.Setup(setup.Handling) != setup) {
		return nil, fmt.Errorf("%w: it does not start where its challenge does", ErrAltered)
	}
	// Playing again starts from the ruleset, so it too must be within the limits.
	again := fall.Setup{Rules: spec.Rules, Goal: spec.Goal}
	if err := again.Check(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrTooLarge, err)
	}
	// Only an import is scripted, and it never counts.
	mayCount := r.Unranked != Imported && r.Unranked != TakenOver
	if r.setup.Rules.Scripted != spec.IsImported() || spec.Rules.Scripted || spec.IsImported() && mayCount {
		return nil, errOtherMode()
	}
	// Other rules may differ from today's, but these make a mode what it is.
	rules, usual := r.setup.Rules, spec.Rules
	sameRules := rules.Scoring == usual.Scoring && rules.Sandbox == usual.Sandbox && rules.Forgiving == usual.Forgiving
	if r.setup.Goal != spec.Goal || !sameRules {
		return nil, errOtherMode()
	}
	level := r.setup.Rules.StartLevel
	if least, most := spec.Range(mode.LevelOption); spec.TopLevel > 0 && level >= least && level <= most {
		r.Spec = spec.With(mode.LevelOption, level)
	}
	if r.IsMatch() {
		r.terms = *h.Match
		r.Spec.Wins, r.Spec.Pace = h.Match.Wins, h.Match.Pace
		if spec.Opponent == mode.Sparring {
			r.Spec.Sparring = h.Match.Sparring
		}
		return r, r.checkTerms()
	}
	return r, nil
}
