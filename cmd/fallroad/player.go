package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/rival/human"
	"blockfall/internal/learn/planner"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

// longestTry is when a player gives up.
const longestTry = 5 * game.Minute

// player is a rival of the ladder who has read the level's goal, or else one with its hands who places at random.
type player struct {
	name     string
	rival    rival.Number
	isRandom bool
}

func players() []player {
	ranked := func(rank string) rival.Number {
		r, _ := rival.OfRank(rank)
		return r.Number
	}
	weakest := rival.Ladder()[0].Number
	return []player{{"Random", weakest, true}, {"Weakest", weakest, false}, {"B", ranked("B"), false}, {"SS", ranked("SS"), false}}
}

// play makes one try, by real keys in a game with real time.
func (p player) play(c *challenge.Challenge, seed uint64, forStars bool) referee.Try {
	model := rival.Of(p.rival).Player
	t := &table{game: fall.New(c.Setup(fall.DefaultHandling()))}
	t.try.Store(new(referee.Begin(c)))
	pilot := model.Pilot(fall.ForLines, seed)
	r := &reader{player: p, model: model, habits: pilot.Brain, table: t, dice: rand.New(rand.NewPCG(seed, uint64(p.rival)))}
	r.planner = planner.Planner{
		Depth: min(model.Sight, c.Start.Rules.Previews+1), Width: model.Choices, ForStars: forStars, Bias: r.misjudge,
		NoHold: !r.knows(rival.Holding), NoTucks: !r.knows(rival.Tucks),
		// Whoever can tuck tries a T-spin when the level asks for one.
		NoSpins: !r.knows(rival.TSpins) && (!r.knows(rival.Tucks) || !asksForSpins(c, forStars)),
	}
	pilot.Brain = r
	for !t.try.Load().IsOver() && t.game.Stats().Time < longestTry {
		pilot.Fly(context.Background(), &t.game, t, game.Second, bot.Wait, nil)
	}
	return *t.try.Load()
}

func asksForSpins(c *challenge.Challenge, forStars bool) bool {
	return c.Goal.Spin+c.Goal.Spins > 0 || forStars && c.Level.Feats[0].Spins+c.Level.Feats[1].Spins > 0
}

// table is a game with its referee. The pilot's brain reads the try in the background.
type table struct {
	game   fall.Game
	try    atomic.Pointer[referee.Try]
	events fall.Events
}

func (t *table) Advance(d game.Millis, _ *fall.Events) {
	// No piece locks by itself in a shorter time, so each step has one lock at most.
	const step = 500
	for ; d > 0; d -= step {
		before := t.game.Board()
		t.game.Advance(min(d, step), &t.events)
		t.judge(&before)
	}
}

func (t *table) Apply(c fall.Command, _ *fall.Events) {
	before := t.game.Board()
	t.game.Apply(c, &t.events)
	t.judge(&before)
}

func (t *table) judge(before *game.Grid) {
	try := *t.try.Load()
	if i := slices.IndexFunc(t.events, fall.Event.IsLock); i >= 0 {
		try = try.Place(before, t.events[i], t.game.Stats())
	}
	t.events = t.events[:0]
	t.try.Store(new(try.Watch(t.game.Stats(), t.game.ToppedOut())))
}

// reader is a rival's brain, turned to a level's goal. It keeps the rival's sight, techniques, misjudgement and misdrops.
type reader struct {
	player
	model   rival.Player
	habits  bot.Brain
	planner planner.Planner
	table   *table
	dice    *rand.Rand
}

func (r *reader) knows(t rival.Technique) bool { return slices.Contains(r.model.Knows, t) }

// misjudge follows the rival's own mind, whose Blur is that of a match, and a third of it when alone.
func (r *reader) misjudge(moves.Placement) int {
	blur := float64(r.model.Blur)
	if r.table.try.Load().Goal.Rivals == 0 {
		blur /= 3
	}
	return -int(r.dice.ExpFloat64() * blur)
}

// Suggest puts its own move before the rival's, which are left for when gravity has put that out of reach.
func (r *reader) Suggest(ctx context.Context, t *bot.Turn) ([]moves.Placement, error) {
	list, err := r.habits.Suggest(ctx, t)
	try := r.table.try.Load()
	if err != nil || len(list) == 0 || try.IsOver() {
		return list, err
	}
	move := list[r.dice.IntN(len(list))]
	switch {
	case try.Stats.Pieces < try.Level.Teach:
		// The window takes back any other.
		move = try.Answer[try.Stats.Pieces]
	case !r.isRandom:
		move = r.fumble(&t.Position, append(r.planner.Plan(try, &t.Game), list[0])[0], list)
	}
	return slices.Insert(list, 0, move), nil
}

// fumble returns where the piece goes, by the rival's rate of each misdrop.
func (r *reader) fumble(p *bot.Position, meant moves.Placement, all []moves.Placement) moves.Placement {
	const certain = 100 * 10_000 // a rate is in ten-thousandths, and a player's share of it in percent
	for _, kind := range human.Misdrops() {
		rate := human.Measured().Misdrops[kind].At(p)
		if outcomes := kind.Outcomes(p, meant, all); outcomes != nil && r.dice.IntN(certain) < rate*r.model.Misdrops {
			return outcomes[r.dice.IntN(len(outcomes))]
		}
	}
	return meant
}
