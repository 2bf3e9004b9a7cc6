package profile

import (
	"cmp"
	"fmt"

	"blockfall/internal/data/store"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// DrillsADay is the most drills that Today asks for.
const DrillsADay = 5

// Day is what the player did on one date.
type Day struct {
	Played bool `json:"played,omitempty"`
	Drills int  `json:"drills,omitempty"`
	// Lessons counts those that were finished, and the tries that were won in a trainer.
	Lessons int `json:"lessons,omitempty"`
	// Step is the first of those.
	Step Step `json:"step,omitzero"`
	// Daily is the best ranked try at that date's puzzle.
	Daily Daily `json:"daily,omitzero"`
}

// Step is a lesson or a trainer.
type Step struct {
	Lesson  lesson.ID  `json:"lesson,omitempty"`
	Trainer TrainerKey `json:"trainer,omitempty"`
}

// Daily is a result of the daily puzzle.
type Daily struct {
	Score int `json:"score"`
	Lines int `json:"lines"`
	Moves int `json:"moves"`
}

// days is keyed by date, as in 2030-01-02.
type days map[string]Day

// Day returns what the player did so many days ago.
func (p *Profile) Day(ago int) Day { return p.days.Get()[p.Today().Plus(-ago).String()] }

// DaysInARow returns the days with any play in the present streak. Today is not missed yet,
// and one missed day is forgiven as long as the last one was at least a week before.
func (p *Profile) DaysInARow() (run int) {
	const week = 7
	for ago, forgiven := 0, -week; ; ago++ {
		switch {
		case p.Day(ago).Played:
			run++
		case ago == 0:
		case ago-forgiven >= week:
			forgiven = ago
		default:
			return run
		}
	}
}

// DrillsToday returns how many of today's drills are done, and how many there are in all.
func (p *Profile) DrillsToday() (done, all int) {
	done = min(p.Day(0).Drills, DrillsADay)
	return done, min(done+p.DrillsDue(), DrillsADay)
}

func (p *Profile) changeDay(date string, change func(*Day)) {
	p.days.Change(func(before days) days {
		d := before[date]
		change(&d)
		return store.With(before, date, d)
	})
}

// NotePlay counts today as a day with play.
func (p *Profile) NotePlay() {
	if !p.Day(0).Played {
		p.changeDay(p.Today().String(), func(d *Day) { d.Played = true })
	}
}

func (p *Profile) noteDrill() {
	p.changeDay(p.Today().String(), func(d *Day) {
		d.Played = true
		d.Drills++
	})
}

func (p *Profile) noteStep(step Step) {
	p.changeDay(p.Today().String(), func(d *Day) {
		d.Played = true
		d.Lessons++
		d.Step = cmp.Or(d.Step, step)
	})
}

// NoteDaily keeps a try at a daily puzzle under the date of its pieces, if it is the best.
func (p *Profile) NoteDaily(played *replay.Replay) {
	year, month, day := mode.DailyDate(played.Seed())
	try := Daily{Score: played.Score, Lines: played.Lines, Moves: played.Pieces}
	p.changeDay(fmt.Sprintf(mode.DateFormat, year, month, day), func(d *Day) {
		if try.Score > d.Daily.Score {
			d.Daily = try
		}
	})
}
