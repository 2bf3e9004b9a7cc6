package shell

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"blockfall/internal/data/store"
	"blockfall/internal/ui/screen"
)

// catchPanic is deferred round a frame. After a panic it saves the game and a report,
// and shows where they are. A panic on that very page ends the program.
func (s *Shell) catchPanic() {
	if len(s.stack) > 0 && s.top().Screen == s.crashed {
		return
	}
	cause := recover()
	if cause == nil {
		return
	}
	report := fmt.Sprintf("Blockfall %s, %s/%s\n\npanic: %v\n\n%s", s.sources.Version, runtime.GOOS, runtime.GOARCH, cause, debug.Stack())
	path, err := s.env.Store.Report([]byte(report))
	for i, l := range s.stack {
		if l.session != nil {
			l.session.SaveIfReplayable()
			s.stack[i].session = nil
		}
		// A level keeps its last save, since the panic may have spoilt the try.
		s.stack[i].saveTry = nil
	}
	w := s.env.Words
	page := screen.Message{
		Title: w.Crash.Title, Text: fmt.Sprintf(w.Crash.Report, path), Receipt: screen.Receipt{File: store.Everything, Text: w.Crash.Saved},
		Choices: []screen.Choice{{Label: w.Menu.Quit, Route: screen.Quit{}}, {Label: w.Result.Menu, Route: screen.Home{}}},
	}
	if err != nil {
		page.Text = w.Crash.NoReport
		path = ""
	}
	s.Go(page)
	s.crashed = s.top().Screen
	s.sources.Crashed(report, path)
}
