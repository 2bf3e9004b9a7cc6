package screen

import (
	"fmt"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/bot/moves"
	"blockfall/internal/replay"
	"blockfall/internal/review"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/words"
)

// toReview opens on a move or, given an index below zero, on the first slip.
func (r *Router) toReview(job *reviewJob, index int, back func()) {
	if job.result.Pieces == 0 {
		r.banner.say(r.words.Review.NoPieces)
		return
	}
	r.current = &reviewScreen{job: job, store: r.store, keys: r.keys, words: r.words, index: index, routes: reviewRoutes{
		try: r.tryAgain, back: back,
		takeOver: func(of *review.Review, m *review.Move) { r.takeOver(of.Until(m.Place), m.At) },
	}}
}

func (r *Router) newAttempt(scene review.Scene, label string, back func()) *attempt {
	a := &attempt{store: r.store, keys: r.keys, words: r.words, scene: scene, label: label, back: back}
	a.retry()
	r.current = a
	return a
}

func (r *Router) tryAgain(of *review.Review, m *review.Move) {
	w := &r.words.Review
	a := r.newAttempt(m.Scene, fmt.Sprintf(w.PieceOf, words.Number(m.Number), words.Number(len(of.Moves))), r.back())
	a.graded = func(v *review.Verdict) ([]ui.Button, string) {
		retry, playOn := ui.Button{Label: w.Retry, Do: a.retry}, ui.Button{Label: w.PlayOn, Do: func() { r.playOn(of.Until(m.Place), m.At, v.Played) }}
		was := fmt.Sprintf(w.InTheGame, r.words.Grades[m.Grade.String()])
		if v.Grade.IsSlip() {
			return []ui.Button{retry, a.showButton(), playOn}, was
		}
		return []ui.Button{playOn, retry}, was
	}
}

// matchSeat lets the bot make a placement for the first player.
type matchSeat struct {
	replay.Seat
	*replay.MatchRecorder
}

func (s matchSeat) Advance(d game.Millis, _ *fall.Events) { s.MatchRecorder.Advance(d, nil) }

// playOn takes a game over from just after a placement. Where real gravity puts that
// out of reach, or it would end the game, it does so from just before.
func (r *Router) playOn(t *replay.Timeline, at game.Millis, placement moves.Placement) {
	var changed *replay.Replay
	var g *fall.Game
	if t.IsMatch() {
		recorder := t.ResumeMatch(at)
		seat := matchSeat{recorder.Seat(versus.First), recorder}
		g = seat.Game()
		bot.Perform(g, seat, placement)
		changed = recorder.Replay(t.Label)
	} else {
		recorder := t.Resume(at)
		g = recorder.Game()
		bot.Perform(g, recorder, placement)
		changed = recorder.Replay(t.Label)
	}
	if opened, err := changed.Open(); err == nil && g.Phase() != game.Over {
		t, at = opened, opened.Time
	}
	r.takeOver(t, at)
	if taken, ok := r.current.(interface{ begin() }); ok {
		taken.begin()
	}
}

func dueAmong(deck []review.Drill, now time.Time) int {
	if i := slices.IndexFunc(deck, func(d review.Drill) bool { return d.Due.After(now) }); i >= 0 {
		return i
	}
	return len(deck)
}

// toDrills opens the drill that is due first, or says why there is none.
func (r *Router) toDrills() {
	deck, w := r.store.Drills(), &r.words.Drills
	if dueAmong(deck, r.sources.Now()) > 0 {
		r.toDrill(deck[0], r.toDrills)
		return
	}
	text, buttons := w.Empty, []ui.Button{{Label: r.words.Result.Menu, Do: r.toMenu}}
	if len(deck) > 0 {
		text, buttons = w.Done, slices.Insert(buttons, 0, ui.Button{Label: w.Ahead, Do: func() { r.drillAhead(deck) }})
	}
	r.current = &notice{r.keys, r.words, w.Title, text, ui.Buttons{Items: ui.Row(noticeButtons, 12, buttons...)}}
}

// drillAhead goes once through drills that are not due.
func (r *Router) drillAhead(deck []review.Drill) {
	if len(deck) == 0 {
		r.toDrills()
		return
	}
	r.toDrill(deck[0], func() { r.drillAhead(deck[1:]) })
}

// toDrill counts only the first answer. Further tries are for learning.
func (r *Router) toDrill(d review.Drill, next func()) {
	w, deck := &r.words.Drills, r.store.Drills()
	title := r.words.Modes[d.Mode.Mode().Name].Title
	a := r.newAttempt(d.Scene, title+" · "+fmt.Sprintf(w.Count, words.Number(dueAmong(deck, r.sources.Now())), words.Number(len(deck))), r.toMenu)
	remark := ""
	a.graded = func(v *review.Verdict) ([]ui.Button, string) {
		solved, now := !v.Grade.IsSlip(), r.sources.Now()
		if remark == "" {
			r.store.AnswerDrill(d, solved, now)
			if remark = w.Failed; solved {
				remark = fmt.Sprintf(w.Solved, d.Answered(true, now).Due.Local().Format(time.DateOnly))
			}
		}
		if solved && remark == w.Failed {
			remark = w.SolvedLate
		}
		onward := ui.Button{Label: w.Next, Do: next}
		if solved {
			return []ui.Button{onward, {Label: w.Delete, Do: func() { r.store.RemoveDrill(d); next() }}}, remark
		}
		return []ui.Button{{Label: r.words.Review.Retry, Do: a.retry}, a.showButton(), onward}, remark
	}
}
