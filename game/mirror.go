package game

// Mirrored returns the piece that a kind is in a mirror.
func (k Kind) Mirrored() Kind { return [...]Kind{Empty, I, O, T, Z, S, L, J, Garbage}[k] }

// Mirrored returns a copy of a queue with each piece mirrored.
func Mirrored(queue []Kind) []Kind {
	mirrored := make([]Kind, len(queue))
	for i, k := range queue {
		mirrored[i] = k.Mirrored()
	}
	return mirrored
}

// Mirrored returns the board flipped from left to right, in the colours of the mirrored pieces.
func (g *Grid) Mirrored() (mirrored Grid) {
	for i := range Width * g.Top() {
		x, y := i%Width, i/Width
		mirrored.Set(Point{X: Width - 1 - x, Y: y}, g.At(Point{X: x, Y: y}).Mirrored())
		mirrored.marked[y] |= g.marked[y] >> x & 1 << (Width - 1 - x)
	}
	return mirrored
}
