package tomldoc

// VersionKey holds the version of a file's format.
const VersionKey Key = "version"

// File is a stored document.
type File struct {
	Name  string // as a player would call it
	Path  string // within the data folder
	Doc   *Doc
	Newer bool // a later version wrote it, so keys that are unknown here are no mistake
}

// Entry is a key and its value.
type Entry struct {
	Key   Key
	Value Literal
}
