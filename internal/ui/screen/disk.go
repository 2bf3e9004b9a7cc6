package screen

import "io/fs"

// Disk is the player's own folders, from which files are imported.
type Disk struct {
	Home string
	// Open is nil if there are none.
	Open func(folder string) fs.FS
}
