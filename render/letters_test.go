package render

import "testing"

func TestZeroAndEightDifferByMoreThanTheirMiddles(t *testing.T) {
	differing := 0
	for i := range blockLetters['0'] {
		if blockLetters['0'][i] != blockLetters['8'][i] {
			differing++
		}
	}
	if differing < 4 {
		t.Errorf("they differ in %d cells", differing)
	}
}
