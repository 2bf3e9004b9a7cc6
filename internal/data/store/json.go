package store

import (
	"bytes"
	"encoding/json"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decodeJSON reads a file whose "version" is at most newest. The version is
// read first, since a newer file may have any other shape.
func decodeJSON[T any](data []byte, newest int) (contents T, err error) {
	// An editor may have added a byte-order mark, or saved as UTF-16.
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return contents, damageError{err}
	}
	var header struct {
		Version int `json:"version"`
	}
	err = json.Unmarshal(data, &header)
	switch {
	case err != nil:
		return contents, damageError{err}
	case header.Version > newest:
		return contents, errNewer
	case header.Version < 1:
		return contents, damaged("it has no version")
	}
	var decoded T
	if err := json.Unmarshal(data, &decoded); err != nil {
		return contents, damageError{err}
	}
	return decoded, nil
}

func encodeJSON[T any](contents T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(contents)
	return out.Bytes(), err
}
