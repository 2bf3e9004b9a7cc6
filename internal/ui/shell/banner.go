package shell

import (
	"cmp"
	"strings"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/data/notice"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const bannerTime = 8 * game.Second

// bannerArea returns the banner's place. It covers the hints or, where a well has their row, the head of the page.
func (s *Shell) bannerArea() render.Rect {
	page := s.env.Page
	switch {
	case s.needs.Banner.W > 0:
		return s.needs.Banner
	case s.commands.HasHints():
		return page.Hints()
	case page.Tall:
		return layout.Top(page.Rect, 66)
	default:
		return page.HintRow()
	}
}

// banner shows the store's notices over any screen, one after another.
type banner struct {
	text    string
	left    game.Millis
	awaited screen.Receipt
}

func (b *banner) update(in *input.Frame, env *screen.Env, bannerArea render.Rect) {
	if !in.Away {
		b.left -= in.Elapsed
	}
	if text := b.redeemed(env); text != "" {
		b.awaited = screen.Receipt{}
		b.say(text)
	}
	if b.left > 0 && !widget.Clicked(in, bannerArea) {
		return
	}
	if b.text != "" && widget.Clicked(in, bannerArea) {
		// The click closes the banner, and must not reach what is under it.
		in.Pointer.Pressed = false
	}
	b.text, b.left = "", 0
	if b.awaited.Text != "" {
		return
	}
	if n, ok := env.Store.NextNotice(); ok {
		b.text, b.left = describe(n, env.Words), bannerTime
	}
}

func (b *banner) redeemed(env *screen.Env) (text string) {
	if b.awaited.Text != "" {
		text, _ = redeem(b.awaited, env)
	}
	return text
}

// say answers something that the player just did, ahead of any notices.
func (b *banner) say(text string) { b.text, b.left = text, bannerTime/2+game.Millis(30*len(text)) }

func (s *Shell) drawBanner(text string) {
	if text == "" {
		return
	}
	c, r := s.canvas, s.bannerArea()
	c.Fill(r, render.Mix(c.Theme.Backdrop, c.Theme.Gold, 0.22))
	widget.Centred(c, text, layout.Inset(r, layout.Pad, 1), widget.Plain(c, widget.SmallSize))
}

func causeOf(n notice.Notice, w *words.Words) string {
	return cmp.Or(w.Causes[n.Cause], widget.Shortened(n.Cause, 80))
}

// describe puts a notice into words.
func describe(n notice.Notice, w *words.Words) string {
	text := w.FileTroubles[string(n.Trouble)]
	switch {
	case n.Trouble == notice.WrongTheme && n.Detail == "":
		text = w.FileTroubles["no_value"]
	case n.Trouble == notice.SkippedLines && !strings.Contains(n.Detail, ","):
		text = w.FileTroubles["skipped_line"]
	}
	return strings.NewReplacer(
		"{file}", n.File, "{cause}", causeOf(n, w), "{key}", widget.Shortened(n.Key, 60), "{detail}", n.Detail,
		"{value}", widget.Shortened(n.Detail, 20), "{winner}", n.Winner, "{instead}", n.Instead, "{allowed}", n.Allowed.In(w.Allowed),
	).Replace(text)
}
