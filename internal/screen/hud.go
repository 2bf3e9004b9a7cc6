package screen

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// Modern pieces appear above the well, so it stands lower.
var (
	classicWell = render.Rect{X: 330, Y: 60, W: 300, H: 600}
	modernWell  = render.Rect{X: 330, Y: 84, W: 300, H: 600}
)

// hud shows a falling-block game, whether it is played or watched.
type hud struct {
	board scoreboard
	keys  *input.Keymap
	words *words.Words
	label replay.Label
	title string

	effects
	faultsTakenBack int         // by the trainer, so that the game itself has none
	sinceEnd        game.Millis // for which effects have gone on after the game's clock stopped
	game            *fall.Game
	race            race
	callout         callout
	marked          fall.Piece // a place to outline
	hint            hint
	watched         *replay.Taps // the keys to light up, if it is not the player who plays
}

func newHUD(label replay.Label, board scoreboard, keys *input.Keymap) hud {
	h := hud{board: board, keys: keys, words: board.words, label: label}
	h.retitle()
	if best, ok := board.best(); ok {
		h.race.best = best.Splits
	}
	return h
}

func (h *hud) now() game.Millis { return h.game.Stats().Time + h.sinceEnd }

func (h *hud) finesse() words.Digits {
	s := h.game.Stats()
	return words.Digits{}.Percent(max(s.Judged-s.Faults-h.faultsTakenBack, 0), s.Judged)
}

func (h *hud) mode() mode.Mode { return h.label.Choice.ID.Mode() }

func (h *hud) retitle() {
	h.title = titleOf(h.label.Choice, h.words)
	if why := h.label.Unranked; why == replay.TakenOver || why == replay.ByBot {
		h.title = h.words.Modes[h.mode().Name].Title + " · " + h.words.Unranked[string(why)]
	}
}

// offersHints reports whether the game is one that no rank depends on.
func (h *hud) offersHints() bool {
	return h.game.Rules().Forgiving || h.label.Unranked == replay.TakenOver
}

func (h *hud) drawEndBar(c *render.Canvas) {
	if bar := barOver(h.well()); h.game.ToppedOut() {
		ui.Bar(c, bar, h.words.Play.GameOver, ui.OverTone)
	} else {
		ui.Bar(c, bar, h.words.Play.Finished, ui.GoodTone)
	}
}

func (h *hud) well() render.Rect {
	if h.game.Rules().SpawnAbove {
		return modernWell
	}
	return classicWell
}

func (h *hud) note(e fall.Event) {
	h.effects.note(e)
	h.callout.note(e)
	h.race.note(e, h.game.Goal())
}

// position returns the board, and as a quiz the pieces that the player can see.
func (h *hud) position() fumen.Page {
	var quiz fumen.Quiz
	quiz.Held, _ = h.game.Held()
	if p, falling := h.game.Piece(); falling {
		quiz.Pieces = []game.Kind{p.Kind}
	}
	queue := h.game.Queue().Pieces()
	if !h.game.Rules().Sandbox {
		queue = queue[:h.game.Rules().Previews]
	}
	quiz.Pieces = append(quiz.Pieces, queue...)
	return fumen.Page{Board: h.game.Board(), Comment: quiz.String()}
}

func (h *hud) drawGame(c *render.Canvas, dimmed bool) {
	settings := h.board.store.Settings()
	style := render.WellStyle{Ghost: settings.Ghost, Grid: settings.Grid, Dimmed: dimmed, Marked: h.marked}
	if h.hint.placement.Kind != game.Empty {
		style.Marked = h.hint.placement.Piece()
	}
	if goal := h.game.Goal(); goal.Lines > 0 {
		style.FinishLine = goal.Lines - h.game.Stats().Lines
	}
	h.drawWell(c, h.game, h.well(), style, h.now())
	if h.game.Rules().Scoring == fall.ClassicScoring {
		h.drawClassicPanels(c)
	} else {
		h.drawModernPanels(c)
	}
}

// hintFor names a button's key and what it does. In a replay, it lights up as it was pressed.
func (h *hud) hintFor(b fall.Button) ui.Hint {
	w := &h.words.Hints
	does := [...]string{
		fall.Hold: w.Hold, fall.TurnCW: w.Rotate, fall.TurnCCW: w.RotateBack, fall.TurnHalf: w.Flip,
		fall.Left: w.Left, fall.Right: w.Right, fall.SoftDrop: w.SoftDrop, fall.HardDrop: w.HardDrop,
	}
	return ui.Hint{Key: h.keys.ActionLabel(buttonActions[b].action), Does: does[b], Lit: h.watched != nil && h.watched.Down(h.game, b)}
}

// playHints names the keys that the rules have a use for.
func (h *hud) playHints() [12]ui.Hint {
	w, rules := &h.words.Hints, h.game.Rules()
	only := func(used bool, hint ui.Hint) ui.Hint {
		if !used {
			return ui.Hint{}
		}
		return hint
	}
	live := h.watched == nil
	return [...]ui.Hint{
		only(live, ui.Hint{Key: h.keys.ActionLabel(input.MoveLeft, input.MoveRight), Does: w.Move}),
		only(!live, h.hintFor(fall.Left)),
		only(!live, h.hintFor(fall.Right)),
		h.hintFor(fall.TurnCW),
		h.hintFor(fall.TurnCCW),
		only(rules.HalfTurn, h.hintFor(fall.TurnHalf)),
		only(rules.Hold, h.hintFor(fall.Hold)),
		h.hintFor(fall.SoftDrop),
		h.hintFor(fall.HardDrop),
		only(live && h.offersHints(), ui.Hint{Key: h.keys.ActionLabel(input.Hint), Does: w.Hint}),
		only(live, ui.Hint{Key: h.keys.ActionLabel(input.Pause), Does: w.Pause}),
		only(live, ui.Hint{Key: h.keys.ActionLabel(input.Restart), Does: w.Restart}),
	}
}
