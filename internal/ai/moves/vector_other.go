//go:build !amd64 || purego

package moves

func hasVectors() bool { return false }

func flood(*lowPlaces, *Board, *vectorPiece, bool) int {
	panic("moves: this processor has no vector form")
}
