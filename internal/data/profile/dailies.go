package profile

import (
	"time"

	"blockfall/internal/learn/journey"
)

// DailyDates returns the dates whose game has been won on a road, or whose puzzle has been played for the ranks.
func (p *Profile) DailyDates() map[journey.Date]bool {
	dates := map[journey.Date]bool{}
	add := func(endsInDate string) {
		day, err := time.Parse(time.DateOnly, endsInDate[max(len(endsInDate)-len(time.DateOnly), 0):])
		if err == nil {
			dates[journey.DateOf(day)] = true
		}
	}
	for id, result := range p.travels.Get().Levels {
		if result.Stars > 0 {
			add(string(id))
		}
	}
	for date, day := range p.days.Get() {
		if day.Daily.Moves > 0 {
			add(date)
		}
	}
	return dates
}
