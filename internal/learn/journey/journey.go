// Package journey holds the Journey's levels, the course's trials and the daily games. Each is a challenge,
// and their words are in the message catalogue.
package journey

import (
	"embed"
	"slices"
	"strings"
	"sync"
	"time"

	"blockfall/internal/base/must"

	"github.com/pelletier/go-toml/v2"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
)

// Road is one of the two ways through the places.
type Road uint8

// The roads.
const (
	Falling Road = iota
	Dragging
	RoadCount
)

// Name returns the road's name in files.
func (r Road) Name() string { return [RoadCount]string{"fall", "drag"}[r] }

// ID names a level in stored progress, in the message catalogue and on the command line. It never changes.
type ID string

// Level is one challenge of a road, a trial or a day's game.
type Level struct {
	ID     ID
	Road   Road
	Place  mode.Place
	Number int       // on its road in its place, from 1; 0 for a trial or a day's game
	Date   Date      // of a day's game
	Lesson lesson.ID // that teaches its idea, if one does
	// Challenge reads or deals it on first use. It must not be changed.
	Challenge func() *challenge.Challenge
}

// files holds levels/ROAD.toml, which lists each place's levels in order, and levels/ROAD/ID.toml for each of them.
//
//go:embed levels
var files embed.FS

// Levels returns a road's levels in order. It panics only if an embedded file is wrong, which any test shows.
func Levels(r Road) []*Level { return roads()[r] }

var roads = sync.OnceValue(func() (all [RoadCount][]*Level) {
	for road := range RoadCount {
		var listed map[string][]struct {
			ID     ID
			Lesson lesson.ID
		}
		err := toml.Unmarshal(must.Get(files.ReadFile("levels/"+road.Name()+".toml")), &listed)
		listed = must.Get(listed, err)
		for place := range mode.PlaceCount {
			for i, l := range listed[place.Name()] {
				all[road] = append(all[road], &Level{ID: l.ID, Road: road, Place: place, Number: i + 1, Lesson: l.Lesson, Challenge: reader(road.Name(), l.ID)})
			}
		}
	}
	return all
})

// reader returns a function that reads a level's file, once.
func reader(folder string, id ID) func() *challenge.Challenge {
	return sync.OnceValue(func() *challenge.Challenge {
		doc := must.Get(tomldoc.Parse(must.Get(files.ReadFile("levels/" + folder + "/" + string(id) + ".toml"))))
		c := must.Get(referee.Read(tomldoc.File{Name: string(id), Doc: doc}, func(m referee.Miss) string { return string(m.Fault) }))
		c.ID, c.Title = string(id), ""
		return c
	})
}

// In returns a road's levels in a place.
func In(r Road, p mode.Place) []*Level {
	return slices.DeleteFunc(slices.Clone(Levels(r)), func(l *Level) bool { return l.Place != p })
}

// Next returns the level after one on its road, or nil if there is none.
func (l *Level) Next() *Level {
	road := Levels(l.Road)
	if at := slices.Index(road, l); at >= 0 && at+1 < len(road) {
		return road[at+1]
	}
	return nil
}

// Trial returns the level that ends a chapter of the course.
func Trial(chapter *lesson.Chapter) *Level { return trials()[slices.Index(lesson.Chapters(), chapter)] }

// Trials returns that of each chapter, in order. They must not be changed.
func Trials() []*Level { return trials() }

var trials = sync.OnceValue(func() (all []*Level) {
	for i, chapter := range lesson.Chapters() {
		id := ID("trial-" + chapter.ID)
		all = append(all, &Level{ID: id, Place: mode.Place(i) % mode.PlaceCount, Lesson: chapter.Lessons[0].ID, Challenge: reader("trial", id)})
	}
	return all
})

// IsFinale reports whether a level is the last of its road in its place.
func (l *Level) IsFinale() bool {
	next := l.Next()
	return l.Number > 0 && (next == nil || next.Place != l.Place)
}

// All returns both roads' levels, and then the trials.
func All() []*Level { return slices.Concat(Levels(Falling), Levels(Dragging), trials()) }

// Find returns the level, the trial or the day's game that has an ID, in any letter case.
func Find(id string) (*Level, bool) {
	id = strings.ToLower(id)
	for road := range RoadCount {
		day, err := time.Parse("daily-"+road.Name()+"-"+time.DateOnly, id)
		if err == nil {
			return Daily(road, DateOf(day)), true
		}
	}
	for _, l := range All() {
		if string(l.ID) == id {
			return l, true
		}
	}
	return nil, false
}
