package profile

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/drill"
	"blockfall/internal/record/mode"
)

// sceneNumber returns a scene that is unlike any other of another number.
func sceneNumber(n int) *coach.Scene {
	setup := mode.Practice.Default().Setup(1, fall.DefaultHandling(), fall.SRS)
	for x := range 9 {
		setup.Board.Set(game.Point{X: x}, game.Kind(n>>x&1)*game.Garbage)
	}
	return new(coach.SceneIn(new(fall.New(setup)), fall.ForAttack))
}

func drillNumber(n int) drill.Drill { return drill.Of(sceneNumber(n), mode.Practice, time.Time{}) }

func TestOnlyDrillsThatThePlayerNeverTouchedMakeWay(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	spares := func(from, to int) (all []drill.Drill) {
		for n := from; n < to; n++ {
			d := drillNumber(n)
			d.Spare, d.Due = true, p.now().Add(time.Duration(n-1000)*time.Second)
			all = append(all, d)
		}
		return all
	}
	p.AddDrills(spares(0, mostSpareDrills))
	p.AnswerDrill(drillNumber(0), true)
	p.AnswerDrill(drillNumber(1), false)
	p.KeepDrill(sceneNumber(2), mode.Practice)
	p.KeepDrill(sceneNumber(500), mode.Practice)
	p.AddDrills(spares(mostSpareDrills, mostSpareDrills+8))
	for n, stays := range map[int]bool{0: true, 1: true, 2: true, 500: true, 3: false, 7: false, 8: true, mostSpareDrills + 7: true} {
		if slices.ContainsFunc(p.Drills(), drillNumber(n).Same) != stays {
			t.Errorf("drill %d: want stays = %v", n, stays)
		}
	}
}

func TestTheReviewOfTheOldestGameMakesWay(t *testing.T) {
	t.Parallel()
	all := reviews{"0-undated-a": {}, "0-undated-b": {Began: time.Date(2031, 1, 1, 0, 0, 0, 0, time.UTC)}}
	for i := range mostReviews - 2 {
		all[fmt.Sprintf("20300101-%06d-x", i)] = Reviewed{}
	}
	after := all.with(Reviewed{Ending: Ending{ID: "20320101-000000-x"}})
	for key := range all {
		if _, stays := after[key]; stays == (key == "20300101-000000-x") {
			t.Errorf("%s: stays = %v", key, stays)
		}
	}
}
