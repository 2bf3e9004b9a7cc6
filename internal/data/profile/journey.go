package profile

import (
	"bytes"
	"encoding/json"
	"slices"

	"blockfall/internal/base/must"
	"blockfall/internal/record/replay"

	"blockfall/internal/data/store"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
)

// Result is how a player has done at a level.
type Result struct {
	Stars  int `json:"stars,omitzero"`  // the most that it has given
	Losses int `json:"losses,omitzero"` // since it was last won
}

// travels is the Journey's file. It goes by IDs, so levels can be added and moved.
type travels struct {
	Levels map[journey.ID]Result `json:"levels,omitempty"`
	// Left has the tries that were left unfinished, each as the bytes of its replay.
	Left map[journey.ID][]byte `json:"left,omitempty"`
	// Last is the level of a road that was played last.
	Last journey.ID `json:"last,omitzero"`
}

// Result returns how a level, a trial or a day's game has gone.
func (p *Profile) Result(id journey.ID) Result {
	r := p.travels.Get().Levels[id]
	r.Stars = min(max(r.Stars, 0), challenge.MostStars)
	return r
}

// NoteTry keeps how a try at a level ended: with some stars, or lost with none.
func (p *Profile) NoteTry(l *journey.Level, stars int) {
	p.NotePlay()
	p.travels.Change(func(t travels) travels {
		r := t.Levels[l.ID]
		r.Stars, r.Losses = max(r.Stars, stars), r.Losses+1
		if stars > 0 {
			r.Losses = 0
		}
		t.Levels = store.With(t.Levels, l.ID, r)
		return t.leaving(l, nil)
	})
}

// leaving returns the travels with a level as the last, and with its unfinished try or none.
func (t travels) leaving(l *journey.Level, try []byte) travels {
	t.Left = store.With(t.Left, l.ID, try)
	if try == nil {
		delete(t.Left, l.ID)
	}
	if l.Number > 0 {
		t.Last = l.ID
	}
	return t
}

// LeaveTry keeps an unfinished try at a level in place of any other, or with nil gives that up.
func (p *Profile) LeaveTry(l *journey.Level, played *replay.Replay) {
	var try []byte
	if played != nil {
		p.NotePlay()
		try = must.Get(played.Encode())
	}
	if !bytes.Equal(try, p.travels.Get().Left[l.ID]) {
		p.travels.Change(func(t travels) travels { return t.leaving(l, try) })
	}
}

// LeftTry returns a level's unfinished try, unless there is none, or the level has been redrawn since.
func (p *Profile) LeftTry(l *journey.Level) (*replay.Timeline, bool) {
	played, err := replay.Decode(p.travels.Get().Left[l.ID])
	if err != nil || played.Try.Challenge == nil {
		return nil, false
	}
	then, now := must.Get(json.Marshal(played.Try.Challenge)), must.Get(json.Marshal(l.Challenge()))
	t, err := played.Open()
	return t, err == nil && bytes.Equal(then, now)
}

// StarsIn returns the stars that some levels have given.
func (p *Profile) StarsIn(levels []*journey.Level) (stars int) {
	for _, l := range levels {
		stars += p.Result(l.ID).Stars
	}
	return stars
}

// JourneyStars returns the stars of both roads.
func (p *Profile) JourneyStars() int {
	return p.StarsIn(journey.Levels(journey.Falling)) + p.StarsIn(journey.Levels(journey.Dragging))
}

// HasTravelled reports whether any level of a road has been played.
func (p *Profile) HasTravelled() bool { return p.travels.Get().Last != "" }

// openAhead is how many unplayed levels of a road are open.
const openAhead = 3

// IsOpen reports whether a level can be played. One that was lost counts as played, so nobody is stuck.
func (p *Profile) IsOpen(l *journey.Level) bool {
	unplayed := 0
	for _, other := range journey.Levels(l.Road) {
		played := p.Result(other.ID) != Result{}
		if other == l {
			return played || unplayed < openAhead
		}
		if !played {
			unplayed++
		}
	}
	return true
}

// NextLevel returns where the Journey goes on: the level that was played last if that is not won, and else the next
// on its road that is not. After those come the other road, and then levels with a star left.
func (p *Profile) NextLevel() *journey.Level {
	road := journey.Levels(journey.Falling)
	ahead := road
	if last, found := journey.Find(string(p.travels.Get().Last)); found && last.Number > 0 {
		road = journey.Levels(last.Road)
		ahead = road[slices.Index(road, last):]
	}
	inOrder := slices.Concat(ahead, road, journey.Levels(journey.Falling), journey.Levels(journey.Dragging))
	for _, below := range [...]int{1, challenge.MostStars} {
		for _, l := range inOrder {
			if p.Result(l.ID).Stars < below && p.IsOpen(l) {
				return l
			}
		}
	}
	return road[0]
}

// HasReached reports whether a place's scenery and music have been earned: by a win there, or in the finale before it.
func (p *Profile) HasReached(place mode.Place) bool {
	for road := range journey.RoadCount {
		for _, l := range journey.Levels(road) {
			leadsThere := l.Place == place || l.Place+1 == place && l.IsFinale()
			if leadsThere && p.Result(l.ID).Stars > 0 {
				return true
			}
		}
	}
	return place == 0
}

// DailyStars returns the stars of a day's game on each road.
func (p *Profile) DailyStars(d journey.Date) (stars [journey.RoadCount]int) {
	for road := range journey.RoadCount {
		stars[road] = p.Result(journey.DailyID(road, d)).Stars
	}
	return stars
}

// Today returns the date where the player is.
func (p *Profile) Today() journey.Date { return journey.DateOf(p.now()) }

// HasPlayedOn reports whether a day counts for the streak.
func (p *Profile) HasPlayedOn(d journey.Date) bool { return p.days.Get()[d.String()].Played }
