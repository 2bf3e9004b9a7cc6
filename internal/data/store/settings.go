package store

import (
	"errors"
	"slices"

	"blockfall/internal/base/tomldoc"
)

func settingsFile() file[*tomldoc.Doc] { return file[*tomldoc.Doc]{"settings.toml", decodeSettings} }

// decodeSettings parses the file. A newer one comes along with its error, since what
// this version knows of it still applies.
func decodeSettings(data []byte) (*tomldoc.Doc, error) {
	doc, err := decodeTOML(data)
	switch {
	case err != nil:
		return nil, err
	case doc.IsBlank():
		return nil, damaged("it is empty")
	case isNewer(doc):
		return doc, errNewer
	}
	return doc, nil
}

func isNewer(doc *tomldoc.Doc) bool { return doc.Version() > tomldoc.SettingsVersion }

func settingsOf(doc *tomldoc.Doc) tomldoc.File {
	return tomldoc.File{Path: settingsFile().name, Doc: doc, Newer: doc != nil && isNewer(doc)}
}

// PeekSettings returns a data folder's settings, and changes nothing. A file that
// cannot be read counts as none.
func PeekSettings(dir string) tomldoc.File {
	doc, _ := settingsFile().read(folder{dir: dir})
	return settingsOf(doc)
}

// ReadSettings returns the settings file. A damaged one counts as none, and is set aside.
func (s *Store) ReadSettings() tomldoc.File { return settingsOf(settingsFile().load(s)) }

// WriteSettings changes keys of the settings file or, if there is no file, writes whole.
func (s *Store) WriteSettings(changes []tomldoc.Entry, whole []byte) {
	s.mu.Lock()
	s.settingChanges = slices.DeleteFunc(slices.Clone(s.settingChanges), func(older tomldoc.Entry) bool {
		return slices.ContainsFunc(changes, func(e tomldoc.Entry) bool { return e.Key == older.Key })
	})
	s.settingChanges = append(s.settingChanges, changes...)
	s.wholeSettings = whole
	s.mu.Unlock()
	s.write(job{file: settingsFile().name}, s.saveSettings)
}

// saveSettings writes all the changes that wait.
func (s *Store) saveSettings() error {
	s.mu.Lock()
	changes := s.settingChanges
	whole := s.wholeSettings
	s.mu.Unlock()
	err := settingsFile().update(s, func(doc *tomldoc.Doc) ([]byte, error) { return edited(doc, tomldoc.SettingsVersion, changes, whole) })
	if err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.settingChanges = slices.DeleteFunc(slices.Clone(s.settingChanges), func(e tomldoc.Entry) bool { return slices.Contains(changes, e) })
	}
	return err
}

// edited returns a document with some keys changed and a version in it or, if there is none, whole.
func edited(doc *tomldoc.Doc, version int, changes []tomldoc.Entry, whole []byte) (data []byte, err error) {
	if doc == nil {
		return whole, nil
	}
	if doc.Version() < version {
		err = doc.Set(tomldoc.VersionKey, tomldoc.Int(version))
	}
	for _, change := range changes {
		err = errors.Join(err, doc.Set(change.Key, change.Value))
	}
	return doc.Bytes(), err
}
