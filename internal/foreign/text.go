package foreign

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a file as UTF-8, with no byte-order mark and no white space around it.
func Text(data []byte) ([]byte, error) {
	if err := CheckSize(int64(len(data))); err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(guessEncoding(data).NewDecoder()), data)
	if err != nil {
		return nil, ErrUnknown
	}
	return bytes.TrimSpace(text), nil
}

// guessEncoding decides for a file that has no byte-order mark.
func guessEncoding(data []byte) encoding.Encoding {
	switch {
	case len(data) > 1 && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	default:
		return unicode.UTF8
	}
}
