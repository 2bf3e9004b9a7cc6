package shell

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"

	"blockfall/game/versus"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/imports"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// readAtOnce is how many files are read before any is stored.
const readAtOnce = 8

// errPassedOver is for a file of a folder that is no replay. A folder may hold anything.
var errPassedOver = errors.New("it is no replay")

// foundFile is a file that is to be read.
type foundFile struct {
	in     fs.FS
	path   string
	picked bool         // by hand, and not as one of a folder
	read   imports.File // in place of in, if that has been done
	size   int64        // if it is in the watched folder
}

// arrival is a file that has been read.
type arrival struct {
	foundFile
	name string
	err  error

	ours        *replay.Timeline // a replay of Blockfall's own
	custom      *tomldoc.File
	challenge   *challenge.Challenge
	isChallenge bool
	settings    screen.Route // to the page that offers TETR.IO's

	// An import has a timeline for each player whom it may be of: one, or the two of a new match.
	imported []*replay.Timeline
	known    bool        // it was imported before
	earlier  *store.Game // an import of the same file that is wrong or not whole
	leftOut  int         // rounds
	why      error
}

// openDropped takes in the files and folders that were dropped on the window.
func (s *Shell) openDropped(dropped fs.FS) {
	s.startIntake(&intake{ifNone: s.env.Words.Import.NoReplays}, func() (files []foundFile, err error) {
		entries, err := fs.ReadDir(dropped, ".")
		for i := 0; i < len(entries) && err == nil; i++ {
			files, err = appendFound(files, dropped, entries[i].Name(), entries[i].IsDir())
		}
		return files, err
	})
}

// importPicked takes in what was chosen in the picker.
func (s *Shell) importPicked(r screen.Import) {
	if r.Watch {
		s.env.Profile.Watch(r.Folder)
		s.sinceLook = 0
		s.startIntake(&intake{watched: true, ifNone: s.env.Words.Import.Watched}, s.findUnseen())
		return
	}
	folder := s.env.Disk.Open(r.Folder)
	s.startIntake(&intake{ifNone: s.env.Words.Import.NoReplays}, func() ([]foundFile, error) {
		return appendFound(nil, folder, cmp.Or(r.File, "."), r.File == "")
	})
}

// appendFound adds a file, or those of a folder that may be replays.
func appendFound(files []foundFile, in fs.FS, name string, isFolder bool) ([]foundFile, error) {
	paths := []string{name}
	var err error
	if isFolder {
		paths, err = imports.FilesUnder(in, name)
	}
	for _, found := range paths {
		files = append(files, foundFile{in: in, path: found, picked: !isFolder})
	}
	if len(files) > imports.MostFiles {
		return nil, imports.ErrTooMany
	}
	return files, err
}

// Import takes in a file that the command line has read.
func (s *Shell) Import(name string, file imports.File) {
	s.startIntake(&intake{}, func() ([]foundFile, error) { return []foundFile{{path: name, picked: true, read: file}}, nil })
}

// readSome reads the first few of some files, and returns the others too.
func (s *Shell) readSome(ctx context.Context, files []foundFile, stored *shelf) (read []arrival, rest []foundFile) {
	for i := 0; i < min(len(files), readAtOnce) && ctx.Err() == nil; i++ {
		f := files[i]
		a := s.readFile(f, stored)
		a.foundFile = f
		if !f.picked && errors.Is(a.err, script.ErrUnknown) {
			a.err = errPassedOver
		}
		read = append(read, a)
	}
	return read, files[len(read):]
}

func (s *Shell) readFile(f foundFile, stored *shelf) arrival {
	in, at, name := f.in, f.path, path.Base(f.path)
	if in == nil {
		return s.convert(name, f.read, stored)
	}
	if route, isSettings, err := settingsRoute(in, at); isSettings {
		return arrival{name: name, settings: route, err: err}
	}
	if store.IsCustomName(name) {
		file, err := readFrom(in, at, store.ReadCustom)
		if err != nil || !challenge.IsFile(file.Doc) {
			return arrival{name: name, custom: &file, err: err}
		}
		c, err := referee.Read(file, words.English.Words().MissOf)
		return arrival{name: name, challenge: c, isChallenge: true, err: err}
	}
	recorded, err := readFrom(in, at, replay.Read)
	if errors.Is(err, replay.ErrForeign) {
		file, err := readFrom(in, at, imports.Read)
		if err != nil {
			return arrival{name: name, err: err}
		}
		return s.convert(name, file, stored)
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
func (s *Shell) convert(name string, file imports.File, stored *shelf) arrival {
	a := arrival{name: name, leftOut: file.RoundsLeftOut()}
	if a.leftOut > 0 {
		a.why = file.Refused[0].Reason
	}
	for you := range versus.Side(max(len(file.Players), 1)) {
		t, err := file.Timeline(you, s.sources.Now())
		if err != nil {
			return arrival{name: name, err: err}
		}
		a.imported = append(a.imported, t)
	}
	for _, g := range stored.like(a.imported[0]) {
		if i := slices.IndexFunc(a.imported, func(t *replay.Timeline) bool { return isImportOf(g, t) }); i >= 0 {
			a.imported, a.earlier = a.imported[i:i+1], &g
			a.known = g.ID == a.imported[0].ID && g.Result == a.imported[0].Result
		}
	}
	return a
}
