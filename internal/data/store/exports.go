package store

// Export writes a file for the player's own use, and returns its path in the data folder.
func (s *Store) Export(name string, data []byte) (path string) {
	path = "exports/" + name
	s.write(job{file: path}, func() error { return s.folder.replace(path, data) })
	return path
}
