package clip

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/learn/highlight"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/playback"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Style is how a clip looks. It holds copies, so the player may change anything while a clip is drawn.
type Style struct {
	Words    words.Words
	Settings settings.Current
	Skin     *render.Skin
	Place    *mode.Place // in place of the game's own
}

// AudienceOf returns whom a player's clips are for.
func AudienceOf(chosen *settings.Settings) playback.Audience {
	if chosen.ClipNames {
		return playback.Friends
	}
	return playback.Strangers
}

// SizeOf returns the size of a game's GIF in pixels. A PNG is twice as wide and high.
func SizeOf(l replay.Label) image.Point {
	if l.IsMatch() {
		return image.Pt(960, 600)
	}
	return image.Pt(800, 600)
}

// set is all that a clip's pictures are drawn with.
type set struct {
	style   *Style
	kit     *board.Kit
	size    image.Point
	canvas  *render.Canvas
	page    render.Page
	painter *playback.Painter
	stage   scenery.Stage
	shown   game.Millis // the time of the last picture

	title string
	best  highlight.Highlight // of the game, if the clip has that
}

func newSet(t *replay.Timeline, span highlight.Span, style Style, scale int) *set {
	canvas := render.NewCanvas()
	s := &set{style: &style, size: SizeOf(t.Label).Mul(scale), canvas: canvas, shown: span.From}
	s.kit = &board.Kit{Words: &style.Words, Keys: new(input.Keymap), Settings: &style.Settings, Page: layout.PageFor(s.size, true), Hue: t.Spec.Mode.Look().Hue}
	s.painter = playback.New(s.kit, t, nil)
	s.painter.Audience = AudienceOf(&style.Settings.Settings)
	s.title = s.titleOf(t.Label)
	if best := highlight.Best(t, highlight.Whole(t)); span.Holds(best.At) || span.Holds(StillOf(best)) {
		s.best = best
	}
	return s
}

// titleOf names a game, and its player if the replay has a name for them.
func (s *set) titleOf(l replay.Label) string {
	title, w := s.kit.GameTitle(l), s.kit.Words
	if c := l.Try.Challenge; c != nil {
		title = cmp.Or(w.FallLevels[c.ID].Title, w.DragLevels[c.ID].Title, title)
	}
	if name := l.Spec.Origin.Names[0]; name != "" && !l.IsMatch() && l.Unranked != replay.TakenOver && s.painter.Audience != playback.Strangers {
		return s.kit.Join(name, title)
	}
	return title
}

func (s *set) begin() {
	look := s.style.Settings.Look()
	look.Skin, look.Script = s.style.Skin, s.style.Words.Script()
	s.canvas.Begin(s.kit.Page.View, look)
}

// draw draws a moment, which is no earlier than the last.
func (s *set) draw(at, ahead game.Millis) {
	const footHeight = 32
	s.painter.Seek(at, ahead)
	scene, placed := s.painter.Scene()
	if s.style.Place != nil && !placed {
		scene.Place = *s.style.Place
	}
	s.stage.Show(scene, at-s.shown)
	s.shown = at

	room := layout.In(s.kit.Page.Rect, 0)
	s.begin()
	s.stage.Draw(s.canvas, room.Rect)
	foot := room.CutBottom(footHeight)
	s.painter.Draw(s.canvas, layout.Grown(room.Rect, -layout.Tight))
	s.drawFoot(foot)
}

// drawFoot draws the logo, what the clip shows and which game it is from.
func (s *set) drawFoot(foot render.Rect) {
	const logoCell, logoWidth = 4, 35 * 4
	c := s.canvas
	widget.Strip(c, foot)
	row := layout.In(layout.Inset(foot, layout.Gap, 0), layout.Pad)
	logo := row.CutLeft(logoWidth)
	c.Logo(logo.MidX(), logo.MidY(), logoCell)
	if caption := Caption(s.best, s.kit.Words); caption != "" {
		row.CutRight(widget.Tag(c, caption, row.Right(), row.MidY(), widget.TinySize, render.End))
	}
	widget.Line(c, s.title, row.Rect, widget.Plain(c, widget.SmallSize))
}

// Caption names a highlight, if anything in it stands out.
func Caption(h highlight.Highlight, w *words.Words) string {
	return strings.ReplaceAll(w.Clip.Highlights[string(h.Kind)], "{n}", strconv.Itoa(h.Size))
}

// cellColors returns every colour that cells have in this look, with their lights and shades.
func (s *set) cellColors() (colors []render.Color) {
	const cell, kinds = 24, int(game.Garbage)
	s.begin()
	c := s.canvas
	c.Begin(render.NewView(image.Pt(kinds*cell, cell), 1), c.Look)
	l := c.Lattice(c.Window().MidX(), c.Window().MidY(), cell, game.Point{X: kinds, Y: 1})
	l.Well(true)
	for x := range kinds {
		l.Block(game.Point{X: x}, c.Theme.Paint(game.I+game.Kind(x)))
	}
	swatch := c.Image()
	colors = append(colors, c.Theme.Well, c.Theme.Panel, c.Theme.Text)
	for i := range kinds * cell * cell {
		if color := swatch.RGBAAt(i/cell, i%cell); !slices.Contains(colors, color) {
			colors = append(colors, color)
		}
	}
	return colors
}
