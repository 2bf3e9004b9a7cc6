package versus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/tbp"
	"blockfall/internal/base/task"
	"blockfall/internal/data/session"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// longestProgramThought is what another program gets for a piece, pace allowing.
const longestProgramThought game.Millis = 100

// standInStrength plays for the opponent in an imported or a remote match that is taken over, at that opponent's pace.
const standInStrength rival.Number = 7

// stage is a point in a frame at which keys are given.
type stage uint8

const (
	beforeTime stage = iota
	afterTime
	standing // play stands, so presses do not count
)

// stages returns those before and after a frame's time passes. Unless play was live as the frame
// began it stands in both, since a key pressed in the last frame of a countdown was not meant for the new piece.
func stages(live bool) (before, after stage) {
	if live {
		return beforeTime, afterTime
	}
	return standing, standing
}

// seat is whoever plays a side on this screen: a person's keys, our bot or a program.
type seat interface {
	arena.Seat
	// Steer gives the side a frame's keys.
	Steer(in *input.Frame, side play.Steerable, when stage, out *fall.Events)
	// PlaceMouse says where the side's well and hold box are, if the mouse may steer it.
	PlaceMouse(well, hold render.Rect)
	// Keys returns the controls of the person in the seat, or nil if there is none.
	Keys() *input.Keymap
	// Name returns the seat's own name, if it has one.
	Name() string
	// Ready reports whether the seat can play, or why it never will.
	Ready() (bool, error)
	Close()
}

// keysSeat is a person at this computer.
type keysSeat struct {
	env    *screen.Env
	side   versus.Side
	shares bool // the keyboard with a friend, so each has controls of their own

	keys  input.Keymap
	hands play.Hands
	frame input.Frame // as one of two people has it
}

func newKeysSeat(env *screen.Env, side versus.Side, shares bool) *keysSeat {
	return &keysSeat{env: env, side: side, shares: shares, hands: play.NewHands(env)}
}

// Act does nothing, since a person acts once a frame.
func (*keysSeat) Act(context.Context, replay.Seat, *fall.Events) (game.Millis, error) {
	return game.Minute, nil
}

func (s *keysSeat) Steer(in *input.Frame, side play.Steerable, when stage, out *fall.Events) {
	handling := s.env.Settings.Handling[0]
	if s.shares {
		handling = s.env.Settings.Handling[s.side]
		s.frame = in.Seat(int(s.side))
		in = &s.frame
	}
	play.SyncHandling(side, handling, out)
	switch keys := &s.Keys().Bindings; when {
	case beforeTime:
		s.hands.Before(side, in, keys, out)
	case afterTime:
		s.hands.After(side, in, keys, out)
	case standing:
		play.SyncHeld(side, in, keys, out)
	}
}

func (s *keysSeat) PlaceMouse(well, hold render.Rect) { s.hands.Mouse.Place(well, hold) }

func (s *keysSeat) Keys() *input.Keymap {
	if !s.shares {
		return s.env.Keys
	}
	s.keys.Adopt(s.env.Keys)
	s.keys.Bindings = s.env.Settings.Seats[s.side]
	s.keys.Shown = input.Keyboard
	if s.frame.HasPad(int(s.side)) {
		s.keys.Shown = input.Gamepad
	}
	return &s.keys
}

func (*keysSeat) Reset()               {}
func (*keysSeat) Name() string         { return "" }
func (*keysSeat) Ready() (bool, error) { return true, nil }
func (*keysSeat) Close()               {}

// botSeat is our own bot.
type botSeat struct {
	arena.Bot
	name string
}

func (botSeat) Steer(*input.Frame, play.Steerable, stage, *fall.Events) {}
func (botSeat) PlaceMouse(_, _ render.Rect)                             {}
func (botSeat) Keys() *input.Keymap                                     { return nil }
func (s botSeat) Name() string                                          { return s.name }
func (botSeat) Ready() (bool, error)                                    { return true, nil }
func (botSeat) Close()                                                  {}

// programSeat is another bot, which runs as a process.
type programSeat struct {
	botSeat
	program *tbp.Program
	tasks   *task.Group
}

func (s programSeat) Name() string         { return s.program.Name() }
func (s programSeat) Ready() (bool, error) { return s.program.Ready() }

// Close does not wait, since a program has a moment to quit by itself.
func (s programSeat) Close() { s.tasks.Go(func(context.Context) { s.program.Close() }) }

// errNoProgram is a new match against a program when none is named.
var errNoProgram = errors.New("no program is named")

// programCommand comes from a flag or the settings, and never from a replay.
func programCommand(env *screen.Env) string { return cmp.Or(env.Program, env.Settings.Program) }

// seatsFor returns who plays a session's two sides.
func seatsFor(env *screen.Env, s *session.Session) (seats [versus.Sides]seat, err error) {
	spec, watched := s.Label.Spec, s.Label.Unranked == replay.ByBot
	againstProgram := spec.Opponent == mode.Program && programCommand(env) != ""
	ours := func(player rival.Player, side versus.Side) botSeat {
		b := arena.Ours(player, s.Match.Seed(), side)
		b.Late = bot.GoOn
		// With only our own bots at play, time can wait for them.
		if watched && !againstProgram {
			b.Late = bot.Stand
		}
		return botSeat{Bot: b}
	}
	standIn := func(strength rival.Number) botSeat {
		b := ours(arena.Paced(rival.Of(strength).Player, spec), versus.Second)
		b.name = fmt.Sprintf(env.Words.Versus.Bot, strength)
		return b
	}
	seats[versus.First] = newKeysSeat(env, versus.First, spec.Opponent == mode.Friend)
	if watched {
		seats[versus.First] = ours(rival.Of(rival.Machine).Player, versus.First)
	}
	switch {
	case spec.Opponent == mode.Friend:
		seats[versus.Second] = newKeysSeat(env, versus.Second, true)
	case spec.Opponent == mode.Bot || spec.Opponent == mode.Sparring:
		seats[versus.Second] = ours(arena.Opponent(spec), versus.Second)
	case spec.Opponent == mode.Recorded || spec.IsRemote():
		seats[versus.Second] = standIn(standInStrength)
		env.Say(strings.TrimSpace(fmt.Sprintf(env.Words.Import.StandsIn, standInStrength) + " " + env.Words.NearerRules(spec)))
	case againstProgram:
		seats[versus.Second], err = startProgram(env, spec.Rules)
	case s.Start.From == nil:
		err = errNoProgram
	default:
		// Our bot stands in for the program that the replay was played against.
		seats[versus.Second] = standIn(rival.Machine)
		env.Say(fmt.Sprintf(env.Words.Versus.StandsIn, rival.Machine))
	}
	return seats, err
}

func startProgram(env *screen.Env, rules fall.Rules) (seat, error) {
	pace := env.Settings.ProgramPace
	thought := time.Duration(min(pace/4, longestProgramThought)) * time.Millisecond
	program, err := tbp.Start(rules, programCommand(env), tbp.Patience, func() time.Duration { return thought })
	if err != nil {
		return nil, err
	}
	pilot := arena.Bot{Pilot: bot.NewPilot(program, pace), Late: bot.GoOn}
	return programSeat{botSeat: botSeat{Bot: pilot}, program: program, tasks: env.Tasks}, nil
}

// leaveWithoutOpponent goes to the menu, and says why the opponent cannot play.
func leaveWithoutOpponent(env *screen.Env, err error) {
	env.Go(screen.Home{})
	if errors.Is(err, errNoProgram) {
		env.Say(env.Words.Versus.NoProgram)
	} else {
		env.Say(fmt.Sprintf(env.Words.Versus.CannotStart, widget.Shortened(programCommand(env), 30), widget.Shortened(err.Error(), 110)))
	}
}
