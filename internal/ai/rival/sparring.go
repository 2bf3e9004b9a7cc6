package rival

import "slices"

// Partner is a player with no style, and their figures against an equal.
type Partner struct {
	Figures Figures `toml:",inline"`
	Player  Player
}

// The paces that a sparring partner can have.
const (
	SlowestPace = 30
	FastestPace = 600
)

// aPiece returns rows in ten minutes as rows in a thousand pieces.
func (f Figures) aPiece(rows int) int { return rows * 1000 / (6 * f.Pace) }

// Sparring returns a player with some pace and attack, or with the nearest that there is. It goes by
// the attack a piece, and mixes the two partners between whom that lies.
func Sparring(f Figures) Player {
	f.Pace = min(max(f.Pace, SlowestPace), FastestPace)
	partners, wanted := cast().Partners, f.aPiece(f.Attack)
	attackOf := func(p Partner) int { return p.Figures.aPiece(p.Figures.Attack) }
	above := slices.IndexFunc(partners, func(p Partner) bool { return attackOf(p) > wanted })
	switch above {
	case 0:
		return partners[0].Player.AtPace(f.Pace)
	case -1:
		return partners[len(partners)-1].Player.AtPace(f.Pace)
	}
	low, high := partners[above-1], partners[above]
	share := 100 * (wanted - attackOf(low)) / (attackOf(high) - attackOf(low))
	return low.Player.towards(high.Player, share).AtPace(f.Pace)
}

// towards returns a player who is so many percent of the way to another. What cannot be mixed is the nearer one's.
func (p Player) towards(other Player, percent int) Player {
	mix := func(a, b int) int { return a + (b-a)*percent/100 }
	between := p
	if percent >= 50 {
		between = other
	}
	between.Ambition, between.Blur = mix(p.Ambition, other.Ambition), mix(p.Blur, other.Blur)
	between.Caution, between.Misdrops = mix(p.Caution, other.Caution), mix(p.Misdrops, other.Misdrops)
	between.Tempo, between.Foresight = mix(p.Tempo, other.Tempo), mix(p.Foresight, other.Foresight)
	return between
}
