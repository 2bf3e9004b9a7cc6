package tomldoc

// VersionKey holds the version of a file's format.
const VersionKey Key = "version"

// The versions that are written. That of the settings rises with each default that changes, so that an
// older file's defaults can be told from choices.
const (
	SettingsVersion = 2
	CustomVersion   = 1
)

// Version returns the version that a document states, or 0.
func (d *Doc) Version() int {
	version, _ := d.Values()[VersionKey].Int("")
	return version
}

// MostFiles is how many documents of one folder are read. It bounds the work at the start.
const MostFiles = 100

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
