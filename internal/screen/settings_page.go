package screen

import (
	"fmt"
	"math"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/words"
	"blockfall/render"
)

var (
	trialWell   = render.Rect{X: 630, Y: 150, W: 180, H: 360}
	trialButton = render.Rect{X: 630, Y: 526, W: 180, H: 40}
)

// optionsPage is a list of settings, beside a board to try them on.
// Its last row is that board.
type optionsPage struct {
	store    *store.Store
	keys     *input.Keymap
	words    *words.Words
	settings []setting

	side     versus.Side // whose handling it shows
	typed    typedNumber
	dragging bool
	trial    *replay.Recorder
	effects
	events fall.Events
	sample game.Grid // what is on the board at first
	trying bool
}

func newOptionsPage(data *store.Store, keys *input.Keymap, w *words.Words, list func(*optionsPage) []setting) *optionsPage {
	p := &optionsPage{store: data, keys: keys, words: w}
	p.settings = list(p)
	p.newTrial()
	return p
}

func (p *optionsPage) newTrial() {
	s := p.store.Settings()
	setup := mode.Zen.Default().Setup(0, s.Handlings()[p.side], s.Kicks)
	setup.Board = p.sample
	p.trial, p.effects = replay.Record(setup), effects{}
}

func (p *optionsPage) rows() int { return len(p.settings) + 1 }

func (p *optionsPage) rowArea(row int) render.Rect {
	if row == len(p.settings) {
		return render.Rect{X: trialWell.X, Y: trialWell.Y, W: trialWell.W, H: trialButton.Bottom() - trialWell.Y}
	}
	r := render.Rect{X: settingsPanel.X, Y: settingsPanel.Y + 12, W: 480}
	for _, s := range p.settings[:row+1] {
		if r.Y, r.H = r.Bottom(), 70; s.isChoice {
			r.H = 47
		}
	}
	return r
}

func (p *optionsPage) stepper(row int) ui.Stepper {
	r := p.rowArea(row)
	if p.settings[row].isChoice {
		return ui.Stepper{X: r.Right() - 236, Y: r.Y + 3, W: 230, H: 41}
	}
	return ui.Stepper{X: r.Right() - 156, Y: r.Y + 3, W: 150, H: 41}
}

// slider returns what a number's slider answers to; its track is the middle.
func (p *optionsPage) slider(row int) render.Rect {
	r := p.rowArea(row)
	return render.Rect{X: r.X + 20, Y: r.Y + 44, W: r.W - 40, H: 20}
}

func (p *optionsPage) busy() (Needs, bool) {
	if !p.trying {
		return Needs{}, false
	}
	return Needs{Sleep: ticking, Live: true, Music: true}, true
}

func (p *optionsPage) reset() {
	defaults := store.DefaultSettings()
	p.store.ChangeSettings(func(s *store.Settings) {
		// A reset must not leave the player in a language that they cannot read.
		defaults.Language = s.Language
		for _, setting := range p.settings {
			setting.set(s, setting.get(&defaults))
		}
	})
}

func (p *optionsPage) update(in *input.Frame, row int) {
	switch {
	case p.trying:
		p.trying = !in.Away && !in.Pointer.Pressed && !p.keys.Pressed(in, input.Pause)
		if p.keys.Pressed(in, input.Restart) {
			p.newTrial()
		}
		p.events = p.events[:0]
		p.trial.Advance(in.Elapsed, &p.events)
		steer(p.trial, in, &p.keys.Bindings, &p.events)
		for _, e := range p.events {
			p.note(e)
		}
		if !p.trying {
			p.effects = effects{}
		}
		in.StopRepeats()
	case row == len(p.settings):
		if p.trying = in.Nav(input.Confirm) || ui.Clicked(in, p.rowArea(row)); p.trying {
			p.newTrial()
		}
	default:
		p.store.ChangeSettings(func(all *store.Settings) {
			s := p.settings[row]
			// A theme that is missing for now stays chosen until another is.
			if now := p.adjust(in, row, s.get(all)); now != s.get(all) {
				s.set(all, now)
			}
		})
	}
}

// adjust returns a row's value after the frame's steps, drag or digit.
func (p *optionsPage) adjust(in *input.Frame, row, value int) int {
	s, step := p.settings[row], in.Axis(input.Left, input.Right)+p.stepper(row).Clicked(in)
	if s.isChoice {
		if step == 0 && (in.Nav(input.Confirm) || ui.Clicked(in, render.Rect(p.stepper(row)))) {
			step = 1
		}
		return s.least + ui.Wrap(value-s.least, step, s.most-s.least+1)
	}
	if p.takeTyping(in, row, value) {
		if p.refused(row) {
			return p.typed.before
		}
		return p.typed.value
	}
	if step != 0 || in.Nav(input.Confirm) || in.Pointer.Pressed {
		p.typed.left = 0
	}
	track := p.slider(row)
	if p.dragging = ui.Clicked(in, track) || p.dragging && in.Pointer.Held; p.dragging {
		value = s.least + int(math.Round((in.Pointer.X-track.X)/track.W*float64(s.most-s.least)))
	}
	return min(max(value+step*max(s.stride, 1), s.least), s.most)
}

func (p *optionsPage) help(row int) string {
	switch {
	case row == len(p.settings):
		return p.words.Settings.TryHelp
	case p.typing(row) && p.typed.fraction:
		return p.words.Settings.WholeNumbers
	case p.refused(row):
		return fmt.Sprintf(p.words.Settings.Range, p.typed.value, p.settings[row].least, p.settings[row].most)
	default:
		return p.settings[row].text.About
	}
}

func (p *optionsPage) hints(row int) []ui.Hint {
	w, k := &p.words.Hints, p.keys
	switch {
	case p.trying:
		return []ui.Hint{
			{Key: k.ActionLabel(input.MoveLeft, input.MoveRight), Does: w.Move},
			{Key: k.ActionLabel(input.SoftDrop), Does: w.SoftDrop},
			{Key: k.ActionLabel(input.HardDrop), Does: w.HardDrop},
			{Key: k.EscapeLabel(), Does: w.Stop},
		}
	case row == len(p.settings):
		return []ui.Hint{{Key: k.NavLabel(input.Confirm), Does: w.Play}}
	case p.settings[row].isChoice || k.Shown == input.Gamepad:
		return []ui.Hint{{Key: k.NavLabel(input.Left, input.Right), Does: w.Change}}
	default:
		return []ui.Hint{{Key: k.NavLabel(input.Left, input.Right), Does: w.Change}, {Key: "0–9", Does: w.Type}}
	}
}

func (p *optionsPage) draw(c *render.Canvas, focus int) {
	all := p.store.Settings()
	for row, s := range p.settings {
		r, stepper, n := p.rowArea(row), p.stepper(row), s.get(&all)
		drawRow(c, r, render.Rect(stepper).MidY(), s.text.Title, row == focus, c.Theme.Text)
		value, aside := s.spell(n)
		stepper.Draw(c, value, row == focus)
		c.Text(aside, stepper.X-4, render.Rect(stepper).MidY(), render.Style{Size: 14, Color: c.Theme.Quiet, Align: render.End, MaxWidth: 104})
		if track := p.slider(row); !s.isChoice {
			share := float64(n-s.least) / float64(s.most-s.least)
			ui.Meter(c, render.Rect{X: track.X, Y: track.MidY() - 2, W: track.W, H: 4}, share, c.Theme.Accent)
			c.Fill(render.Rect{X: track.X + share*track.W - 3, Y: track.MidY() - 7, W: 6, H: 14}, c.Theme.Text)
		}
	}
	drawHold(c, p.trial.Game(), render.Rect{X: trialWell.X - 56, Y: trialWell.Y, W: 48, H: 36}, 10)
	drawQueue(c, p.trial.Game(), render.Rect{X: trialWell.Right() + 8, Y: trialWell.Y, W: 48, H: 150}, 10)
	p.drawWell(c, p.trial.Game(), trialWell, render.WellStyle{Ghost: all.Ghost, Grid: all.Grid}, p.trial.Game().Stats().Time)
	label := p.words.Settings.Try
	if p.trying {
		label = p.words.Settings.StopTrying
	}
	ui.DrawButton(c, trialButton, label, focus == len(p.settings))
}
