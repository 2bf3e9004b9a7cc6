package desktop

import (
	"io"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/xproto"
)

// usualInterval stands in for a display that names no rate, as a virtual one may. There Ebitengine would spin.
const usualInterval = time.Second / 60

// displays tells how fast the displays are.
type displays struct {
	conn *xgb.Conn // nil if X does not tell
}

// openDisplays must come before any other use of xgb, whose extensions write to tables that all connections read.
func openDisplays() displays {
	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConn()
	if err != nil {
		return displays{}
	}
	if randr.Init(conn) != nil || conn.DefaultScreen >= len(xproto.Setup(conn).Roots) {
		conn.Close()
		return displays{}
	}
	return displays{conn}
}

// interval returns the time between two pictures of the fastest display.
func (d displays) interval() time.Duration { return shortestInterval(d.modesInUse()) }

func shortestInterval(modes []randr.ModeInfo) time.Duration {
	var intervals []time.Duration
	for _, m := range modes {
		pixels := time.Duration(m.Htotal) * time.Duration(m.Vtotal)
		if m.ModeFlags&randr.ModeFlagInterlace != 0 {
			pixels /= 2
		}
		if pixels > 0 && m.DotClock > 0 {
			intervals = append(intervals, time.Second*pixels/time.Duration(m.DotClock))
		}
	}
	if len(intervals) == 0 {
		return usualInterval
	}
	return slices.Min(intervals)
}

func (d displays) modesInUse() (modes []randr.ModeInfo) {
	conn := d.conn
	if conn == nil {
		return nil
	}
	all, err := randr.GetScreenResourcesCurrent(conn, xproto.Setup(conn).DefaultScreen(conn).Root).Reply()
	if err != nil {
		return nil
	}
	for _, crtc := range all.Crtcs {
		info, err := randr.GetCrtcInfo(conn, crtc, all.ConfigTimestamp).Reply()
		if err != nil {
			continue
		}
		if i := slices.IndexFunc(all.Modes, func(m randr.ModeInfo) bool { return m.Id == uint32(info.Mode) }); i >= 0 {
			modes = append(modes, all.Modes[i])
		}
	}
	return modes
}
