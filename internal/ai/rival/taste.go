package rival

import (
	_ "embed" // for the styles
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/rival/human"
	"blockfall/internal/base/must"
)

// tastes is styles.toml.
type tastes struct {
	Timid    bot.Weights
	Peace    bot.Weights           // what each hundred of Ambition below none adds
	Caution  bot.Weights           // what each hundred of it adds
	Building bot.Weights           // what a stack adds that leaves the player at ease
	Combo    bot.Weights           // what a four-wide's builder adds, once the combo is on
	Style    map[Style]bot.Weights // what each adds
}

//go:embed styles.toml
var stylesFile []byte

var styles = sync.OnceValue(func() *tastes {
	var t tastes
	return must.Get(&t, toml.Unmarshal(stylesFile, &t))
})

// usualAmbition is that of the people who were measured.
const usualAmbition = 100

const (
	// calmLoad is the height, with the garbage that waits, up to which nobody feels in danger.
	calmLoad = 10
	// mostDanger is the rows over that from which more make no difference.
	mostDanger = 6
)

// dangerOf returns the rows by which a player feels in danger.
func dangerOf(p *bot.Position) int {
	return min(max(p.Board.Top()+p.Incoming+p.Sink-calmLoad, 0), mostDanger)
}

// mood is what a player's taste depends on. People do one thing at a time: they build, or else they mend and dig.
type mood struct {
	builds bool
	danger int
}

// lowestToBuild is the Ambition from which a player saves rows for a large clear.
const lowestToBuild = 50

func (p *Player) savesRows() bool { return p.Ambition >= lowestToBuild && p.Style != Skimmer }

func (p *Player) moodAt(seen *bot.Position) mood {
	m := mood{builds: p.savesRows() && human.IsAtEase(seen), danger: dangerOf(seen)}
	switch own := human.OverGarbage(seen); p.Style {
	case Fours:
		// Only small clears mend a hole.
		m.danger = min(m.danger+2*own.AllHoles(), mostDanger)
	case Digger:
		m.builds = m.builds && seen.DigRows == 0
	default:
	}
	return m
}

// taste returns the weights by which the player plays for attack.
func (p *Player) taste(m mood) bot.Weights {
	w, towards, share := human.Measured().Taste, bot.Table(bot.DuelTable), p.Ambition-usualAmbition
	if share < 0 {
		towards, share = styles().Timid, min(-share, 100)
	}
	w = mixed(mixed(w, w, -share), towards, share)
	w = mixed(w, styles().Peace, max(-p.Ambition, 0))
	if m.builds {
		w = mixed(w, styles().Building, min(100*(p.Ambition-lowestToBuild)/(usualAmbition-lowestToBuild), 100))
	} else {
		w = p.cautious(w)
	}
	share = 100
	if p.Style == Fours || p.Style == Hoarder {
		// These wait for one large clear, which nobody does to the death.
		share -= 100 * m.danger / mostDanger
	}
	return mixed(w, styles().Style[p.Style], share)
}

// cautious returns some weights with the player's Caution.
func (p *Player) cautious(w bot.Weights) bot.Weights {
	for _, n := range [...]*int32{&w.Cover, &w.CoverRow, &w.High, &w.VeryHigh, &w.Middle, &w.Exposed} {
		*n = *n * int32(p.Caution) / 100
	}
	return mixed(w, styles().Caution, p.Caution-100)
}

// mixed returns some weights with so many percent of others added.
func mixed(w, other bot.Weights, percent int) bot.Weights {
	added := other.Numbers()
	for i, n := range w.Numbers() {
		*n += *added[i] * int32(percent) / 100
	}
	return w
}

// unthinkable is the worth of a clear that a player does not know of, which keeps it out of their plans.
const unthinkable = -1500

// within returns weights without what the player does not know, or the rules do not have.
func (p *Player) within(w bot.Weights, rules *fall.Rules) bot.Weights {
	if !p.knows(TSpins) || rules.CountedSpins() == fall.NoSpins {
		w.Slot = [len(w.Slot)]int32{}
		w.HeldT, w.WastedT = 0, 0
		w.Spin = [...]int32{unthinkable, unthinkable, unthinkable}
		w.Mini = unthinkable
	}
	if !p.knows(AllSpins) {
		w.OtherMini = unthinkable
	}
	return w
}
