package shell

import (
	"cmp"
	"strings"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/data/notice"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const bannerTime = 8 * game.Second

// bannerArea is the most that the banner takes. It is the margin over every screen.
var bannerArea = render.Rect{X: 0, Y: 1, W: render.Width, H: 22}

// banner shows the store's notices over any screen, one after another.
type banner struct {
	text    string
	left    game.Millis
	awaited screen.Receipt
}

func (b *banner) update(in *input.Frame, env *screen.Env) {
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

func (b *banner) draw(c *render.Canvas) {
	if b.text != "" {
		drawBanner(c, b.text)
	}
}

// drawBanner draws a label that is no larger than its text.
func drawBanner(c *render.Canvas, text string) {
	const padding = 14
	r := bannerArea
	style := render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 2*padding}
	r.W = c.TextWidth(text, style) + 2*padding
	r.X = bannerArea.MidX() - r.W/2
	c.Fill(r, render.Mix(c.Theme.Backdrop, c.Theme.Gold, 0.22))
	c.Text(text, r.MidX(), r.MidY(), style)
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
