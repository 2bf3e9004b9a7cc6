package journey

import (
	"blockfall/game"
	"blockfall/game/place"
)

// Dragger is one of the simulated players by which the drag road is measured.
type Dragger uint8

// The players, from the worst.
const (
	RandomDragger Dragger = iota
	WeakDragger
	MiddlingDragger
	ExpertDragger
	DraggerCount
)

func (d Dragger) String() string {
	return [DraggerCount]string{"Random", "Weak", "Middling", "Expert"}[d]
}

// Player returns how it plays.
func (d Dragger) Player() place.Player {
	return [DraggerCount]place.Player{{}, {Look: 1, Width: 1, Noise: 140}, {Look: 2, Width: 5, Noise: 110}, {Look: 3, Width: 24, Noise: 30}}[d]
}

// Try plays a game for up to so many moves, and returns its end. Each number gives another try.
func (d Dragger) Try(g place.Game, number, most int) place.Game {
	d.Player().Finish(&g, new(game.NewRand(uint64(number), uint64(d))), most)
	return g
}

// Measure returns how many of some tries at a level earn at least one star, two and three.
func (d Dragger) Measure(l *place.Level, tries int) (earned [place.MostStars]int) {
	start := l.Start()
	for n := range tries {
		end := d.Try(start, n, place.MostMoves)
		for star := range end.Stars() {
			earned[star]++
		}
	}
	return earned
}
