package trainer

// Standing is whether a round can still be finished and, if not, why. It is a key of the message catalogue.
type Standing string

// The standings. From Outside on, the round is lost unless a move is taken back.
const (
	Open      Standing = "open"
	Unsure    Standing = "unsure" // until Replan has run
	Done      Standing = "done"
	Outside   Standing = "outside"
	NoSpin    Standing = "no_spin"
	Stuck     Standing = "stuck"
	NoClear   Standing = "no_clear"
	ComboEnds Standing = "combo_ends"
)

// Standings returns every one.
func Standings() []Standing {
	return []Standing{Open, Unsure, Done, Outside, NoSpin, Stuck, NoClear, ComboEnds}
}

// IsLost reports whether the round cannot be finished.
func (s Standing) IsLost() bool { return s != Open && s != Unsure && s != Done }
