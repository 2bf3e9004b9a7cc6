package tbp

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

type rules struct {
	header
	Randomizer randomizer `json:"randomizer"`
}

func lineOf[T header | rules | start | play | newPiece](message T) []byte {
	// These types hold only strings, numbers and lists of them.
	line, _ := json.Marshal(message)
	return append(line, '\n')
}

// Program is another bot, running as a process. It is a bot.Brain.
type Program struct {
	process  *process
	patience time.Duration
	think    func() time.Duration
	name     atomic.Pointer[string]
	greeted  chan struct{}
	greetErr error // why it never got ready
	failure  error // the first; it is final

	searcher bot.Searcher
	started  bool
	played   []byte       // the line that tells it of its last move
	expected bot.Position // after that move
}

// Start runs a command to play by some rules, and greets it in the background. Before
// each move it is given the time that think returns.
func Start(played fall.Rules, command string, patience time.Duration, think func() time.Duration) (*Program, error) {
	process, err := launch(command)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrCannotStart, err)
	}
	p := &Program{process: process, patience: patience, think: think, greeted: make(chan struct{})}
	go func() {
		p.greetErr = p.greet(randomizerOf(&played))
		p.failure = p.greetErr
		close(p.greeted)
	}()
	return p, nil
}

func (p *Program) greet(pieces randomizer) error {
	ctx := context.Background()
	hello, err := p.process.await(ctx, 2*p.patience, typeInfo)
	if err != nil {
		return err
	}
	name := printable(hello.Name)
	p.name.Store(&name)
	if err := p.process.send(ctx, p.patience, lineOf(rules{header{typeRules}, pieces})); err != nil {
		return err
	}
	_, err = p.process.await(ctx, 2*p.patience, typeReady)
	return err
}

// Ready reports whether the program has answered its greeting, or why it never will.
func (p *Program) Ready() (ready bool, err error) {
	select {
	case <-p.greeted:
		return p.greetErr == nil, p.greetErr
	default:
		return false, nil
	}
}

// Name returns what the program calls itself, once it has said so.
func (p *Program) Name() string {
	if name := p.name.Load(); name != nil {
		return *name
	}
	return ""
}

// Close ends the process. It takes under a second, and may be called at any time.
func (p *Program) Close() { p.process.end() }

// Suggest returns the legal ones of the program's moves. Any error ends the process.
func (p *Program) Suggest(ctx context.Context, t *bot.Turn) (legal []moves.Placement, err error) {
	select {
	case <-p.greeted:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if p.failure == nil {
		legal, p.failure = p.ask(ctx, t)
	}
	if p.failure != nil {
		p.Close()
	}
	return legal, p.failure
}

func (p *Program) ask(ctx context.Context, t *bot.Turn) ([]moves.Placement, error) {
	if err := p.process.send(ctx, p.patience, p.positionUpdate(t)); err != nil {
		return nil, err
	}
	// Some bots answer at once with whatever they have, which at first is nothing.
	deadline := time.Now().Add(p.patience / 5)
	for {
		time.Sleep(max(p.think(), time.Millisecond))
		if err := p.process.send(ctx, p.patience, lineOf(header{typeSuggest})); err != nil {
			return nil, err
		}
		r, err := p.process.await(ctx, p.patience, typeSuggestion)
		if err != nil {
			return nil, err
		}
		if len(r.Moves) > 0 || time.Now().After(deadline) {
			return p.legalAmong(r.Moves, t)
		}
	}
}

// legalAmong returns the suggested moves that can be made, and remembers the first as
// played. It works out spins itself, since some bots label them wrongly.
func (p *Program) legalAmong(suggested []move, t *bot.Turn) (legal []moves.Placement, err error) {
	reachable := p.reachable(t.Position)
	board := t.Game.Board()
	for _, m := range suggested {
		found, ok := m.among(reachable, &board)
		if !ok || slices.Contains(legal, found) {
			continue
		}
		legal = append(legal, found)
		if len(legal) == 1 {
			// A bot looks the move up in its own tree, so it gets its own words back.
			p.played = lineOf(play{header{typePlay}, m})
			p.expected = expectedAfter(t.Position, found, m.spin())
		}
	}
	if len(legal) > 0 {
		return legal, nil
	}
	if p.isExcused(suggested, t) {
		// The pilot drops the piece, and the program then gets the whole position.
		p.expected = bot.Position{}
		return nil, nil
	}
	return nil, fmt.Errorf("%w among the %d that it suggested", ErrNoMove, len(suggested))
}

// reachable returns a position's placements. The protocol cannot tell a program of gravity or a
// spent hold, so those make no move illegal. If they put it out of reach, the pilot drops the piece.
func (p *Program) reachable(told bot.Position) []moves.Placement {
	told.From = moves.Placement{}
	told.Sink = 0
	told.HoldSpent = false
	return p.searcher.Placements(&told)
}

// isExcused reports whether a program's answer is right under Guideline, which is all that the
// protocol knows: it has a move that needs those kicks, or its piece has no room to appear.
func (p *Program) isExcused(suggested []move, t *bot.Turn) bool {
	assumed := t.Position
	assumed.Rules = fall.Modern()
	reachable := p.reachable(assumed)
	board := t.Game.Board()
	return !assumed.Rules.Spawn(assumed.Queue[0]).Fits(&board) || slices.ContainsFunc(suggested, func(m move) bool {
		_, ok := m.among(reachable, &board)
		return ok
	})
}

// expectedAfter returns the position that a program takes a move to lead to. It counts by
// Guideline and, where other spins count than there, goes by the spin that it claimed.
func expectedAfter(before bot.Position, played moves.Placement, claimed fall.Spin) bot.Position {
	if before.Rules.CountedSpins() != fall.TSpins {
		played.Spin = claimed
	}
	before.Rules = fall.Modern()
	after, _ := before.After(played)
	return after
}

// positionUpdate returns the lines that tell the program of its last move and the new pieces. If
// anything else has changed, as when garbage rises, they give the whole position.
func (p *Program) positionUpdate(t *bot.Turn) (lines []byte) {
	now, then := &t.Position, &p.expected
	known := len(then.Queue)
	sameChains := now.Chains.Clears == then.Chains.Clears && min(now.Chains.HardClears, 1) == min(then.Chains.HardClears, 1)
	sameState := now.Board == then.Board && now.Held == then.Held && sameChains
	queueGrew := then.Queue != nil && known < len(now.Queue) && slices.Equal(now.Queue[:known], then.Queue)
	if p.started && sameState && queueGrew {
		lines = p.played
		for _, kind := range now.Queue[known:] {
			lines = append(lines, lineOf(newPiece{header{typeNewPiece}, letterOf(kind)})...)
		}
		return lines
	}
	if p.started {
		lines = lineOf(header{typeStop})
	}
	p.started = true
	return append(lines, lineOf(startOf(&t.Game, now))...)
}

func startOf(g *fall.Game, p *bot.Position) start {
	s := start{header: header{typeStart}, Combo: p.Chains.Clears, BackToBack: p.Chains.HardClears > 0, Board: make([][]*string, game.Height)}
	if p.Held != game.Empty {
		s.Hold = new(letterOf(p.Held))
	}
	for _, kind := range p.Queue {
		s.Queue = append(s.Queue, letterOf(kind))
	}
	grid := g.Board()
	for y := range s.Board {
		s.Board[y] = make([]*string, game.Width)
		for x := range game.Width {
			if kind := grid.At(game.Point{X: x, Y: y}); kind == game.Garbage {
				s.Board[y][x] = new(garbageCell)
			} else if kind != game.Empty {
				s.Board[y][x] = new(kind.String())
			}
		}
	}
	s.Randomizer = stateOf(randomizerOf(&p.Rules), p.Bag)
	return s
}
