package store

// OpenFaulty is Open for a folder in which fault decides whether each change fails.
func OpenFaulty(dir string, fault func() error) *Store {
	return openFolder(folder{dir: dir, fault: fault})
}
