package xdesktop

import (
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

// TimePictures does something, and returns the time from each picture that the window showed meanwhile to the next.
func (w *Window) TimePictures(act func()) (gaps []time.Duration) {
	w.t.Helper()
	// Its own connection keeps the events apart, and closing it ends the wait for them.
	conn, err := xgb.NewConnDisplay(w.display)
	w.must(err)
	w.must(damage.Init(conn))
	_, err = damage.QueryVersion(conn, 1, 1).Reply()
	w.must(err)
	id, err := damage.NewDamageId(conn)
	w.must(err)
	w.must(damage.CreateChecked(conn, id, xproto.Drawable(w.id), damage.ReportLevelRawRectangles).Check())

	shown := make(chan []time.Time)
	go func() { shown <- pictureTimes(conn) }()
	act()
	conn.Close()
	times := <-shown
	// The first event only reports the window as it stood.
	for i := 2; i < len(times); i++ {
		gaps = append(gaps, times[i].Sub(times[i-1]))
	}
	return gaps
}

// pictureTimes returns when each picture was whole, until the connection closes. One may be a part of the window, or
// all of it in strips from the top down. A strip that more follow is as wide as the window, and stops short of its foot.
func pictureTimes(conn *xgb.Conn) (times []time.Time) {
	for {
		event, err := conn.WaitForEvent()
		if event == nil && err == nil {
			return times
		}
		e, ok := event.(damage.NotifyEvent)
		if ok && (e.Area.Width < e.Geometry.Width || int(e.Area.Y)+int(e.Area.Height) == int(e.Geometry.Height)) {
			times = append(times, time.Now())
		}
	}
}
