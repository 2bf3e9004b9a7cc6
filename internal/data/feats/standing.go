package feats

import (
	"strconv"

	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/mode"
)

// The measures that the ranks and the profile give.
const (
	bestMedal Measure = "best_medal"
	medalled  Measure = "medalled" // games that have a medal
	rung      Measure = "rung"     // of the strongest rival who has been beaten, from 1

	stars      Measure = "stars"
	placeStars Measure = "place_stars" // on one road
	finales    Measure = "finales"     // that are won on one road
	dailies    Measure = "dailies"     // dates in a row
	dayStars   Measure = "day_stars"

	lessons  Measure = "lessons"
	course   Measure = "course" // lessons and trials
	openers  Measure = "openers"
	clearRun Measure = "clear_run" // perfect clears in a row, in one trainer
)

// standing returns the figures that need no replay.
func standing(data *store.Store, player *profile.Profile) figures {
	f := figures{}
	f.noteMedals(data)
	f.noteLadder(player)
	f.noteJourney(player)
	f.noteDailies(player)
	f.noteLearning(player)
	return f
}

func (f figures) noteMedals(data *store.Store) {
	for _, spec := range mode.All() {
		if medal := data.Ranks(spec).Medal(spec); medal > 0 {
			f.note(bestMedal, int(medal))
			f[medalled]++
		}
	}
}

func (f figures) noteLadder(player *profile.Profile) {
	for i, r := range rival.Ladder() {
		match, _ := mode.Lookup(mode.Versus.Name(), strconv.Itoa(int(r.Number)))
		if player.Record(match).Wins+player.Record(match.Under(mode.League())).Wins > 0 {
			f.note(rung, i+1)
		}
	}
}

func (f figures) noteJourney(player *profile.Profile) {
	f.note(stars, player.JourneyStars())
	for road := range journey.RoadCount {
		for place := range mode.PlaceCount {
			f.note(placeStars, player.StarsIn(journey.In(road, place)))
		}
		won := 0
		for _, l := range journey.Levels(road) {
			if player.Result(l.ID).Stars > 0 && l.IsFinale() {
				won++
			}
		}
		f.note(finales, won)
	}
}

func (f figures) noteDailies(player *profile.Profile) {
	dates := player.DailyDates()
	for date := range dates {
		earned := player.DailyStars(date)
		f.note(dayStars, earned[journey.Falling]+earned[journey.Dragging])
		if dates[date.Plus(-1)] {
			continue
		}
		for run := 0; dates[date.Plus(run)]; run++ {
			f.note(dailies, run+1)
		}
	}
}

func (f figures) noteLearning(player *profile.Profile) {
	for _, l := range lesson.Lessons() {
		f[lessons] += min(player.Stars(l), 1)
	}
	f[course] = f[lessons]
	for _, trial := range journey.Trials() {
		f[course] += min(player.Result(trial.ID).Stars, 1)
	}
	for _, o := range opener.All() {
		if player.Tally(profile.OpenerKey(o)).Learnt {
			f[openers]++
		}
	}
	for _, kind := range trainer.Clears() {
		tally, run := player.Tally(profile.ClearKey(kind)), 0
		// A run that has ended still shows among the recent tries.
		for _, won := range tally.Recent {
			run++
			if !won {
				run = 0
			}
			f.note(clearRun, run)
		}
	}
}
