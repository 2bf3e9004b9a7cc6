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

	game    *fall.Game
	race    race
	callout callout
	marked  fall.Piece // a place to outline
	hint    hint
	watched *replay.Taps // the keys to light up, if it is not the player who plays
}

func newHUD(label replay.Label, board scoreboard, keys *input.Keymap) hud {
	h := hud{board: board, keys: keys, words: board.words, label: label}
	if best, ok := board.best(); ok {
		h.race.best = best.Splits
	}
	return h
}

func (h *hud) mode() mode.Mode { return h.label.Choice.ID.Mode() }

func (h *hud) title() string {
	if why := h.label.Unranked; why == replay.TakenOver || why == replay.ByBot {
		return h.words.Modes[h.mode().Name].Title + " · " + h.words.Unranked[string(why)]
	}
	return titleOf(h.label.Choice, h.words)
}

// offersHints reports whether the game is one that no rank depends on.
func (h *hud) offersHints() bool {
	return h.game.Rules().Forgiving || h.label.Unranked == replay.TakenOver
}

func (h *hud) drawEndBar(c *render.Canvas) {
	if bar := barOver(h.well()); h.game.ToppedOut() {
		ui.Bar(c, bar, h.words.Play.GameOver, c.Theme.OverText)
	} else {
		ui.Bar(c, bar, h.words.Play.Finished, c.Theme.BarText)
	}
}

func (h *hud) well() render.Rect {
	if h.game.Rules().SpawnAbove {
		return modernWell
	}
	return classicWell
}

func (h *hud) note(e fall.Event) {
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
	c.Falling(h.game, h.well(), style)
	if h.game.Rules().Scoring == fall.ClassicScoring {
		h.drawClassicPanels(c)
	} else {
		h.drawModernPanels(c)
	}
}

// playHints names the keys that the rules have a use for. In a replay, they
// light up as they were pressed.
func (h *hud) playHints() []ui.Hint {
	w, rules := &h.words.Hints, h.game.Rules()
	hint := func(does string, used bool, a input.Action) ui.Hint {
		if !used {
			return ui.Hint{}
		}
		hint := ui.Hint{Key: h.keys.ActionLabel(a), Does: does}
		for _, b := range buttonActions {
			hint.Lit = hint.Lit || b.action == a && h.watched != nil && h.watched.Down(h.game, b.button)
		}
		return hint
	}
	live, move := h.watched == nil, ui.Hint{}
	if live {
		move = ui.Hint{Key: h.keys.ActionLabel(input.MoveLeft, input.MoveRight), Does: w.Move}
	}
	return []ui.Hint{
		move,
		hint(w.Left, !live, input.MoveLeft),
		hint(w.Right, !live, input.MoveRight),
		hint(w.Rotate, true, input.TurnCW),
		hint(w.RotateBack, true, input.TurnCCW),
		hint(w.Flip, rules.HalfTurn, input.TurnHalf),
		hint(w.Hold, rules.Hold, input.Hold),
		hint(w.SoftDrop, true, input.SoftDrop),
		hint(w.HardDrop, true, input.HardDrop),
		hint(w.Hint, live && h.offersHints(), input.Hint),
		hint(w.Pause, live, input.Pause),
		hint(w.Restart, live, input.Restart),
	}
}
