package profile

import "maps"

// Watched is the folder from which new replays are imported by themselves.
type Watched struct {
	Folder string `json:"folder,omitempty"`
	// Seen has the size of each file that has been read, so that a deleted game does not come back. A file that grows is read again.
	Seen map[string]int64 `json:"seen,omitempty"`
}

// Watched returns the watched folder, which must not be changed. It has no name if there is none.
func (p *Profile) Watched() Watched { return p.watched.Get() }

// Watch chooses the folder, or none.
func (p *Profile) Watch(folder string) {
	p.watched.Change(func(before Watched) Watched {
		if before.Folder == folder {
			return before
		}
		return Watched{Folder: folder}
	})
}

// NoteSeen adds to the files of the watched folder that have been read.
func (p *Profile) NoteSeen(sizes map[string]int64) {
	p.watched.Change(func(before Watched) Watched {
		after := Watched{Folder: before.Folder, Seen: map[string]int64{}}
		maps.Copy(after.Seen, before.Seen)
		maps.Copy(after.Seen, sizes)
		return after
	})
}
