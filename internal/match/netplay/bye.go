package netplay

import (
	"errors"
)

// byeReason is why a side hangs up.
type byeReason string

const (
	byeLeft     byeReason = "left"
	byeLost     byeReason = "lost"
	byeHeld     byeReason = "held"
	byeDeclined byeReason = "declined"
	byeBusy     byeReason = "busy"
)

// reasonFor returns what to tell the other side of an error.
func reasonFor(err error) byeReason {
	switch {
	case errors.Is(err, ErrLost):
		return byeLost
	case errors.Is(err, ErrStalls):
		return byeHeld
	default:
		return byeLeft
	}
}

func (r byeReason) err() error {
	switch r {
	case byeLost:
		return ErrLost
	case byeHeld:
		return ErrStalls
	case byeDeclined:
		return ErrDeclined
	case byeBusy:
		return ErrBusy
	default:
		return ErrLeft
	}
}
