package shell

import (
	"io/fs"

	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/ui/screen"
)

// settingsRoute reads a file whose name says that it holds TETR.IO's settings, and returns the way to the page
// that offers them. It touches no state, so it can run in the background.
func settingsRoute(in fs.FS, name string) (route screen.Route, isSettings bool, err error) {
	if !ttc.IsName(name) {
		return nil, false, nil
	}
	file, err := readFrom(in, name, ttc.Read)
	if err != nil {
		return nil, true, err
	}
	return screen.ImportSettings{File: file}, true, nil
}
