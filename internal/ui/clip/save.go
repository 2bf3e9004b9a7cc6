package clip

import (
	"context"
	"fmt"
	"path/filepath"

	"blockfall/game/versus"
	"blockfall/internal/learn/highlight"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/render"
)

// Save draws a clip in the background, and has the banner say where it went. The program waits for it at the end.
func Save(env *screen.Env, r screen.SaveClip, skin *render.Skin) {
	w := &env.Words.Clip
	if env.Store.IsExporting() {
		env.Say(w.Busy)
		return
	}
	style := Style{Words: *env.Words, Settings: *env.Settings, Skin: skin}
	if place, chosen := env.ChosenPlace(); chosen {
		style.Place = &place
	}
	extension, saving := ".gif", w.Saving
	if r.Part == screen.OneMoment {
		extension = ".png"
	}
	if r.Part == screen.BestMoment {
		saving = w.SavingBest
	}
	path, export := env.Store.ExportLater(r.Game.Spec.Mode.Name() + env.Sessions.Now().Format("-20060102-150405") + extension)
	env.Tasks.Go(func(context.Context) {
		export(func() ([]byte, error) { return fileOf(r, style) })
	})
	env.Say(saving)
	env.SayOnceStored(path, fmt.Sprintf(w.Saved, filepath.Join(env.Store.Dir(), "{file}")))
}

func fileOf(r screen.SaveClip, style Style) ([]byte, error) {
	t, err := r.Game.Open()
	switch {
	case err != nil:
		return nil, err
	case r.Part == screen.OneMoment:
		return PNG(t, r.Span.From, style)
	case r.Part == screen.BestMoment:
		return GIF(t, bestOf(t, r.Side).Span, style)
	default:
		return GIF(t, r.Span, style)
	}
}

func bestOf(t *replay.Timeline, side versus.Side) highlight.Highlight {
	if side == versus.Second {
		t = t.FromSecond()
	}
	return highlight.Best(t, highlight.Whole(t))
}
