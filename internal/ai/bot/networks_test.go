package bot

import (
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
)

func TestANetworkSendsMoreThanTheWeightsWithAsManyNodes(t *testing.T) {
	t.Parallel()
	for _, rules := range []fall.Rules{fall.Modern(), fall.League()} {
		attack := func(netNodes int) int {
			skill := careful()
			skill.NetNodes = netNodes
			g := custom(t, fall.Setup{Rules: rules, Seed: 1}, fall.ForAttack, skill, 600)
			return g.Stats().Attack
		}
		if with, without := attack(careful().Nodes), attack(0); with <= without {
			t.Errorf("attack table %d: it sends %d with the network, and %d without", rules.Attack, with, without)
		}
	}
}

func TestANetworkJudgesOnlyTheGamesThatItKnows(t *testing.T) {
	t.Parallel()
	if netFor(&Position{Rules: fall.Modern()}) != guidelineNet() || netFor(&Position{Rules: fall.League()}) != leagueNet() {
		t.Error("the usual rules lack their networks")
	}
	for name, change := range map[string]func(*Position){
		"no hold":       func(p *Position) { p.Rules.Hold = false },
		"one preview":   func(p *Position) { p.Rules.Previews = 1 },
		"random pieces": func(p *Position) { p.Rules.Bag = false },
		"no kicks":      func(p *Position) { p.Rules.Kicks = fall.NoKicks },
		"no spins":      func(p *Position) { p.Rules.Spins = fall.NoSpins },
		"backfire":      func(p *Position) { p.Rules.Garbage.Backfire = 50 },
		"a four-wide":   func(p *Position) { p.Rules.Garbage.FourWide = true },
		"a goal":        func(p *Position) { p.AttackLeft = 20 },
		"fast gravity":  func(p *Position) { p.Sink = instantSink },
	} {
		for _, p := range []Position{{Rules: fall.Modern()}, {Rules: fall.League()}} {
			change(&p)
			if netFor(&p) != nil {
				t.Errorf("a network judges a game with %s", name)
			}
		}
	}
}

func TestTheBagThatItSeesFollowsFromThePiecesSoFar(t *testing.T) {
	t.Parallel()
	g := fall.New(fall.Setup{Rules: fall.Modern(), Handling: Handling(), Seed: 4})
	bag := value.NewBag
	for _, kind := range See(&g).Queue[:g.Rules().Previews] {
		bag, _ = bag.After(kind)
	}
	for g.Phase() == game.Playing {
		p := See(&g)
		bag, _ = bag.After(p.Queue[len(p.Queue)-1])
		if got := bagOf(&g); got != bag {
			t.Fatalf("piece %d: got %07b, want %07b", g.Stats().Pieces, got, bag)
		}
		g.Apply(fall.Press(fall.HardDrop), nil)
		g.Apply(fall.Release(fall.HardDrop), nil)
	}
}

func TestTheNetworksFitTheirShareOfTheDownload(t *testing.T) {
	t.Parallel()
	if size := max(len(guidelineFile), len(leagueFile)); size > 600_000 {
		t.Errorf("one takes %d bytes", size)
	}
}

// The totals were taken on amd64 with AVX2. New networks change them.
func TestANetworkPlaysTheSameGameOnEveryProcessor(t *testing.T) {
	t.Parallel()
	skill := careful()
	skill.NetNodes = 1000
	var got [][2]int
	for _, rules := range []fall.Rules{fall.Modern(), fall.League()} {
		g := custom(t, fall.Setup{Rules: rules, Seed: 2}, fall.ForAttack, skill, 80)
		got = append(got, [2]int{g.Stats().Attack, g.Stats().Score})
	}
	if want := [][2]int{{91, 16019}, {75, 21210}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
