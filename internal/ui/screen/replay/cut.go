package replay

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/learn/highlight"
	"blockfall/internal/ui/clip"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/playback"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

const (
	clipButtons = 5
	// justBegun is for how long a replay has shown nothing that is worth a clip.
	justBegun = 3 * game.Second
	// usualCut is the length that a stretch gets when one mark makes the other useless.
	usualCut = 6 * game.Second
)

// cut is the stretch that is marked for a clip.
type cut struct {
	highlight.Span
	best  highlight.Highlight // if that is what is marked
	loops bool                // it plays over and over, until the player goes anywhere
	alone bool                // the viewer was opened for it, so Back leaves both
}

// NewClipping returns a viewer with the tools for clips out.
func NewClipping(env *screen.Env, route screen.ViewClip) *Screen {
	v := New(env, route.Timeline, route.At)
	v.openClipTools(route.At == screen.AtBest)
	v.cut.alone = true
	return v
}

// openClipTools marks the best moment, or else what has just been shown.
func (v *Screen) openClipTools(onBest bool) {
	v.cut = &cut{Span: highlight.Around(v.timeline, v.at)}
	v.painter.Audience = clip.AudienceOf(&v.env.Settings.Settings)
	if onBest {
		v.markBest()
		return
	}
	v.playing = false
	v.seek(v.at)
}

func (v *Screen) closeClipTools() {
	if v.cut.alone {
		v.env.GoBack()
		return
	}
	v.cut, v.painter.Audience = nil, playback.Player
}

func (v *Screen) markBest() {
	v.cut.best = highlight.Best(v.timeline, highlight.Whole(v.timeline))
	v.cut.Span, v.cut.loops = v.cut.best.Span, true
	v.playing, v.speed = true, realTime
	v.show(v.cut.From)
}

// markStart begins the stretch here. Its end comes along if that would be too early or too late.
func (v *Screen) markStart() {
	span := highlight.Span{From: v.at, To: v.cut.To}
	if span.Length() <= 0 || span.Length() > clip.Longest {
		span.To = v.at + usualCut
	}
	v.mark(span)
}

// markEnd ends the stretch here and, if the replay is playing, shows it.
func (v *Screen) markEnd() {
	span := highlight.Span{From: v.cut.From, To: v.at}
	if span.Length() > clip.Longest {
		v.env.Say(fmt.Sprintf(v.env.Words.Clip.TooLong, clip.Longest/game.Second))
		return
	}
	if span.Length() <= 0 {
		span.From = v.at - usualCut
	}
	v.mark(span)
	v.cut.loops = v.playing
}

func (v *Screen) mark(span highlight.Span) {
	v.cut = &cut{Span: span.Within(highlight.Whole(v.timeline)), alone: v.cut.alone}
}

// loop goes back to the stretch's start, if its end is reached. One so short that it would flicker plays on.
func (v *Screen) loop() {
	if v.cut != nil && v.cut.loops && v.at >= v.cut.To && v.cut.Length() >= game.Second {
		v.show(v.cut.From)
	}
}

func (v *Screen) stopLooping() {
	if v.cut != nil {
		v.cut.loops = false
	}
}

func (v *Screen) switchNames() {
	chosen := &v.env.Settings.Settings
	chosen.ClipNames = !chosen.ClipNames
	v.painter.Audience = clip.AudienceOf(chosen)
}

// listClipTools lists the marks, in place of the steps beside Play, and the ways to save.
func (v *Screen) listClipTools(t *widget.Table, at *places) {
	w, played := &v.env.Words.Clip, v.timeline.Replay
	row := layout.Row(at.transport, layout.Hair, 3)
	t.Add(widget.Command{Key: clip.MarkStart.In(t), Hint: w.StartHint, Label: w.Start, Area: row.At(0)}, v.markStart)
	t.Add(widget.Command{Key: clip.MarkEnd.In(t), Hint: w.EndHint, Label: w.End, Area: row.At(2)}, v.markEnd)
	t.Key(clip.SaveBest.In(t), "", func() { v.env.Go(screen.SaveClip{Game: played, Part: screen.BestMoment, Side: versus.First}) })

	row = at.buttons
	names := w.NamesOff
	if v.env.Settings.ClipNames {
		names = w.NamesOn
	}
	t.Add(widget.Command{Key: t.Nav(input.Confirm), ShowKey: true, Label: w.GIF, Area: row.Next(), Lit: true}, func() {
		v.env.Go(screen.SaveClip{Game: played, Part: screen.Stretch, Span: v.cut.Span})
	})
	t.KeyButton(row.Next(), w.PNG, clip.SavePicture.In(t), func() {
		v.env.Go(screen.SaveClip{Game: played, Part: screen.OneMoment, Span: highlight.Span{From: v.at, To: v.at}})
	})
	t.KeyButton(row.Next(), w.Best, clip.MarkBest.In(t), v.markBest)
	t.KeyButton(row.Next(), names, clip.SwitchNames.In(t), v.switchNames)
	t.KeyButton(row.Next(), v.env.Words.Viewer.Back, t.Nav(input.Back).Or(clip.Open.In(t)), v.closeClipTools)
}

// cutText says how long the stretch is, and what is best about it.
func (v *Screen) cutText() string {
	text := fmt.Sprintf(v.env.Words.Clip.Stretch, words.Ratio(int(v.cut.Length()), int(game.Second), 1))
	if caption := clip.Caption(v.cut.best, v.env.Words); caption != "" {
		return text + " · " + caption
	}
	return text
}
