package picker

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"blockfall/internal/record/imports"
	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// folder is the way up, the folders within, and then the files that may be picked, newest first.
type folder struct {
	path    string
	entries []entry
	files   int
	err     error
}

type entry struct {
	name, path     string
	isFolder, isUp bool
	changed        time.Time
}

func (e entry) row(w *words.Words) widget.ListRow {
	switch {
	case e.isUp:
		return widget.ListRow{Text: w.Import.Up}
	case e.isFolder:
		return widget.ListRow{Text: e.name, Note: w.Import.IsFolder}
	default:
		return widget.ListRow{Text: e.name, Note: e.changed.Format(time.DateOnly)}
	}
}

func readFolder(disk screen.Disk, path string, kind screen.PickKind) folder {
	f := folder{path: path, err: fs.ErrNotExist}
	if disk.Open == nil {
		return f
	}
	f.entries = waysUp(disk, path)
	in := disk.Open(path)
	var (
		listed []fs.DirEntry
		files  []entry
	)
	listed, f.err = fs.ReadDir(in, ".")
	for _, found := range listed {
		// Stat follows a link.
		info, err := fs.Stat(in, found.Name())
		if err != nil || strings.HasPrefix(found.Name(), ".") {
			continue
		}
		e := entry{name: found.Name(), path: filepath.Join(path, found.Name()), isFolder: info.IsDir(), changed: info.ModTime()}
		if e.isFolder {
			f.entries = append(f.entries, e)
		} else if isOfKind(fs.FileInfoToDirEntry(info), kind) {
			files = append(files, e)
		}
	}
	slices.SortFunc(files, func(a, b entry) int { return cmp.Or(b.changed.Compare(a.changed), cmp.Compare(a.name, b.name)) })
	f.entries, f.files = append(f.entries, files...), len(files)
	return f
}

func isOfKind(file fs.DirEntry, kind screen.PickKind) bool {
	if kind == screen.PickSettings {
		return file.Type().IsRegular() && ttc.IsName(file.Name())
	}
	return imports.MayBeReplay(file)
}

// waysUp returns the folder above or, at the top of a Windows drive, the other drives.
func waysUp(disk screen.Disk, path string) (ways []entry) {
	if above := filepath.Dir(path); above != path {
		return []entry{{path: above, isFolder: true, isUp: true}}
	}
	for letter := 'A'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		drive := string(letter) + `:\`
		if _, err := fs.Stat(disk.Open(drive), "."); err == nil && drive != path {
			ways = append(ways, entry{name: drive, path: drive, isFolder: true})
		}
	}
	return ways
}
