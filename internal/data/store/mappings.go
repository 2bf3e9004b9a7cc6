package store

import (
	"errors"
	"io/fs"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
)

// MappingsFile holds the layouts of gamepads, in SDL's form. The game only reads it.
const MappingsFile = "gamecontrollerdb.txt"

// mostMappingBytes leaves room for the whole of SDL's community list, even in UTF-16.
const mostMappingBytes = 4 << 20

// ReadMappings returns the text of the mappings file. If there is one that cannot be read, it tells why.
func (s *Store) ReadMappings() (text string) {
	data, err := readLimited(s.folder.path(MappingsFile), mostMappingBytes)
	if err == nil {
		text, err = tomldoc.Text(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.Tell(noticeOf(MappingsFile, err, notice.Unreadable))
	}
	return text
}
