package shell

import (
	"fmt"
	"image"
	"net/netip"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/store"
	"blockfall/internal/match/router"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/simnet"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/lobby"
	"blockfall/internal/ui/screen/review"
	versusscreen "blockfall/internal/ui/screen/versus"
	"blockfall/internal/ui/settings"
	"blockfall/render"
)

const homeAddress = "192.168.1.20:48151"

// pair is two games on a simulated network.
type pair struct {
	*simnet.Net
	host, guest *rig
}

func pairOf(host, guest *rig) pair {
	p := pair{simnet.New(1), host, guest}
	for r, name := range map[*rig]playername.Name{host: "Ann", guest: "Bob"} {
		r.env.Network = p.Net
		r.change(func(s *settings.Settings) { s.Name = name })
	}
	return p
}

func (p pair) pass(span game.Millis) pair {
	for ; span > 0; span -= 16 {
		p.Pass(16)
		p.host.do("16ms")
		p.guest.do("16ms")
	}
	return p
}

// inMatch returns two games whose match has just counted down.
func inMatch(tb testing.TB, delay game.Millis) pair {
	tb.Helper()
	p := pairOf(rigIn(tb, tb.TempDir()), rigIn(tb, tb.TempDir()))
	p.Delay = delay
	return p.begin()
}

// begin has the two meet, and lets their match count down.
func (p pair) begin() pair {
	p.host.Go(screen.Host{Spec: mode.Remote().With(mode.WinsOption, 1)})
	p.guest.Go(screen.Join{Host: homeAddress})
	// The handshake and the comparing of numbers cross the link several times.
	p.pass(game.Second + 8*p.Delay).host.do("Enter")
	return p.pass(3*game.Second + 4*p.Delay)
}

// loseRound has one of the two drop pieces until the match is over and keys count again.
func (p pair) loseRound(loser *rig) pair {
	for loser.Needs().Live {
		loser.do("Space")
		p.pass(64)
	}
	return p.pass(2 * game.Second)
}

func (r *rig) replays() (all []*replay.Timeline) {
	r.t.Helper()
	r.store.Flush()
	paths, _ := filepath.Glob(filepath.Join(r.dir, "*", "*.bfr"))
	for _, path := range paths {
		recorded, err := store.ReadReplay(path)
		if err != nil {
			r.t.Fatal(err)
		}
		t, err := recorded.Open()
		if err != nil {
			r.t.Fatal(err)
		}
		all = append(all, t)
	}
	return all
}

func TestTwoFriendsMeetByTheCodePlayAndPlayAgain(t *testing.T) {
	t.Parallel()
	p := pairOf(newRig(t), newRig(t))
	p.Delay = 60
	p.host.do("Tab Tab Tab").click("Host")
	p.guest.do("Tab Tab Tab").click("Join").do("Enter")
	want(t, "sockets before Host and Join", p.Open(), 0)
	code := p.host.do("Space Left Space Enter").shows("Waiting for your friend", "First to 1", "type 192.168.1.20").copiedCode()
	p.host.shows(code)
	p.guest.write(code[:30]).do("Enter").shows("Check the code")
	p.guest.pasteText("1002-7667").do("Enter").shows("older version")
	p.guest.pasteText("Join me: " + code + "\n").do("Enter")
	p.pass(game.Second).guest.shows("Waiting for Ann.")
	p.host.shows("Bob", "Has your code", "Accept").do("Left Left").shows("You send 50%").do("Enter")
	p.pass(200).guest.shows("They send 50%")
	p.pass(3*game.Second).guest.shows("Ann", "Bob", "Delay", "50%").do("1")
	p.pass(200).host.shows("Good luck!").hides("Bob")
	p.guest.step(0, func(in *input.Frame) { in.Away = true }).hides("PAUSED")

	p.loseRound(p.guest).guest.shows(gameOver, "Rematch", "Matches: 0–1")
	p.guest.do("Down Enter").shows("You lose").do("V 0ms")
	p.guest.env.Tasks.Wait()
	current[*review.Review](p.guest.do("0ms").shows("Bob"))
	p.guest.do("Escape Escape Up Enter")
	p.pass(game.Second).host.shows("Bob wants a rematch.").do("Right Right").shows("No handicap").do("Enter")
	p.pass(3 * game.Second).loseRound(p.host).host.shows("Matches: 1–1").hides("50%").do("Escape")
	p.pass(game.Second).guest.shows("Ann has left.")
	want(t, "Result is lit", p.guest.isLit(p.guest.env.Words.Versus.Result), true)
	want(t, "sockets after the match", p.Open(), 0)

	for r, names := range map[*rig]string{p.host: "[Ann Bob]", p.guest: "[Bob Ann]"} {
		kept := r.replays()
		if len(kept) != 2 || kept[0].Ending == kept[1].Ending || fmt.Sprint(kept[0].Spec.Origin.Names) != names {
			t.Errorf("%s kept %+v", names, kept)
		}
	}
	p = pairOf(p.host.reopened().settle(), p.guest).begin()
	p.loseRound(p.guest).host.shows("Matches: 1–0", "in all 2–1")
}

func (r *rig) copiedCode() string {
	r.systemClipboard().text = ""
	r.click("Copy").until("0ms", func() bool { return r.has(r.env.Words.Network.Copied) }).do("9000ms")
	return r.systemClipboard().text
}

func TestAGuestByAddressSeesTheHostsNumberAndNoName(t *testing.T) {
	t.Parallel()
	p := pairOf(newRig(t), newRig(t))
	p.host.Go(screen.Host{Spec: mode.Remote()})
	p.guest.Go(screen.Join{Host: "192.168.1.20"})
	number := regexp.MustCompile(`\d{3} \d{3}`).FindString(strings.Join(p.pass(game.Second).guest.hides("Ann").texts(), "|"))
	p.host.shows("|"+number+"|", "Has no code").hides("Bob").do("Enter")
	p.pass(game.Second).host.shows("Bob")
}

func TestOverTheInternetAsksTheRouterAndSaysWhatCameOfThat(t *testing.T) {
	t.Parallel()
	p := pairOf(newRig(t), newRig(t))
	p.host.Go(screen.Host{Spec: mode.Remote()})
	near := p.host.copiedCode()
	want(t, "open before", p.Open(), 1)
	p.host.click("Over the internet").shows("Asking the router")
	p.RouterErr = router.ErrCarrier
	p.host.do("16ms").shows("carrier NAT", "friend host")
	p.Outside, p.RouterErr = netip.MustParseAddrPort("203.0.113.5:50123"), nil
	want(t, "the code is longer", len(p.host.shows("works over the internet").copiedCode()) > len(near), true)
	want(t, "the code again", p.host.click("Stop asking the router").copiedCode(), near)
	want(t, "open after", p.Open(), 1)
	p.host.do("N Escape")
	want(t, "open at the end", p.Open(), 0)
}

func TestDigitsTypedInTheFrameOfEnterAreNotLost(t *testing.T) {
	t.Parallel()
	r := pairOf(newRig(t), newRig(t)).guest
	r.Go(screen.Join{})
	r.write("1").step(0, func(in *input.Frame) {
		in.Typing, in.Typed = true, "234"
		enter, _ := input.ParseControl(input.Keyboard, "Enter")
		in.Set(enter, true, false)
	}).shows("1234", "Not a code")
}

func TestAShortBreakHoldsTheMatchAndALongOneEndsIt(t *testing.T) {
	t.Parallel()
	p := inMatch(t, 30)
	p.guest.do("Space")
	p.Cut(4 * game.Second)
	p.pass(3 * game.Second).host.shows("Waiting for the connection").do("Space")
	p.pass(3 * game.Second).host.hides("Waiting for the connection")
	p.Cut(game.Minute)
	p.pass(11 * game.Second)
	for _, r := range []*rig{p.host, p.guest} {
		r.settle().shows("Connection lost", "The match so far")
		kept := r.replays()
		if len(kept) != 1 || kept[0].Ending != replay.Unfinished || len(kept[0].Locks)+len(kept[0].RivalLocks) != 1 {
			t.Errorf("got %+v", kept)
		}
	}
	p.guest.do("Enter").shows("Ann", "Bob").do("T 1500ms")
	current[*versusscreen.Screen](p.guest.shows("Bot 7"))
}

func TestLeavingTakesTwoPressesAndTellsTheFriend(t *testing.T) {
	t.Parallel()
	p := inMatch(t, 30)
	current[*versusscreen.Remote](p.guest.do("Space Escape").shows("again to leave"))
	p.pass(100).guest.do("Escape")
	p.pass(100).host.shows("Bob has left.")
	want(t, "replays", len(p.host.replays())+len(p.guest.replays()), 2)
}

func TestEachFailureToMeetNamesItsCause(t *testing.T) {
	t.Parallel()
	p := pairOf(newRig(t), newRig(t))
	p.guest.Go(screen.Join{Host: homeAddress})
	p.pass(100).guest.shows("Refused", "choose Host first")
	p.host.Go(screen.Host{Spec: mode.Remote()})
	p.guest.do("Enter")
	p.pass(game.Second).host.do("Delete")
	p.pass(100).guest.shows("Declined")
	p.Stall(game.Minute)
	p.guest.do("Enter")
	p.pass(7*game.Second).guest.shows("No answer", "firewall")
	p.guest.Go(screen.Host{Spec: mode.Remote()})
	current[*lobby.Host](p.guest.shows("The port is in use").do("Enter").shows("192.168.1.20:50001"))
	newRig(t).start(mode.Remote()).shows("The network is off", "BLOCKFALL_NO_NETWORK")
}

// framesToShow returns how many frames it takes until a key has changed the player's own well.
func (p pair) framesToShow(key string) (frames int) {
	const rows = 22
	well := p.guest.well()
	cell := int(well.W) / game.Width
	cells := func() (colors [game.Width * rows]render.Color) {
		c := p.guest.picture()
		for i := range colors {
			colors[i] = c.ColorAt(image.Pt(int(well.X)+i%game.Width*cell+cell/2, int(well.Bottom())-i/game.Width*cell-cell/2))
		}
		return colors
	}
	before := cells()
	p.guest.do(key)
	for frames = 1; cells() == before && frames < 100; frames++ {
		p.pass(16)
	}
	return frames
}

// BenchmarkKeyOverTheNetwork reports the most frames that a key took to show, of which its own is the first.
func BenchmarkKeyOverTheNetwork(b *testing.B) {
	for _, delay := range []game.Millis{0, 200} {
		b.Run(fmt.Sprint(delay, "ms"), func(b *testing.B) {
			most := 0
			for b.Loop() {
				p := inMatch(b, delay)
				for i := range 100 {
					most = max(most, p.pass(48).framesToShow([]string{"Left", "Right"}[i%2]))
				}
			}
			b.ReportMetric(float64(most), "frames")
		})
	}
}
