package screen

import (
	"cmp"
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const bannerTime = 8 * game.Second

var bannerArea = render.Rect{X: 0, Y: 690, W: render.Width, H: 30}

// banner shows the store's notices over any screen, one after another.
type banner struct {
	store *store.Store
	words *words.Words

	text string
	left game.Millis
}

func (b *banner) update(in *input.Frame) {
	if !in.Away {
		b.left -= in.Elapsed
	}
	if b.left > 0 && !ui.Clicked(in, bannerArea) {
		return
	}
	b.text, b.left = "", 0
	if n, ok := b.store.NextNotice(); ok {
		b.text, b.left = describe(n, b.words), bannerTime
	}
}

// say answers something that the player just did, ahead of any notices.
func (b *banner) say(text string) { b.text, b.left = text, bannerTime/2+game.Millis(30*len(text)) }

func (b *banner) draw(c *render.Canvas) {
	if b.text == "" {
		return
	}
	r := bannerArea
	c.Fill(r, render.Mix(c.Theme.Backdrop, c.Theme.Gold, 0.22))
	c.Text(b.text, r.MidX(), r.MidY(), render.Style{Size: 15, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 24})
}

// shortened keeps a long value from crowding out the rest of its sentence.
func shortened(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

func describe(n store.Notice, w *words.Words) string {
	switch t, cause := &w.Notices, cmp.Or(w.Causes[n.Cause], shortened(n.Cause, 80)); n.Trouble {
	case store.SetAside:
		return fmt.Sprintf(t.SetAside, n.File, n.Detail, cause)
	case store.Damaged:
		return fmt.Sprintf(t.Damaged, n.File, cause)
	case store.Newer:
		return fmt.Sprintf(t.Newer, n.File)
	case store.Unreadable:
		return fmt.Sprintf(t.Unreadable, n.File, cause)
	case store.WrongValue:
		return fmt.Sprintf(t.WrongValue, n.File, n.Key, shortened(n.Detail, 20), n.Allowed.In(w))
	case store.WrongTheme:
		if n.Detail == "" {
			return fmt.Sprintf(t.NoValue, n.File, n.Key)
		}
		return fmt.Sprintf(t.WrongTheme, n.File, n.Key, shortened(n.Detail, 20), n.Allowed.In(w))
	case store.Crashed:
		return fmt.Sprintf(w.Crash.LastTime, n.File)
	case store.FaintTheme:
		return fmt.Sprintf(t.FaintTheme, n.File, n.Key)
	case store.UnknownThemeKey:
		return fmt.Sprintf(t.UnknownThemeKey, n.File, shortened(n.Key, 60))
	case store.Undeleted:
		return fmt.Sprintf(t.Undeleted, n.File, cause)
	case store.Clash:
		return fmt.Sprintf(t.Clash, n.File, n.Detail, n.Winner, n.Key)
	case store.UnknownKey:
		return fmt.Sprintf(t.UnknownKey, n.File, shortened(n.Key, 60))
	default:
		return fmt.Sprintf(t.Unsaved, n.File, cause)
	}
}
