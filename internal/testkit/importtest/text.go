package importtest

import (
	"encoding/binary"
	"unicode/utf16"
)

// Savings returns text in each of the ways in which editors and shells save it, by name.
func Savings(text string) map[string][]byte {
	const mark = "\ufeff"
	return map[string][]byte{
		"with white space":        []byte(" \r\n\t" + text + " \r\n\r\n"),
		"UTF-8 with a mark":       []byte(mark + text),
		"UTF-16 with a mark":      asUTF16(mark+text+"\r\n", binary.LittleEndian),
		"big-endian, with a mark": asUTF16(mark+text, binary.BigEndian),
	}
}

func asUTF16(text string, order binary.AppendByteOrder) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}
