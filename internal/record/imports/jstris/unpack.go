package jstris

import (
	"bytes"
	"fmt"
	"math/bits"
	"strings"
	"unicode/utf16"

	"blockfall/internal/record/imports/script"
)

// packedAlphabet is that of lz-string's form for web addresses. A character gives six bits.
const packedAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-"

// The codes below firstEntry are not entries of the dictionary.
const (
	narrowCharacter = iota
	wideCharacter
	endOfText
	firstEntry
)

// span is a stretch of the text unpacked so far. Entries are spans, so that they cost no copies.
type span struct{ start, end int32 }

// unpack undoes lz-string. With an error it returns the text up to there, by which a damaged
// replay can be told from some other file.
func unpack(packed []byte) ([]byte, error) {
	u := unpacker{stream: bitReader{data: sextets(packed), perByte: 6}}
	err := u.run()
	return []byte(string(utf16.Decode(u.text))), err
}

// sextets returns the value of each character, up to the first that has none. Pasted text may
// have been wrapped, and a web address turns a plus into a space.
func sextets(packed []byte) (values []byte) {
	for line := range bytes.FieldsFuncSeq(packed, func(r rune) bool { return r == '\r' || r == '\n' }) {
		for _, character := range bytes.TrimSpace(line) {
			if character == ' ' {
				character = '+'
			}
			value := strings.IndexByte(packedAlphabet, character)
			if value < 0 {
				return values
			}
			values = append(values, byte(value))
		}
	}
	return values
}

type unpacker struct {
	stream   bitReader
	text     []uint16
	entries  []span
	previous span // what the last code gave
}

func (u *unpacker) run() error {
	for {
		// A code is as wide as the next free one needs.
		free := firstEntry + len(u.entries)
		width := bits.Len(uint(free))
		if len(u.text) == 0 {
			width = 2
		}
		code := u.stream.lowFirst(width)
		switch {
		case u.stream.ranOut || code > free || code == free && len(u.text) == 0:
			return script.ErrDamaged
		case code == endOfText:
			return nil
		}
		u.take(code)
		if len(u.text) > script.MaxFileBytes {
			return fmt.Errorf("%w: it unpacks to more than %d MB", script.ErrTooLarge, script.MaxFileBytes>>20)
		}
	}
}

// take adds what a code stands for to the text, and the entries that follow from it.
func (u *unpacker) take(code int) {
	start := int32(len(u.text))
	switch {
	case code == narrowCharacter || code == wideCharacter:
		u.text = append(u.text, uint16(u.stream.lowFirst(8<<code)))
		u.entries = append(u.entries, span{start, start + 1})
	case code-firstEntry < len(u.entries):
		entry := u.entries[code-firstEntry]
		u.text = append(u.text, u.text[entry.start:entry.end]...)
	default: // the entry that this very code makes
		u.text = append(u.text, u.text[u.previous.start:u.previous.end]...)
		u.text = append(u.text, u.text[u.previous.start])
	}
	if start > 0 {
		u.entries = append(u.entries, span{u.previous.start, start + 1})
	}
	u.previous = span{start, int32(len(u.text))}
}
