package replay

import (
	"bytes"
	"errors"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
)

func playMatchFrame(rec *MatchRecorder, r *game.Rand) {
	rec.Advance(game.Millis(1+r.Below(300)), nil)
	for side := range versus.Sides {
		seat := rec.Seat(side)
		c := randomCommand(r)
		random := r.Below(3) > 0
		if random && c.Op != fall.OpReceive {
			seat.Apply(c, nil)
			continue
		}
		for _, b := range stacker.Plan(*seat.Game()) {
			seat.Apply(fall.Press(b), nil)
			seat.Apply(fall.Release(b), nil)
		}
	}
}

func recordMatch(seed uint64, frames int, each func(*versus.Match)) *MatchRecorder {
	handling := [...]fall.Handling{fall.DefaultHandling(), {SoftDrop: 5}}
	rec := RecordMatch(mode.Versus.Default().MatchSetup(seed, handling, fall.SRS))
	r := game.NewRand(seed, 5)
	for ; frames > 0 && rec.Match().Phase() != game.Over; frames-- {
		playMatchFrame(rec, &r)
		if each != nil {
			each(rec.Match())
		}
	}
	return rec
}

func TestAMatchsReplaySeeksAndResumesToTheLiveState(t *testing.T) {
	t.Parallel()
	rounds := 0
	for seed := range uint64(6) {
		live := map[game.Millis]versus.Match{}
		label := labelFor(mode.Versus.Default())
		rec := recordMatch(seed, 600, func(m *versus.Match) { live[m.Now()] = *m })
		timeline := throughAFile(t, rec.Replay(label))
		for at, state := range live {
			if timeline.Falling(at).Match != state {
				t.Fatalf("seed %d: a seek to %d ms gives another match", seed, at)
			}
		}
		rounds += rec.Match().Round()
		if len(timeline.Placements()) != timeline.Pieces || timeline.Label != label {
			t.Errorf("seed %d: %d placements of %d pieces", seed, len(timeline.Placements()), timeline.Pieces)
		}
		resumed := timeline.ResumeMatch(timeline.Time / 2)
		r := game.NewRand(seed, 6)
		for range 20 {
			playMatchFrame(resumed, &r)
		}
		resumed.Forfeit(versus.Second)
		if again := throughAFile(t, resumed.Replay(label)); again.Falling(again.Time).Match != *resumed.Match() || again.Ending != Finished {
			t.Errorf("seed %d: going on gives another match", seed)
		}
	}
	if rounds < 3 {
		t.Errorf("only %d later rounds were reached", rounds)
	}
}

func TestAMatchTakesNoCommandAndNoWildTerms(t *testing.T) {
	t.Parallel()
	for changed, want := range map[string]error{`"match":{"wins":90`: ErrTooLarge, `"match":{"program":"rm","wins":`: ErrNewer} {
		file, _ := framed(bytes.Replace(contentsOf(t, sample(t, "versus.bfr")), []byte(`"match":{"wins":`), []byte(changed), 1))
		if _, err := Decode(file); !errors.Is(err, want) {
			t.Errorf("%s: got %v", changed, err)
		}
	}
}

func TestABotsMatchNamesItsFirstRivalAndAnUnknownOneIsNobody(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]int{"13": 13, "21": 0, "-1": 0, "sparring": 0, "": 0} {
		fields := `"unranked":"bot","origin":{"names":["` + name + `",""]},"match":{`
		file, _ := framed(bytes.Replace(contentsOf(t, sample(t, "versus.bfr")), []byte(`"match":{`), []byte(fields), 1))
		if r, err := Decode(file); err != nil || r.Rival != want {
			t.Errorf("%q: got %+v, %v", name, r, err)
		}
	}
}
