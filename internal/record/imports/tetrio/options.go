package tetrio

import (
	"cmp"
	"fmt"
	"math"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
)

// Which turns are spins.
const (
	tSpins      script.Value = "T-spins"
	allMini     script.Value = "all-mini"  // also any piece but T that cannot move
	allMiniPlus script.Value = "all-mini+" // and such a T too
)

// The largest options that are played. They keep every sum finite and within an int.
const (
	maxFrames = 1e15
	maxAmount = 1e6
	maxFactor = 1e3
)

// options are a game's rules. Times are in frames, and gravity is in rows a frame.
type options struct {
	version  int
	seed     int64
	noSZO    bool // the first piece is not S, Z or O
	goal     fall.Goal
	handling handling

	gravity      growth
	gravityMay20 bool // gravity over 20 is instant
	lockTime     float64
	lockResets   int
	halfTurn     bool
	spins        script.Value
	clutch       bool // a clear saves a player who would top out
	noLockOut    bool
	levels       levelRules

	attack       attackRules
	multiplier   growth
	openerPieces int
	garbageDelay float64
	garbageCap   int
	crossing     bool // attacks that pass each other on the way cancel
}

// growth is a figure that rises by so much a second once the frame is past a margin.
type growth struct{ start, perSecond, margin float64 }

// gainAt returns what the figure gains as a frame begins.
func (g growth) gainAt(frame int) float64 {
	if float64(frame) > g.margin {
		return g.perSecond / framesPerSecond
	}
	return 0
}

type handling struct {
	das, arr, dasCut float64
	softFactor       float64
	safeLock         bool // a lock by time guards against a late hard drop
	cancel           bool // letting go of one direction empties the other's charge
	softMay20        bool // a fast soft drop is instant
	earlyTurn        bool // a turn key that is down acts on each new piece
	earlyHold        bool
}

func readOptions(s settings) (*options, error) {
	if err := s.checkSupported(); err != nil {
		return nil, err
	}
	seed, ok := s["seed"].Number()
	if !ok {
		return nil, fmt.Errorf("%w: the game has no seed", script.ErrDamaged)
	}
	r := optionReader{settings: s}
	keys := optionReader{settings: s.group("handling")}
	o := &options{
		version:      r.count("version", 0),
		seed:         int64(math.Mod(seed, modulus)),
		noSZO:        r.flag("no_szo", false),
		goal:         r.goal(),
		handling:     keys.handling(),
		gravity:      r.growth("g", 0.02, "g"),
		gravityMay20: r.flag("gravitymay20g", true),
		lockTime:     r.number("locktime", 30, maxFrames),
		lockResets:   r.count("lockresets", 15),
		halfTurn:     r.flag("allow180", false),
		spins:        cmp.Or(s["spinbonuses"], tSpins),
		clutch:       r.flag("clutch", true),
		noLockOut:    r.flag("nolockout", false),
		levels:       r.levels(),
		attack:       r.attack(),
		multiplier:   r.growth("garbagemultiplier", 1, "garbage"),
		openerPieces: r.count("openerphase", 0),
		garbageDelay: r.number("garbagespeed", 20, maxFrames),
		garbageCap:   r.count("garbagecap", 8),
		crossing:     r.crossing(),
	}
	return o, cmp.Or(r.err, keys.err)
}

// optionReader reads settings, and keeps the first error.
type optionReader struct {
	settings
	err error
}

func (r *optionReader) number(name string, usual, most float64) float64 {
	value := r.settings[name]
	if value == "" {
		return usual
	}
	n, ok := value.Number()
	if !ok || n < 0 || n > most {
		r.err = cmp.Or(r.err, unsupportedOption(name, value))
		return usual
	}
	return n
}

func (r *optionReader) count(name string, usual float64) int {
	return int(min(r.number(name, usual, maxFrames), maxAmount))
}

func (r *optionReader) flag(name string, usual bool) bool {
	if r.settings[name] == "" {
		return usual
	}
	return r.settings[name].IsOn()
}

func (r *optionReader) growth(name string, usual float64, prefix string) growth {
	return growth{
		start:     r.number(name, usual, maxFactor),
		perSecond: r.number(prefix+"increase", 0, maxFactor),
		margin:    r.number(prefix+"margin", 0, maxFrames),
	}
}

// crossing reads passthrough, which came to be "zero" during version 15.
func (r *optionReader) crossing() bool {
	if value := r.settings["passthrough"]; value != "" {
		return value == "zero"
	}
	return r.count("version", 0) > 15
}

func (r *optionReader) goal() fall.Goal {
	switch r.purpose() {
	case script.Race:
		return fall.Goal{Lines: r.count("objective_count", 0)}
	case script.Score:
		return fall.Goal{Time: game.Millis(min(r.number("objective_time", 0, maxFrames), float64(script.MaxTime)))}
	default:
		return fall.Goal{}
	}
}

func (r *optionReader) handling() handling {
	return handling{
		das:        r.number("das", 10, maxAmount),
		arr:        r.number("arr", 2, maxAmount),
		dasCut:     r.number("dcd", 0, maxAmount),
		softFactor: r.number("sdf", 6, maxAmount),
		safeLock:   r.flag("safelock", false),
		cancel:     r.flag("cancel", false),
		softMay20:  r.flag("may20g", false),
		earlyTurn:  r.settings["irs"] == "hold",
		earlyHold:  r.settings["ihs"] == "hold",
	}
}

func (r *optionReader) levels() levelRules {
	rules := levelRules{first: r.count("startinglevel", 1)}
	if !r.flag("levels", false) {
		return rules
	}
	rules.rise = true
	rules.static = r.flag("levelstatic", false)
	rules.staticLines = r.count("levelstaticspeed", 10)
	rules.speed = r.number("levelspeed", 1, maxFactor)
	rules.gravityBase = r.number("levelgbase", 0.8, maxFactor)
	rules.gravitySpeed = r.number("levelgspeed", 0.007, maxFactor)
	return rules
}

func (r *optionReader) attack() attackRules {
	return attackRules{
		chaining:     r.flag("b2bchaining", r.count("version", 0) < 19), // old lone games leave it out
		charging:     r.flag("b2bcharging", false),
		chargeAt:     r.count("b2bcharge_at", 4),
		chargeBase:   r.count("b2bcharge_base", 0),
		perfectRows:  r.count("allclear_garbage", 10),
		perfectChain: int(r.number("allclear_b2b", 0, maxFactor)),
		perfectDupes: r.flag("allclear_b2b_dupes", true),
		digBonus:     r.flag("garbagespecialbonus", false),
	}
}
