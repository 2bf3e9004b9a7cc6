package screen

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"blockfall/internal/replay"
	"blockfall/internal/ui"
)

// rescue is deferred round a frame. After a panic it saves the game and a report,
// and shows where they are. A panic on that very screen ends the program.
func (r *Router) rescue() {
	if r.crashed == r.current {
		return
	}
	cause := recover()
	if cause == nil {
		return
	}
	report := fmt.Sprintf("Blockfall %s, %s/%s\n\npanic: %v\n\n%s", r.sources.Version, runtime.GOOS, runtime.GOARCH, cause, debug.Stack())
	path, err := r.store.Report([]byte(report))
	r.keepIfSound()
	w, text := &r.words.Crash, fmt.Sprintf(r.words.Crash.Saved, path)
	if err != nil {
		text, path = w.NoReport, ""
	}
	r.crashed = &notice{r.keys, r.words, w.Title, text, ui.Buttons{Items: ui.Row(noticeButtons, 12,
		ui.Button{Label: r.words.Menu.Quit, Do: func() { r.quit = true }}, ui.Button{Label: r.words.Result.Menu, Do: r.toMenu})}}
	r.current = r.crashed
	r.sources.Crashed(report, path)
}

// keepIfSound leaves the last save alone if the panic has left a game that does not
// play back.
func (r *Router) keepIfSound() {
	defer func() { _ = recover() }()
	if g, ok := r.current.(interface{ inProgress() *replay.Replay }); ok && g.inProgress() != nil {
		if _, err := g.inProgress().Open(); err == nil {
			r.keep()
		}
	}
}
