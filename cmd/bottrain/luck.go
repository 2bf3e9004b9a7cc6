package main

import "blockfall/internal/ai/bot/value"

// luck knows how much of a miss is due to the garbage that happened to come. That is most of it under fire,
// and it says nothing about the state. It is taken off each miss, so that far fewer samples are needed.
type luck struct {
	// Misses is the mean miss by how high the stack was, and by the rows that came. Means is that for any rows.
	Misses [value.Pressures][loads][24]float32
	Means  [value.Pressures][loads]float32
}

const (
	loads = 8
	// luckMemory is about how many misses a mean is taken over.
	luckMemory = 500
)

// without notes a sample's miss, and returns what is left of it without luck.
func (l *luck) without(s *sample, miss float32) float32 {
	load := min((s.Revealed.Board.Top()+int(s.Revealed.Incoming))/3, loads-1)
	misses := &l.Misses[s.Prospect.Pressure][load]
	lucky, usual := &misses[min(int(s.Arrived), len(misses)-1)], &l.Means[s.Prospect.Pressure][load]
	*lucky += (miss - *lucky) / luckMemory
	// Taking the mean of what is taken off, rather than of the misses, keeps the sum of that at nothing.
	*usual += (*lucky - *usual) / (10 * luckMemory)
	return miss - *lucky + *usual
}
