package rival

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/rival/human"
)

// Technique is something that a player has learnt, or has not.
type Technique string

// The techniques.
const (
	Holding       Technique = "hold"
	Tucks         Technique = "tucks" // a soft drop, and a slide under an overhang
	TSpins        Technique = "t-spins"
	AllSpins      Technique = "all-spins"
	PerfectClears Technique = "perfect-clears" // those that the pieces in view allow
)

// Player is a model of someone who plays. docs/rivals.md explains it.
type Player struct {
	Style Style
	Knows []Technique
	// Pets are the openers that they play when the first bag allows, from their favourite. The Opener style knows all.
	Pets []opener.ID `toml:",omitempty"`

	Sight   int // pieces that they plan, the falling one included
	Choices int // placements that they think through
	// Foresight is how much that thought counts against their first glance, in percent.
	Foresight int
	// Ambition is what they play for: at 0 to stay low, at 100 as people do, and at 200 as the bot does.
	// Below 0 they take pains not to attack.
	Ambition int
	// Blur is how far they misjudge a placement, on average. A hole costs about 450.
	Blur int
	// Caution is how much they mind height and garbage, in percent of what their Ambition has.
	Caution int

	Pace   int // pieces in a hundred seconds
	Manner int // whose habits with the keys they have, among human.People's
	// Tempo stretches their time for thought, in percent of a piece's. It makes up for using more keys than Manner's owner, or fewer.
	Tempo    int
	Misdrops int // in percent of people's
}

func (p *Player) knows(t Technique) bool { return slices.Contains(p.Knows, t) }

// AtPace returns the same player at another pace.
func (p Player) AtPace(piecesIn100Seconds int) Player {
	p.Pace = piecesIn100Seconds
	return p
}

// PieceTime returns how long they take over a piece, on average.
func (p Player) PieceTime() game.Millis {
	return (100*game.Second + game.Millis(p.Pace/2)) / game.Millis(p.Pace)
}

// Pilot returns the player at the keys. The seed decides their errors and their rhythm.
func (p Player) Pilot(aim fall.Aim, seed uint64) *bot.Pilot {
	if p.Style == Pure {
		return bot.NewPilot(bot.NewMind(bot.FullSkill(), aim), p.PieceTime())
	}
	brain := p.mind(aim, seed)
	brain.hands = human.NewHands(&human.Measured().Manners[p.Manner], p.PieceTime(), p.Tempo, seed)
	return bot.NewPilotWith(brain, brain.hands)
}

func (p Player) mind(aim fall.Aim, seed uint64) *mind {
	return &mind{Player: p, aim: aim, seed: seed, tastes: map[mood]bot.Weights{}, book: book{shapes: p.repertoire(seed)}}
}

// Chooser is a player with no hands. It returns the placements that they know, the one that they make first.
type Chooser func(p bot.Position, stats fall.Stats) []moves.Placement

// Chooser returns the player for games with no clock.
func (p Player) Chooser(aim fall.Aim, seed uint64) Chooser {
	m := p.mind(aim, seed)
	return func(p bot.Position, stats fall.Stats) []moves.Placement {
		list, _, _ := m.choose(new(m.asSeen(p)), stats)
		return list
	}
}
