package desktop

import (
	"github.com/atotto/clipboard"

	"blockfall/internal/ui/shell"
)

// systemClipboard stands in for the clipboard that Ebitengine lacks. On Linux it
// needs a helper program.
type systemClipboard struct{}

func (systemClipboard) Read() (string, error) {
	if clipboard.Unsupported {
		return "", shell.ErrNoClipboard
	}
	return clipboard.ReadAll()
}

func (systemClipboard) Write(text string) error {
	if clipboard.Unsupported {
		return shell.ErrNoClipboard
	}
	return clipboard.WriteAll(text)
}
