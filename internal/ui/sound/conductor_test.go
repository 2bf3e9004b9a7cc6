package sound

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"blockfall/internal/record/mode"
	"blockfall/internal/ui/sound/score"
)

var harbour, orchard = TuneOf(mode.Harbour), TuneOf(mode.Orchard)

// hummer returns a mixer whose tunes are four one-second bars of low, pure notes. The last rings over the loop.
func hummer(t *testing.T, asked Music) *mixer {
	t.Helper()
	var l library
	for tune := range TuneCount {
		s, err := score.Parse(fmt.Sprintf(`tempo 240
			key %c major
			level -16
			part a sub room=20
			part b sub moving
			part c sub driving
			part d sub danger
			section A 4
			a %[1]c2:16 | %[1]c1:16 | %[1]c2:16 | r:8 %[1]c2:8
			b r:8 E3:8
			c r:8 G3:8
			d r:8 B3:8`, 'A'+tune%7))
		if err != nil {
			t.Fatal(err)
		}
		l[tune] = func() *score.Score { return s }
	}
	m := newMixer(l)
	m.play(usual(asked), nil)
	return m
}

func ask(m *mixer, asked Music, d time.Duration) []float32 {
	m.play(usual(asked), nil)
	return listen(m, d)
}

func TestNoLoopOrChangeClicks(t *testing.T) {
	t.Parallel()
	m := hummer(t, Music{})
	var heard []float32
	for _, step := range []struct {
		asked Music
		ms    time.Duration
	}{
		{Music{}, 4700}, {Music{Tune: harbour}, 610}, {Music{Tune: orchard}, 1530}, {Music{Tune: orchard, Hushed: true}, 900},
		{Music{Tune: orchard}, 330}, {Music{Hushed: true}, 70}, {Music{Tune: harbour}, 40}, {Music{}, 20}, {Music{Tune: VersusTune}, 500},
	} {
		heard = append(heard, ask(m, step.asked, step.ms*ms)...)
	}
	m.play(Levels{Music: FullVolume, Asked: Music{Tune: VersusTune}}, nil)
	heard = append(heard, listen(m, 300*ms)...)
	if peak(heard) < 0.1 || sharpestBend(heard) > peak(heard)/300 {
		t.Errorf("peak %.3f, sharpest bend %.5f", peak(heard), sharpestBend(heard))
	}
}

func TestLayersAndPlacesChangeOnlyOnTheBar(t *testing.T) {
	t.Parallel()
	start := Music{Tune: harbour}
	want := listen(hummer(t, start), 2*time.Second)
	for _, asked := range []Music{{Tune: harbour, Pace: MovingPace}, {Tune: harbour, Pace: DrivingPace}, {Tune: harbour, Danger: true}, {Tune: orchard}} {
		m := hummer(t, start)
		got := append(listen(m, 100*ms), ask(m, asked, 900*ms)...)
		if !slices.Equal(got, want[:len(got)]) || slices.Equal(listen(m, time.Second), want[len(got):]) {
			t.Errorf("%+v does not come with the second bar", asked)
		}
	}
}

func TestCuesChangeKeyWithTheTuneThatIsHeard(t *testing.T) {
	t.Parallel()
	m := hummer(t, Music{Tune: harbour})
	listen(m, 100*ms)
	if c := &m.conductor; c.heard(orchard) != harbour || c.heard(HomeTune) != HomeTune {
		t.Errorf("a place gives %s, and the menus %s", c.heard(orchard).Name(), c.heard(HomeTune).Name())
	}
}

func TestLayersDoNotFlap(t *testing.T) {
	t.Parallel()
	m := hummer(t, Music{})
	for bar, step := range []struct {
		pace   int
		danger bool
		want   [score.LayerCount]bool
	}{
		{MovingPace - 1, false, [...]bool{true, false, false, false}},
		{DrivingPace, true, [...]bool{true, true, true, true}},
		{DrivingPace - paceSlack, false, [...]bool{true, true, true, true}},
		{DrivingPace - paceSlack - 1, false, [...]bool{true, true, false, true}},
		{DrivingPace - 1, false, [...]bool{true, true, false, false}},
	} {
		ask(m, Music{Tune: harbour, Pace: step.pace, Danger: step.danger}, time.Second)
		if got := m.conductor.current.playing; got != step.want {
			t.Errorf("bar %d has %v", bar+1, got)
		}
	}
}

func TestAHushFadesLetsTheDeviceRestAndKeepsThePlace(t *testing.T) {
	t.Parallel()
	m := hummer(t, Music{Tune: harbour})
	want := listen(hummer(t, Music{Tune: harbour}), 3*time.Second)
	listen(m, 500*ms)
	hushed := ask(m, Music{Tune: harbour, Hushed: true}, 2*time.Second)
	faded := slices.Index(hushed[samplesIn(200*ms):], 0) + samplesIn(200*ms)
	if faded < samplesIn(300*ms) || peak(hushed[faded:]) > 1e-6 || !m.isSilent() {
		t.Errorf("it fades in %d samples, and is silent: %t", faded, m.isSilent())
	}
	got := ask(m, Music{Tune: harbour}, time.Second)[samplesIn(600*ms):]
	if at := slices.Index(want, got[0]); math.Abs(float64(at-samplesIn(1100*ms+musicFade))) > float64(samplesIn(10*ms)) {
		t.Errorf("it goes on from sample %d", at)
	}
}

func TestATuneGoesOnAfterATripToAnother(t *testing.T) {
	t.Parallel()
	m := hummer(t, Music{})
	listen(m, 1200*ms)
	ask(m, Music{Tune: harbour}, 100*ms)
	ask(m, Music{}, 100*ms)
	if p := m.conductor.current; p.tune != HomeTune || p.nextBar != 3 {
		t.Errorf("%s has bar %d next", p.tune.Name(), p.nextBar+1)
	}
}

func TestTheMusicMakesWayForASting(t *testing.T) {
	t.Parallel()
	for kind, want := range map[Kind]float32{Win: underSting, GameOver: underSting, Star: underSting, Four: 1} {
		m := hummer(t, Music{})
		listen(m, musicFade)
		m.play(usual(Music{}), []Cue{{Kind: kind}})
		listen(m, musicFade)
		during := m.conductor.volume.gain
		listen(m, 2*time.Second)
		if during != want || m.conductor.volume.gain != 1 {
			t.Errorf("%s: %.2f during it, and %.2f after", cueNames[kind], during, m.conductor.volume.gain)
		}
	}
}
