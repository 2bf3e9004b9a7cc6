// Package startdir remembers the folder that the program was started in. In a Mac
// app, Ebitengine moves into the bundle before main runs.
//
// Go initialises packages in the order of their paths, each once its imports are
// ready. So this one comes before Ebitengine's as long as it imports only os.
package startdir

import "os"

var folder, folderErr = os.Getwd()

// Restore goes back to that folder, so that relative paths mean what the player meant.
func Restore() {
	if folderErr == nil {
		// If the folder has gone, no path in it is of any use.
		_ = os.Chdir(folder)
	}
}
