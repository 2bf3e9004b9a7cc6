package app

import (
	"github.com/atotto/clipboard"

	"blockfall/internal/screen"
)

// systemClipboard stands in for the clipboard that Ebitengine lacks. On Linux it
// needs a helper program.
type systemClipboard struct{}

func (systemClipboard) Read() (string, error) {
	if clipboard.Unsupported {
		return "", screen.ErrNoClipboard
	}
	return clipboard.ReadAll()
}

func (systemClipboard) Write(text string) error {
	if clipboard.Unsupported {
		return screen.ErrNoClipboard
	}
	return clipboard.WriteAll(text)
}
