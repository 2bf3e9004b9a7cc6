package netplay

import (
	"cmp"
	"errors"
)

// byeReason is why a side hangs up.
type byeReason string

const (
	byeLeft      byeReason = "left"
	byeLost      byeReason = "lost"
	byeHeld      byeReason = "held"
	byeDeclined  byeReason = "declined"
	byeBusy      byeReason = "busy"
	byeWrongCode byeReason = "wrong_code"
	byeCodeOnly  byeReason = "code_only"
)

// byeErrors has what each reason means to the side that hears it. Any other means that the friend has left.
var byeErrors = map[byeReason]error{
	byeLost: ErrLost, byeHeld: ErrStalls, byeDeclined: ErrDeclined, byeBusy: ErrBusy, byeWrongCode: ErrWrongCode, byeCodeOnly: ErrCodeOnly,
}

// reasonFor returns what to tell the other side of an error.
func reasonFor(err error) byeReason {
	for _, reason := range [...]byeReason{byeLost, byeHeld} {
		if errors.Is(err, byeErrors[reason]) {
			return reason
		}
	}
	return byeLeft
}

func (r byeReason) err() error { return cmp.Or(byeErrors[r], ErrLeft) }
