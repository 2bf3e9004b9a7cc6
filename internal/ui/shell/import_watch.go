package shell

import (
	"context"
	"fmt"
	"io/fs"

	"blockfall/game"
	"blockfall/internal/data/store"
	"blockfall/internal/record/imports"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/progress"
	"blockfall/internal/ui/words"
)

// lookEvery is how often the watched folder is looked at, outside play.
const lookEvery = 15 * game.Second

// updateIntake takes in the files that have been read, and looks at the watched folder when that is due.
func (s *Shell) updateIntake(elapsed game.Millis) {
	s.sinceLook += elapsed
	_, asking := s.top().Screen.(*messagePage)
	switch in := s.intake; {
	case s.needs.Live || s.opening.Running():
	case in != nil && in.reading.Running():
		in.reading.Finish()
		s.followRoutes()
	case !asking && s.isWatching() && s.sinceLook >= lookEvery:
		s.sinceLook = 0
		in, find := &intake{watched: true, unasked: true}, s.findUnseen()
		s.intake = in
		in.reading.Start(func(ctx context.Context) func() { return s.beginReading(ctx, in, find) })
	}
}

func (s *Shell) isWatching() bool {
	return s.env.Disk.Open != nil && s.env.Profile.Watched().Folder != ""
}

// intakeSleep returns for how long no frame is needed for that.
func (s *Shell) intakeSleep() game.Millis {
	switch {
	case s.intake != nil && s.intake.reading.Running():
		return screen.Ticking
	case s.isWatching():
		return lookEvery
	default:
		return screen.Still
	}
}

// findUnseen returns a search for the watched folder's new files. It leaves the folders within, which may be huge.
func (s *Shell) findUnseen() func() ([]foundFile, error) {
	watched := s.env.Profile.Watched()
	folder := s.env.Disk.Open(watched.Folder)
	return func() (files []foundFile, err error) {
		entries, err := fs.ReadDir(folder, ".")
		for _, entry := range entries {
			if !imports.MayBeReplay(entry) {
				continue
			}
			info, gone := entry.Info()
			if size, seen := watched.Seen[entry.Name()]; gone == nil && (!seen || size != info.Size()) {
				files = append(files, foundFile{in: folder, path: entry.Name(), size: info.Size()})
			}
		}
		return files, err
	}
}

func (s *Shell) noteSeen(files []foundFile) {
	sizes := map[string]int64{}
	for _, f := range files {
		sizes[f.path] = f.size
	}
	if len(sizes) > 0 && s.isWatching() {
		s.env.Profile.NoteSeen(sizes)
	}
}

// tellOfWatched says in the banner what came in by itself, or what could not.
func (s *Shell) tellOfWatched(o *outcome) {
	if _, shown := s.top().Screen.(*progress.Insights); shown && o.added > 0 {
		s.env.Store.ListGames()
	}
	switch {
	case len(o.troubles) > 0:
		s.env.Say(o.troubles[0].text)
	case o.added > 0:
		s.env.SayOnceStored(store.Replays, fmt.Sprintf(s.env.Words.Import.FromWatched, words.Number(o.added)))
	}
}
