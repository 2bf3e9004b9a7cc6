package words

import (
	"fmt"
	"strconv"
	"strings"

	"blockfall/internal/learn/journey"
	"blockfall/internal/record/mode"
)

// Journey is the words of the map, the levels and their rewards.
type Journey struct {
	Goal, Title, Start, Continue, Trial, Today, Daily, Invitation, Experienced, Skip    string
	Skipped, Locked, Clear, Missed, Won, Next, Onward, Again, Map                       string
	WithHint, Lesson, Wear, Looks, Skins, PlacesTitle, OwnPlace, NeedsStars, NotReached string
	SkinIn, NewSkin, NewPlace, PlaceHint, RoadHint, DayHint, Forgiving                  string
	TheEnd, Farewell, StarsLeft, AllStars, Month, NewIdea, NoHint                       string

	Ways      [journey.RoadCount]string // the roads, to someone who knows neither
	Roads     [journey.RoadCount]string
	Places    [mode.PlaceCount]string
	Months    [12]string
	SkinNames map[string]string
	// Ideas has a line for each level that brings a new rule in, by its ID.
	Ideas map[string]string
}

// LevelText returns a level's title and its hint.
func (w *Words) LevelText(l *journey.Level) Topic {
	if l.ID == "" {
		return Topic{Title: l.Challenge().Title, About: l.Challenge().Hint}
	}
	key := string(l.ID)
	if !l.Date.IsZero() {
		key = "daily-" + strings.ToLower(l.Date.Weekday().String())
	}
	return [...]map[string]Topic{w.FallLevels, w.DragLevels}[l.Road][key]
}

// LevelLabel says where a level belongs, as in "Orchard 4".
func (w *Words) LevelLabel(l *journey.Level) string {
	switch {
	case l.ID == "":
		return w.Challenge.Title
	case !l.Date.IsZero():
		return l.Date.String()
	case l.Number == 0:
		return w.Journey.Trial
	default:
		return w.Journey.Places[l.Place] + " " + strconv.Itoa(l.Number)
	}
}

// Streak gives the days in a row, followed by some text, or nothing if there are none.
func (w *Words) Streak(days int, then string) string {
	if days == 0 {
		return ""
	}
	return fmt.Sprintf(w.Plural(w.Today.Run, days), days) + then
}
