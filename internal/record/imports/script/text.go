package script

import (
	"bytes"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a file as UTF-8, with no byte-order mark and no white space around it.
func Text(data []byte) ([]byte, error) {
	if err := CheckSize(int64(len(data))); err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, ErrUnknown
	}
	text = bytes.TrimSpace(text)
	if len(text) == 0 {
		return nil, fmt.Errorf("%w: it is empty", ErrUnknown)
	}
	return text, nil
}
