package shell

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"sync"

	"blockfall/game/versus"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/imports"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/words"
)

const (
	// mostDropped is how many files one drop may hold.
	mostDropped = 100
	// mostLookedAt bounds the search in a dropped folder.
	mostLookedAt = 20_000
)

var (
	errTooMany = errors.New("too many files")
	// replayName matches the files of a folder that may be replays.
	replayName = regexp.MustCompile(`(?i)\.(bfr|ttrm?|txt|json)$`)
)

// arrival is a file that was dropped on the window, read in the background.
type arrival struct {
	name string
	err  error

	ours        *replay.Timeline // a replay of Blockfall's own
	custom      *tomldoc.File
	challenge   *challenge.Challenge
	isChallenge bool

	// An import has a timeline for each player whom it may be of: one, or the two of a new match.
	imported []*replay.Timeline
	known    bool        // it was imported before
	earlier  *store.Game // an import of the same file that is wrong or not whole
	you      []string    // whom the player chose in the matches that are stored
	leftOut  int         // rounds
	why      error
}

// openDropped takes in the files and folders that were dropped on the window.
func (s *Shell) openDropped(dropped fs.FS) {
	w := *s.env.Words
	s.receive(func(ctx context.Context) (all []arrival, refusal string) {
		paths, err := filesIn(dropped)
		switch {
		case errors.Is(err, errTooMany):
			return nil, fmt.Sprintf(w.Import.TooMany, mostDropped)
		case err != nil:
			return nil, fmt.Sprintf(w.Viewer.Unreadable, w.Viewer.DroppedFile)
		}
		stored := sync.OnceValue(s.env.Store.ReadGames)
		for i := 0; i < len(paths) && ctx.Err() == nil; i++ {
			// A folder may hold anything, so only a file that was picked by hand must be a replay.
			if a := s.readDropped(dropped, paths[i], stored); path.Dir(paths[i]) == "." || !errors.Is(a.err, script.ErrUnknown) {
				all = append(all, a)
			}
		}
		return all, w.Import.NoReplays
	})
}

// filesIn returns the files of a drop, and those in its folders that may be replays.
func filesIn(dropped fs.FS) (paths []string, err error) {
	lookedAt := 0
	err = fs.WalkDir(dropped, ".", func(name string, entry fs.DirEntry, err error) error {
		lookedAt++
		isPicked := path.Dir(name) == "."
		switch {
		case err != nil && name == ".":
			return err
		case err != nil, !entry.IsDir() && (isPicked || entry.Type().IsRegular() && replayName.MatchString(name)):
			// A folder that cannot be listed is reported as a file that cannot be read is.
			paths = append(paths, name)
		}
		if len(paths) > mostDropped || lookedAt > mostLookedAt {
			return errTooMany
		}
		return nil
	})
	return paths, err
}

// Import takes in a file that the command line has read.
func (s *Shell) Import(name string, file imports.File) {
	s.receive(func(context.Context) ([]arrival, string) {
		return []arrival{s.convert(name, file, s.env.Store.ReadGames())}, ""
	})
}

// receive reads files in the background, and then takes them in or, if there are none, says why.
func (s *Shell) receive(read func(context.Context) (all []arrival, refusal string)) {
	s.startOpening(func(ctx context.Context) func() {
		// The files are compared with the games on disk.
		s.env.Store.Flush()
		all, refusal := read(ctx)
		if all == nil {
			return s.saying(refusal)
		}
		return func() {
			s.intake = intake{waiting: all}
			s.takeIn()
		}
	})
}

func (s *Shell) readDropped(in fs.FS, at string, stored func() []store.Game) arrival {
	name := path.Base(at)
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
		return s.convert(name, file, stored())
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
func (s *Shell) convert(name string, file imports.File, stored []store.Game) arrival {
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
	for _, g := range stored {
		if names := g.Origin.Names; g.Unranked == replay.Imported && names[versus.First] != "" && names[versus.Second] != "" {
			a.you = append(a.you, names[versus.First])
		}
		if i := slices.IndexFunc(a.imported, func(t *replay.Timeline) bool { return isImportOf(g, t) }); i >= 0 {
			a.imported, a.earlier = a.imported[i:i+1], &g
			a.known = g.ID == a.imported[0].ID && g.Result == a.imported[0].Result
		}
	}
	return a
}

// isImportOf reports whether a stored game came from the same file as a timeline, for the same player.
// If more of the file is understood now, its ID differs, but not its date.
func isImportOf(g store.Game, t *replay.Timeline) bool {
	from := t.Spec.Origin
	sameFile := g.ID == t.ID || g.Began == t.Began.Unix() && g.Key == t.Spec.Key() && g.ID.IsDated()
	return sameFile && g.Unranked == replay.Imported && g.Origin.Source == from.Source && g.Origin.Names == from.Names
}
