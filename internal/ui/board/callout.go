package board

import (
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const (
	// EffectsMemory is how long an event can bear on any effect of play.
	EffectsMemory             = flashPeriod + flashWindow + 2*calloutLife
	calloutLife               = game.Second
	calloutFade   game.Millis = 250
	calloutPop    game.Millis = 110
)

// callout names the latest clear or spin, beside the board. It ages in game
// time, so a pause holds it.
type callout struct {
	news
	calm calm[news]
}

// news is what a callout says.
type news struct {
	clear     fall.Clear
	piece     game.Kind
	levelled  bool
	slides    bool // it takes no other's place
	goneAfter game.Millis
}

func (o *callout) note(e fall.Event) {
	gone := e.Time >= o.goneAfter
	next := news{slides: gone, goneAfter: e.Time + calloutLife}
	switch {
	case e.Kind == fall.LevelledUp:
		if !gone {
			next = o.news
		}
		next.levelled = true
	case e.Kind == fall.Locked && (e.Clear.Rows != 0 || e.Clear.Spin != fall.NoSpin):
		next.clear, next.piece = e.Clear, e.Piece.Kind
	default:
		return
	}
	o.calm.leave(o.news, e.Time)
	o.news = next
}

// CalloutFades reports whether a callout is changing, or will be fading within some time.
func (fx *Effects) CalloutFades(now, within game.Millis) bool {
	goneAfter := fx.callout.goneAfter
	fades := now < goneAfter && now >= goneAfter-calloutFade-within
	return fades || now < goneAfter-calloutLife+calloutPop || fx.callout.calm.waits(now)
}

// calloutPlace is where callouts are written: downwards from the top of an area, against its right edge.
type calloutPlace struct {
	layout.Room
	scale float64
}

// line draws a word in block letters, on a plate that parts it from the scenery.
func (p *calloutPlace) line(c *render.Canvas, text string, size float64, color render.Color, opacity float64) {
	padding := layout.Tight * p.scale
	s := widget.Blocks(c, size*p.scale).In(render.Fade(color, opacity)).Aligned(render.Centre)
	s.MaxWidth = p.W - 2*padding
	plate := layout.Right(p.CutTop(s.Size*0.72+2*padding), c.TextWidth(text, s)+2*padding)
	c.Fill(plate, render.Fade(c.Theme.Well, 0.85*opacity))
	c.Text(text, plate.MidX(), plate.MidY(), s)
}

// drawCallouts names the latest clear, and under it the chains that are still going.
func (fx *Effects) drawCallouts(c *render.Canvas, g *fall.Game, now game.Millis, w *words.Words, area render.Rect) {
	const narrowest, fullWidth, newsHeight = 56, 220, 150
	if area.W < narrowest {
		return
	}
	scale := min(max(area.W/fullWidth, 0.45), 1, area.H/(newsHeight+70))
	fx.callout.shown(now).draw(c, now, g.Level(), w, calloutPlace{layout.In(area, 0), scale})
	y := area.Y + newsHeight*scale
	tag := func(format string, count int) {
		if count > 0 && g.Phase() != game.Over {
			size := widget.TinySize + float64(min(count, 8))*scale*scale
			// In a narrow column it takes some of the gap beside the well.
			text, right := c.Format(format, count), area.Right()+layout.Clamp(100-area.W, 0, layout.Gap)
			size *= min((right-area.X+layout.Hair)/(c.TextWidth(text, widget.Strong(c, size))+1.4*size), 1)
			widget.Tag(c, text, right, y+size*0.85, size, render.End)
			y += size*1.7 + layout.Tight
		}
	}
	backToBack := w.Callouts.BackToBack
	if area.W < fullWidth {
		backToBack = w.Callouts.BackToBackShort
	}
	shown := fx.calmSigns.shown(signsOf(g), now)
	tag(backToBack, shown.backToBack)
	tag(w.Callouts.Combo, shown.combo)
}

func (o *callout) shown(now game.Millis) news { return o.calm.shown(o.news, now) }

func (o news) opacity(c *render.Canvas, now game.Millis) float64 {
	if c.Still && now < o.goneAfter {
		return 1
	}
	return min(float64(o.goneAfter-now)/float64(calloutFade), 1)
}

// drawPerfect names a perfect clear in the middle of the well, which it has just emptied.
func (o *callout) drawPerfect(c *render.Canvas, now game.Millis, w *words.Words, well render.Rect) {
	shown := o.shown(now)
	opacity := shown.opacity(c, now)
	if opacity <= 0 || !shown.clear.Perfect {
		return
	}
	style := render.Style{Size: well.W / 5.4, Color: render.Fade(c.Theme.Gold, opacity), Lettering: render.Blocks, Align: render.Centre, MaxWidth: well.W - 20}
	first, second, _ := strings.Cut(w.Callouts.Perfect, " ")
	c.Text(first, well.MidX(), well.MidY()-style.Size*0.6, style)
	c.Text(second, well.MidX(), well.MidY()+style.Size*0.6, style)
}

func (o news) draw(c *render.Canvas, now game.Millis, level int, w *words.Words, at calloutPlace) {
	opacity := o.opacity(c, now)
	if opacity <= 0 {
		return
	}
	// It slides in from the board's side.
	if !c.Still && o.slides {
		at.X += 14 * max(1-float64(now-o.goneAfter+calloutLife)/float64(calloutPop), 0)
	}
	line := func(text string, size float64, color render.Color) { at.line(c, text, size, color, opacity) }
	t := &w.Callouts
	if o.clear.Spin != fall.NoSpin {
		spin := t.Spins[o.piece-game.I]
		if o.piece == game.T && o.clear.Spin == fall.MiniSpin {
			spin = t.MiniSpin
		}
		line(spin, 35, widget.Readable(c, c.Theme.Blocks[o.piece]))
	}
	if lines := min(o.clear.Rows.Count(), 4); lines > 0 {
		size, color := [...]float64{35, 48, 55, 76}[lines-1], c.Theme.Text
		if lines == 4 {
			color = widget.Readable(c, c.Theme.Blocks[game.I])
		}
		line([...]string{t.Single, t.Double, t.Triple, t.Four}[lines-1], size, color)
	}
	if o.levelled {
		line(c.Format(t.Level, level), 28, c.Theme.Good)
	}
}
