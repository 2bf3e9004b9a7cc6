package words

// Clip is the text for saving pictures and GIFs.
type Clip struct {
	Title, Hint, BestHint, StartHint, EndHint         string
	Start, End, Best, NamesOn, NamesOff, GIF, PNG     string
	Stretch, TooLong, Busy, Saving, SavingBest, Saved string
	// Highlights is keyed by highlight.Kind. A text may name its size as {n}.
	Highlights map[string]string
}
