// Package clip makes a PNG of a moment of a replay, or a GIF of a stretch. It needs no window.
package clip

import (
	"bytes"
	"fmt"
	"image/png"
	"time"

	"blockfall/game"
	"blockfall/internal/base/flipbook"
	"blockfall/internal/learn/highlight"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
)

// Longest is the limit of a GIF's stretch.
const Longest = game.Minute

// ErrTooLong is a stretch past that limit.
var ErrTooLong = fmt.Errorf("a clip may last at most %d seconds", Longest/game.Second)

const (
	// tick is a GIF's unit of time. Browsers slow down a frame that is shorter than two.
	tick      = game.Millis(flipbook.Tick / time.Millisecond)
	frameTime = 3 * tick
	// hold is how long the last frame stands.
	hold = game.Second
	// usualBytes is what a stretch of up to usualLength may take. A longer one may take more in proportion.
	usualBytes  = 3_000_000
	usualLength = 10 * game.Second
)

// How far ahead a picture's effects are: the flash of a clear has gone, and an end is being celebrated.
const (
	afterFlash game.Millis = 230
	afterEnd   game.Millis = 800
)

// PNG returns the picture of a moment.
func PNG(t *replay.Timeline, at game.Millis, style Style) ([]byte, error) {
	const scale = 2
	s := newSet(t, highlight.Span{From: at, To: at}, style, scale)
	ahead := afterFlash
	if at >= t.Time {
		ahead = afterEnd
	}
	s.draw(at, ahead)
	var file bytes.Buffer
	err := png.Encode(&file, s.canvas.Image())
	return file.Bytes(), err
}

// StillOf returns the moment of a highlight that makes the best picture.
func StillOf(h highlight.Highlight) game.Millis {
	if h.Kind == highlight.Win {
		return min(h.At+afterEnd, h.To)
	}
	return h.At
}

// GIF returns a stretch at its true speed. If that reaches the replay's end, the last effects play out.
// One that would be too large has fewer frames, evenly spaced.
func GIF(t *replay.Timeline, span highlight.Span, style Style) ([]byte, error) {
	if span.Length() > Longest {
		return nil, ErrTooLong
	}
	allowed := usualBytes / int(usualLength) * int(max(span.Length(), usualLength))
	if span.To >= t.Time {
		span.To += board.CelebrationTime
	}
	return filmWithin(t, span, style, allowed)
}

func filmWithin(t *replay.Timeline, span highlight.Span, style Style, allowed int) ([]byte, error) {
	for step := frameTime; ; {
		file, err := film(t, span, style, step)
		if err != nil || len(file) <= allowed || step > span.Length() {
			return file, err
		}
		// Frames that are further apart differ more, so the size falls only with about the root of their number.
		excess := float64(len(file)) / float64(allowed)
		step = game.Millis(float64(step/tick)*excess*excess)*tick + tick
	}
}

// film draws a frame at each step of a span, and one at its end.
func film(t *replay.Timeline, span highlight.Span, style Style, step game.Millis) ([]byte, error) {
	s := newSet(t, span, style, 1)
	book := flipbook.New(s.size, s.cellColors())
	add := func(shown game.Millis) error {
		s.draw(span.From+shown, 0)
		changed := s.page.Present(s.canvas)
		return book.Add(s.page.Image(), changed, durationOf(shown))
	}
	for shown := game.Millis(0); shown+2*tick <= span.Length(); shown += step {
		if err := add(shown); err != nil {
			return nil, err
		}
	}
	if err := add(span.Length()); err != nil {
		return nil, err
	}
	return book.End(durationOf(span.Length() + hold))
}

func durationOf(m game.Millis) time.Duration { return time.Duration(m) * time.Millisecond }
