// Package level plays a level of either road: its board, its pieces and the hands on them. The screen round it has
// the goal, the stars and the ways on.
package level

import (
	"blockfall/input"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Attempt is one try at a level.
type Attempt interface {
	// Update plays a frame, with the board in an area. It is called after the end too, so that effects run out, but not in a pause.
	Update(in *input.Frame, area render.Rect)
	// Commands lists what is its own to answer during play, such as a piece in hand.
	Commands(t *widget.Table, area render.Rect)
	// Draw fills an area with the board and its pieces. DrawHeld draws what lies over the whole screen, such as a piece in hand.
	Draw(c *render.Canvas, area render.Rect)
	DrawHeld(c *render.Canvas, area render.Rect)
	// Board returns where the player's board stands in an area.
	Board(area render.Rect) render.Rect
	// Needs gives Sleep, Live, the scene's Tally, and the music's Pace and Danger.
	Needs() screen.Needs
	Standing() Standing
	// Hint shows a good next move.
	Hint()
	// Replay returns the try so far.
	Replay() *replay.Replay
	// Close keeps the try's replay, and returns it if anything was placed.
	Close() *replay.Replay
}

// Standing is how a try stands.
type Standing struct {
	Over   bool
	Stars  int  // 0 unless it is won
	Hinted bool // so the third star is lost
	// Goal counts what has to be done, in up to three parts. Those that it does not need have no label.
	Goal [3]Counter
	// Feats counts towards the second star and the third, where those ask for something that adds up.
	Feats [2]Counter
	// Left is the pieces, moves or seconds that remain, in Got. It has no label if there is no limit.
	Left Counter
	// Once it is over: why it was lost, and how near that was; or else why the next star was missed.
	Remark string
}

// Counter is a figure, and what it has to reach.
type Counter struct {
	Label     string
	Got, Want int
	Gems      bool // it counts gems, so one is shown beside it
}

// Brief is what is said of a level before it starts.
type Brief struct {
	Goal  string    // one line, with its limit
	Stars [2]string // a few words each, for the second star and for the third
}

// Begin starts a try.
func Begin(env *screen.Env, c *challenge.Challenge) Attempt {
	if c.Drag != nil {
		return newDrag(env, c, replay.TryLabel(c, env.Sessions.Now()), replay.RecordLevel(&c.Drag.Level))
	}
	return newFall(env, env.Sessions.BeginTry(c), referee.Begin(c))
}

// Resume goes on with a try from where its replay ends.
func Resume(env *screen.Env, c *challenge.Challenge, t *replay.Timeline) Attempt {
	if c.Drag != nil {
		return newDrag(env, c, t.Label, t.ResumePuzzle(t.Time))
	}
	s := env.Sessions.BeginTry(c)
	s.Label, s.Solo = t.Label, t.Resume(t.Time)
	return newFall(env, s, referee.Judge(t))
}

// BriefOf returns what is said of a level.
func BriefOf(w *words.Words, c *challenge.Challenge) Brief {
	if c.Drag != nil {
		return dragBrief(w, c)
	}
	return fallBrief(w, c)
}

// DrawPicture draws a level's board as it starts, or its rival's face, as large as fits in an area.
func DrawPicture(canvas *render.Canvas, c *challenge.Challenge, area render.Rect) {
	if c.Drag != nil {
		drawDragPicture(canvas, c, area)
	} else {
		drawFallPicture(canvas, c, area)
	}
}
