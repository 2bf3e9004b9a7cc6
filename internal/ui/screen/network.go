package screen

import (
	"cmp"
	"strings"

	"blockfall/internal/match/netplay"
	"blockfall/internal/match/router"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// NetworkTrouble names the cause of a failure, and what to try. friend is the other player's name, if that is known.
func (e *Env) NetworkTrouble(err error, friend string) words.Topic {
	key := words.ForError(err, "other", words.Wordings{
		netplay.ErrPortInUse: "port_in_use", netplay.ErrRefused: "refused", netplay.ErrNoAnswer: "no_answer", netplay.ErrNoSuchHost: "no_such_name",
		netplay.ErrOlder: "older", netplay.ErrNewer: "newer", netplay.ErrDeclined: "declined", netplay.ErrBusy: "busy",
		netplay.ErrLeft: "left", netplay.ErrLost: "lost", netplay.ErrGarbled: "garbled", netplay.ErrFlood: "flood",
		netplay.ErrTooFast: "too_fast", netplay.ErrStalls: "stalls", netplay.ErrTooLong: "too_long",
		netplay.ErrMistyped: "mistyped", netplay.ErrNoAddress: "no_address", netplay.ErrNoRoute: "no_route",
		netplay.ErrOldCode: "old_code", netplay.ErrWrongCode: "wrong_code", netplay.ErrCodeOnly: "code_only", netplay.ErrSwitchedOff: "switched_off",
		router.ErrNoRouter: "no_router", router.ErrRefused: "router_refused", router.ErrCarrier: "carrier", router.ErrOnlyForever: "only_forever",
	})
	trouble := e.Words.NetworkTroubles[key]
	fill := strings.NewReplacer("{friend}", cmp.Or(friend, e.Words.Network.Friend), "{error}", widget.Shortened(err.Error(), 120))
	trouble.About = fill.Replace(trouble.About)
	return trouble
}
