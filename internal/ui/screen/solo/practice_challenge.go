package solo

import (
	"context"
	"fmt"
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
)

// offerChallenges looks for the goals that the moves since the last edit reach.
func (p *Practice) offerChallenges() {
	count := p.now - p.setUp()
	if count == 0 || count >= challenge.MostPieces {
		p.env.Say(fmt.Sprintf(p.env.Words.Challenge.NoMoves, challenge.MostPieces-1))
		return
	}
	played := p.session.Replay()
	p.tool.Start(func(context.Context) func() {
		offers := offersFor(played, count)
		if offers == nil {
			return func() { p.env.Say(p.env.Words.Challenge.NoAnswer) }
		}
		return func() { p.leaveFor(screen.SaveChallenge{Offers: offers}) }
	})
}

// offersFor returns the challenges that the last pieces of a game answer, as their files read back.
func offersFor(recorded *replay.Replay, count int) (offers []*challenge.Challenge) {
	t, err := recorded.Open()
	if err != nil {
		return nil
	}
	turns := slices.Collect(t.Turns())
	turns = turns[max(len(turns)-count, 0):]
	g := &turns[0].Game
	hand := moves.HandOf(g)
	start := fall.Setup{Rules: g.Rules(), Board: g.Board(), Held: hand.Held, Chains: g.Chains(), Waiting: g.Incoming()}
	start.Rules.Sandbox = false
	// With one piece to spare, hold always has something to give.
	copy(start.Queue[:], piecesAhead(*g, len(turns)+1))
	var played []moves.Placement
	for _, turn := range turns {
		played = append(played, moves.Locked(turn.Lock))
	}
	for _, offer := range referee.Offers(start, played) {
		doc, err := tomldoc.Parse(offer.File())
		if err == nil {
			offer, err = referee.Read(tomldoc.File{Doc: doc}, func(referee.Miss) string { return "" })
		}
		if err == nil {
			offers = append(offers, offer)
		}
	}
	return offers
}
