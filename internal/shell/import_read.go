package shell

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"blockfall/internal/importer"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/tomldoc"
	"blockfall/internal/versus"
)

// mostDropped is how many files one drop may hold.
const mostDropped = 100

// arrival is a file that was dropped on the window, read in the background.
type arrival struct {
	name string
	err  error

	ours   *replay.Timeline // a replay of Blockfall's own
	custom *tomldoc.File

	// An import has a timeline for each player whom it may be of: one, or the two of a new match.
	imported []*replay.Timeline
	known    bool // it was imported before
	leftOut  int  // rounds
	why      error
}

// openDropped takes in the files that were dropped on the window.
func (s *Shell) openDropped(dropped fs.FS) {
	w := s.env.Words
	entries, err := fs.ReadDir(dropped, ".")
	switch {
	case err != nil || len(entries) == 0:
		s.env.Say(fmt.Sprintf(w.Viewer.Unreadable, w.Viewer.DroppedFile))
	case len(entries) > mostDropped:
		s.env.Say(fmt.Sprintf(w.Import.TooMany, mostDropped))
	default:
		s.receive(len(entries), func(i int) arrival { return s.readDropped(dropped, entries[i].Name()) })
	}
}

// Import takes in a file that the command line has read.
func (s *Shell) Import(name string, file importer.File) {
	s.receive(1, func(int) arrival { return s.convert(name, file) })
}

// receive reads so many files in the background.
func (s *Shell) receive(count int, read func(i int) arrival) {
	s.saveGames()
	s.opening.Cancel()
	s.opening = opening{}
	s.opening.Start(func(ctx context.Context) (o opened) {
		for i := 0; i < count && ctx.Err() == nil; i++ {
			o.arrivals = append(o.arrivals, read(i))
		}
		return o
	})
}

func (s *Shell) readDropped(in fs.FS, name string) arrival {
	if store.IsCustomName(name) {
		file, err := readFrom(in, name, store.ReadCustom)
		return arrival{name: name, custom: &file, err: err}
	}
	recorded, err := readFrom(in, name, replay.Read)
	if errors.Is(err, replay.ErrForeign) {
		file, err := readFrom(in, name, importer.Read)
		if err != nil {
			return arrival{name: name, err: err}
		}
		return s.convert(name, file)
	}
	a := arrival{name: name, err: err}
	if err == nil {
		a.ours, a.err = recorded.Open()
	}
	return a
}

func readFrom[T any](in fs.FS, name string, read func(fs.File) (T, error)) (contents T, err error) {
	file, err := in.Open(name)
	if err != nil {
		return contents, err
	}
	// It was only read, so closing it cannot fail in a way that matters.
	defer func() { _ = file.Close() }()
	return read(file)
}

// convert makes replays of another game's file, or finds the one that was made before.
func (s *Shell) convert(name string, file importer.File) arrival {
	a := arrival{name: name, leftOut: file.RoundsLeftOut()}
	if a.leftOut > 0 {
		a.why = file.Refused[0].Reason
	}
	if stored, err := s.env.Store.ByID(file.ID()); err == nil {
		if t, err := stored.Open(); err == nil {
			a.imported, a.known = []*replay.Timeline{t}, true
			return a
		}
	}
	for you := range versus.Side(max(len(file.Players), 1)) {
		t, err := file.Timeline(you, s.sources.Now())
		if err != nil {
			return arrival{name: name, err: err}
		}
		a.imported = append(a.imported, t)
	}
	return a
}
