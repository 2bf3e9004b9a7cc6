package netplay

import (
	"errors"
)

// Why hosting, joining or a match ended. The player is told each one, with what to try.
var (
	ErrSwitchedOff = errors.New("BLOCKFALL_NO_NETWORK forbids the network")
	ErrPortInUse   = errors.New("the port is in use")
	ErrRefused     = errors.New("the connection was refused")
	ErrNoAnswer    = errors.New("there was no answer")
	ErrNoRoute     = errors.New("there is no route to that computer")
	ErrNoSuchHost  = errors.New("no computer has that name")
	ErrOlder       = errors.New("the other game is older")
	ErrNewer       = errors.New("the other game is newer")
	ErrWrongCode   = errors.New("the computer that answered does not have this code")
	ErrCodeOnly    = errors.New("too many have called without the code")
	ErrDeclined    = errors.New("the host declined")
	ErrBusy        = errors.New("the host is in a match")
	ErrLeft        = errors.New("the other player left")
	ErrLost        = errors.New("the connection was lost")
	ErrGarbled     = errors.New("the other side sent nonsense")
	ErrFlood       = errors.New("the other side sent too much")
	ErrTooFast     = errors.New("the other side's clock ran ahead")
	ErrStalls      = errors.New("the other side held the match up for too long")
	ErrTooLong     = errors.New("the match is too long for a replay")
)
