// Package errorbox shows a fatal error to a player who has no console to read it in.
package errorbox

import "os"

const (
	title = "Blockfall"
	// variable asks for a box with 1, and for none with 0. Linux's menu entry sets
	// it, since nothing else there tells a click from a script.
	variable = "BLOCKFALL_ERROR_BOX"
)

// Show puts a message in a box and waits for it to be closed, if the program was
// started by a click. A script is never kept waiting.
func Show(message string) {
	asked := os.Getenv(variable)
	if asked == "1" || asked == "" && startedByClick() {
		show(message)
	}
}
