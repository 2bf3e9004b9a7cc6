package desktop

import (
	"testing"
	"testing/synctest"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/data/store"
	"blockfall/internal/match/netplay"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/simnet"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/shell"
	"blockfall/internal/ui/sound"
	"blockfall/render"
)

// guestWithNoWindow returns a game that has asked to join, and whose window runs no frame after that.
func guestWithNoWindow(t *testing.T, net *simnet.Net) *app {
	t.Helper()
	canvas := render.NewCanvas()
	data := store.Open(t.TempDir())
	t.Cleanup(func() { data.Close() })
	a := &app{settings: settings.Load(data), speaker: sound.NewSpeaker()}
	a.shell = shell.New(data, a.settings, &a.keys, canvas, sourcesFor(Options{Network: net}))
	t.Cleanup(a.shell.Close)
	a.shell.Go(screen.Join{Host: "127.0.0.1"})
	a.understudy.needed, a.understudy.step = func() bool { return net.Open() > 0 }, a.stepUnseen
	t.Cleanup(a.understudy.dismiss)
	a.understudy.Lock()
	defer a.understudy.Unlock()
	a.understudy.expectFrame()
	return a
}

func TestANetworkMatchGoesOnWhileTheWindowRunsNoFrames(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const frame game.Millis = 16
		net := simnet.New(1)
		host, err := netplay.Open(net, netplay.DefaultPort)
		if err != nil {
			t.Fatal(err)
		}
		guest := guestWithNoWindow(t, net)
		// The lock also guards the simulated network.
		runHost := func(span game.Millis, update func()) {
			for range span / frame {
				time.Sleep(time.Duration(frame) * time.Millisecond)
				guest.understudy.Lock()
				net.Pass(frame)
				update()
				guest.understudy.Unlock()
			}
		}
		runHost(2*netplay.Patience, func() { host.Update(frame, "Ann") })
		if len(host.Knocks()) != 1 {
			t.Fatal("the guest did not wait to be accepted")
		}
		var friend *netplay.Friend
		runHost(frame, func() {
			host.Choose(0)
			friend = host.Accept(netplay.TermsOf(mode.Remote(), fall.SRS, 1))
		})
		// A guest with no code has to answer before the match starts.
		for waited := game.Millis(0); friend == nil; waited += frame {
			if waited > netplay.Patience {
				t.Fatal("the guest did not answer")
			}
			runHost(frame, func() { friend = host.Update(frame, "Ann") })
		}
		var held game.Millis
		runHost(2*netplay.Patience, func() {
			friend.Receive(frame)
			friend.Match.Advance(frame, new(versus.Events))
			friend.Send()
			held = max(held, friend.Match.HeldFor)
		})
		if played := friend.Match.Agreed.Match().Now(); friend.Err != nil || held > 0 || played < netplay.Patience {
			t.Errorf("it was held for %d ms and played for %d: %v", held, played, friend.Err)
		}
	})
}

func TestTheUnderstudyStaysOutWhileFramesComeOrNothingIsOpen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		connected := true
		u := understudy{needed: func() bool { return connected }, step: func() { t.Error("it stepped in") }}
		frames := func(gap time.Duration) {
			for range 10 {
				u.Lock()
				u.expectFrame()
				u.Unlock()
				time.Sleep(gap)
			}
		}
		frames(overdueAfter / 2)
		u.Lock()
		connected = false
		u.Unlock()
		frames(time.Minute)
	})
}
