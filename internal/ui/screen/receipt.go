package screen

// Receipt is a sentence that may be said only once a file has been written. If that fails, the player is
// told so instead.
type Receipt struct {
	File string // as store.Writes takes it
	Text string // {file} stands for its path
}

// SayOnceStored shows a receipt in the banner.
func (e *Env) SayOnceStored(file, text string) { e.Receipt = Receipt{File: file, Text: text} }
